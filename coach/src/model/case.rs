//! An input, its answer, and what code can do in place of giving that.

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

/// What some code makes of an input.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// As a table writes it.
    Answer(String),
    Fault(Fault),
}

/// What code does in place of answering.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The call failed, and the program around it says how: `panics at src/lib.rs:3:5: …`.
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
    /// Words with a digit or a slash do not count, as a time or a temporary name is new in each run.
    pub fn is_crash_with(&self, same_status: &str, same_words: &str) -> bool {
        let is_steady =
            |word: &&str| !word.contains(|c: char| c.is_ascii_digit() || c == '/' || c == '\\');
        let Self::Crash { status, stderr } = self else { return false };
        let [own, other] = [stderr, same_words].map(|it| it.split_whitespace().filter(is_steady));
        status == same_status && own.eq(other)
    }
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

    /// Two panics or two crashes count as the same, though their words may differ.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fault(one), Self::Fault(other)) => discriminant(one) == discriminant(other),
            _ => self == other,
        }
    }
}
