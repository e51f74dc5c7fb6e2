//! Test cases, and the replies that code can give to them.

use std::mem::discriminant;
use std::time::Duration;

use rowkata_format::programs::wire::FAULT;

/// The most memory that one run of some code may take.
pub const MEMORY_GIB: u64 = 1;

/// An input and its right answer, each as a table writes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub input: String,
    pub answer: String,
}

/// The result of running some code on one input.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// The code's answer, written as table cells.
    Answer(String),
    Fault(Fault),
}

/// A way in which code fails to give an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The call panicked or threw, and the program around it has described that, as in
    /// `panics at src/lib.rs:3:5: …`.
    InCall(String),
    Hang(Duration),
    OutOfMemory,
    /// A Rust function ended the whole program, with this status.
    Exit(String),
    /// A command failed.
    Crash {
        status: String,
        stderr: String,
    },
    /// A command printed this many lines, which is not one for each input.
    Lines(usize),
    /// A command printed without end.
    Flood,
}

impl Case {
    pub fn new(input: &str, answer: &str) -> Self {
        Self { input: input.to_owned(), answer: answer.to_owned() }
    }

    pub fn row(&self) -> String {
        format!("{},{}", self.input, self.answer)
    }
}

impl Fault {
    /// Whether this is a crash with the given exit status and error output. Words that contain a
    /// digit or a slash are ignored, because times and temporary paths differ in each run.
    pub fn is_crash_with(&self, other_status: &str, other_stderr: &str) -> bool {
        let Self::Crash { status, stderr } = self else { return false };
        status == other_status && stable_words(stderr).eq(stable_words(other_stderr))
    }
}

fn stable_words(text: &str) -> impl Iterator<Item = &str> {
    let may_vary = |c: char| c.is_ascii_digit() || c == '/' || c == '\\';
    text.split_whitespace().filter(move |word| !word.contains(may_vary))
}

impl Reply {
    pub fn from_line(line: &str) -> Self {
        match line.strip_prefix(FAULT) {
            Some(how) => Self::Fault(Fault::InCall(how.to_owned())),
            None => Self::Answer(line.to_owned()),
        }
    }

    pub fn is(&self, answer: &str) -> bool {
        matches!(self, Self::Answer(own) if own == answer)
    }

    /// Like `==`, except that two faults of one kind, such as two panics, are alike even if their
    /// messages differ.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fault(one), Self::Fault(other)) => discriminant(one) == discriminant(other),
            _ => self == other,
        }
    }
}
