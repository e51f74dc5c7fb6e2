//! Decides whether a row has passed. With `fails` or `panics`, it may have to go wrong to pass.

use std::any::Any;
use std::panic::resume_unwind;
use std::process::{ExitCode, Termination};

use rowkata_table_core::shown;

use super::catch::Panic;
use super::{BadCell, Row};

/// What a runner returns. It is an error if a bad cell kept the user's function from being called.
pub type RunnerResult = Result<Returned, BadCell>;

/// What the user's function returned.
pub enum Returned {
    /// `()` or `Ok`.
    Success,
    Error,
}

/// The last step of a runner. If the function has returned an error, this prints it.
pub fn returned(value: impl Termination) -> RunnerResult {
    if value.report() == ExitCode::SUCCESS { Ok(Returned::Success) } else { Ok(Returned::Error) }
}

/// Why a row has not passed.
pub enum Failure {
    Message(String),
    /// It has printed its own message.
    Panic(Panic),
}

impl Failure {
    /// The fault is not in this code, so the position that `panic!` adds would mislead.
    pub fn fail_the_test(self) -> ! {
        match self {
            Self::Message(message) => {
                println!("{message}");
                resume_unwind(Box::new(()))
            }
            Self::Panic(panic) => resume_unwind(panic),
        }
    }
}

/// What the user's function did.
enum Call {
    Succeeded,
    ReturnedError,
    Panicked(Panic),
}

/// `outcome` is an error if the runner panicked, in a parser or in the user's function.
pub fn judge(row: &Row, outcome: Result<RunnerResult, Panic>) -> Result<(), Failure> {
    let refuse_cell = |bad_cell| Failure::Message(row.message_about(bad_cell));
    // A bad cell, or a parser that panics, must not pass for the failure that a row expects.
    let call = match outcome {
        Ok(Err(bad_cell)) => return Err(refuse_cell(bad_cell)),
        Err(panic) if !row.is_parsed => return Err(Failure::Panic(panic)),
        Ok(Ok(Returned::Success)) => Call::Succeeded,
        Ok(Ok(Returned::Error)) => Call::ReturnedError,
        Err(panic) => Call::Panicked(panic),
    };
    let verdict = match row.expected_panic().map_err(refuse_cell)? {
        Some(expected) => expect_panic(row, &call, &expected),
        None => expect_success(call),
    };
    match (row.known_bug(), verdict) {
        (None, verdict) => verdict,
        (Some(_), Err(_)) => Ok(()),
        (Some(column), Ok(())) => {
            let why = format!("this row passes now; clear its cell in column `{}`", shown(column));
            Err(Failure::Message(row.message(&why)))
        }
    }
}

fn expect_success(call: Call) -> Result<(), Failure> {
    match call {
        Call::Succeeded => Ok(()),
        Call::ReturnedError => Err(Failure::Message("the test returned an error".to_owned())),
        Call::Panicked(panic) => Err(Failure::Panic(panic)),
    }
}

fn expect_panic(row: &Row, call: &Call, expected: &str) -> Result<(), Failure> {
    let instead = match call {
        Call::Succeeded => "it did not panic".to_owned(),
        Call::ReturnedError => "it returned an error".to_owned(),
        Call::Panicked(panic) => match message_of(&**panic) {
            Some(message) if message.contains(expected) => return Ok(()),
            Some(message) => format!("it panicked with `{}`", shown(message)),
            None => "its panic has no message".to_owned(),
        },
    };
    let why = format!("this row has to panic with `{}`, but {instead}", shown(expected));
    Err(Failure::Message(row.message(&why)))
}

/// `panic!` carries a `String` if it formats its message, and otherwise a `&str`.
fn message_of(panic: &dyn Any) -> Option<&str> {
    match panic.downcast_ref::<String>() {
        Some(text) => Some(text),
        None => panic.downcast_ref::<&str>().copied(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::row::tests::row;

    /// Whether a row with parsed cells passes. Its last two cells are `bug` and `message`.
    fn passes(text: &'static str, outcome: Result<RunnerResult, Panic>) -> bool {
        let mut row = row(text);
        row.is_parsed = true;
        judge(&row, outcome).is_ok()
    }

    fn panicked(message: &'static str) -> Result<RunnerResult, Panic> {
        Err(Box::new(message))
    }

    #[test]
    fn a_known_bug_passes_only_by_failing() {
        assert!(passes("3,1,2,yes", panicked("wrong")));
        assert!(passes("3,1,2,yes", Ok(Ok(Returned::Error))));
        assert!(!passes("3,1,2,yes", Ok(Ok(Returned::Success))));
    }

    #[test]
    fn an_unticked_box_is_no_known_bug() {
        assert!(!passes("3,1,2,FALSE", panicked("wrong")));
        assert!(passes("3,1,2,FALSE", Ok(Ok(Returned::Success))));
    }

    #[test]
    fn the_null_word_is_no_known_bug_with_spaces_round_it_either() {
        assert!(!passes("3,1,2,NA", panicked("wrong")));
        assert!(!passes("3,1,2,NA\u{A0}", panicked("wrong")));
    }

    #[test]
    fn an_expected_panic_needs_its_text_in_the_message() {
        assert!(passes("3,1,2,,by zero", panicked("divide by zero")));
        assert!(!passes("3,1,2,,by zero", panicked("overflow")));
    }

    #[test]
    fn what_goes_wrong_before_the_call_is_never_expected() {
        assert!(!passes("3,1,2,yes", Ok(Err(BadCell("bad".to_owned())))));
        assert!(judge(&row("3,1,2,yes"), panicked("in a parser")).is_err());
    }
}
