//! Judges a row that may have to fail or to panic.

use std::any::Any;

use super::cell::shown;
use super::row::{Row, finish};
use super::table::fail;

/// Whether the function returned a success, or else its panic.
type Outcome = std::thread::Result<bool>;

pub struct Expectation {
    /// The name of the column that says that the row has to fail. It is empty if none does.
    fails: &'static str,
    /// What the panic's message has to hold. It is empty if the row must not panic.
    panics: &'static str,
}

impl Expectation {
    pub fn take(row: &mut Row) -> Self {
        Self { fails: row.text(), panics: row.text() }
    }

    pub fn judge(&self, row: &Row, outcome: Outcome) {
        if !row.is_parsed {
            // The bad cell has been reported, and the function was never called.
            fail();
        } else if !self.fails.is_empty() {
            self.refuse_pass(row, &outcome);
        } else if !self.panics.is_empty() {
            self.refuse_wrong_panic(row, &outcome);
        } else {
            finish(outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
    }

    /// A row that has to panic passes by panicking, so with `fails` it has to do anything but that.
    fn refuse_pass(&self, row: &Row, outcome: &Outcome) {
        let has_passed = match self.panics {
            "" => std::matches!(outcome, Ok(true)),
            _ => self.miss(outcome).is_none(),
        };
        if has_passed {
            let column = shown(self.fails);
            row.refuse(&std::format!("this row passes now; clear its cell in column `{column}`"));
        }
    }

    fn refuse_wrong_panic(&self, row: &Row, outcome: &Outcome) {
        if let Some(miss) = self.miss(outcome) {
            let wanted = shown(self.panics);
            row.refuse(&std::format!("this row has to panic with `{wanted}`, but {miss}"));
        }
    }

    /// What happened in place of the expected panic, if anything.
    fn miss(&self, outcome: &Outcome) -> Option<String> {
        match outcome {
            Ok(true) => Some("it did not panic".to_owned()),
            Ok(false) => Some("it returned an error".to_owned()),
            Err(panic) => match message(&**panic) {
                Some(text) if text.contains(self.panics) => None,
                Some(text) => Some(std::format!("it panicked with `{}`", shown(text))),
                None => Some("its panic has no message".to_owned()),
            },
        }
    }
}

/// `panic!` carries a `String` if it formats its message, and otherwise a `&str`.
fn message(panic: &dyn Any) -> Option<&str> {
    match panic.downcast_ref::<String>() {
        Some(text) => Some(text),
        None => panic.downcast_ref::<&str>().copied(),
    }
}
