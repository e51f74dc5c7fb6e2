//! What a program can do in place of answering rightly.

use std::fmt;
use std::mem::discriminant;
use std::time::Duration;

use crate::coach::referee::Answer;
use crate::machine::process::MEMORY_GIB;
use crate::report::counted;

#[derive(Clone, Debug, PartialEq)]
pub enum Misstep {
    Answered(Answer),
    Hung(Duration),
    OutOfMemory,
    /// How it ended, and where to look.
    Ended(String),
    /// It printed this many lines, which is not one for each input.
    Lines(usize),
    Flooded,
}

impl Misstep {
    /// Two panics or two crashes count as the same, though their words may differ.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Answered(Answer::Fault(_)), Self::Answered(Answer::Fault(_))) => true,
            (Self::Answered(one), Self::Answered(other)) => one == other,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl fmt::Display for Misstep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const LOOP: &str = "look for an endless loop or recursion";
        match self {
            Self::Answered(answer) => answer.fmt(f),
            Self::Hung(time) => write!(f, "gives no answer in {} s; {LOOP}", time.as_secs()),
            Self::OutOfMemory => write!(f, "takes over {MEMORY_GIB} GiB of memory; {LOOP}"),
            Self::Ended(how) => f.write_str(how),
            Self::Lines(0) => write!(f, "prints no answer; print one line for each line of stdin"),
            Self::Lines(count) => {
                write!(
                    f,
                    "prints {}; print one for each input, and anything else to stderr",
                    counted(*count, "line")
                )
            }
            Self::Flooded => write!(f, "prints without end; {LOOP}"),
        }
    }
}
