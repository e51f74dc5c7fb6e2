//! What the macro has found out about a table, and how one of its rows is run.

use rowkata_table_core::{Splitter, shown, split_again};

use super::catch::{catch, catch_async};
use super::heading::heading;
use super::verdict::{Failure, RunnerResult, judge};
use super::{File, Row};

/// All that the tests of one file share.
pub struct Table {
    pub file: File,
    pub parameters: &'static [Parameter],
    /// The columns that the parameters take, in the parameters' order.
    pub columns: &'static [Column],
    pub options: Options,
}

pub struct Parameter {
    pub name: &'static str,
    /// How many columns it takes.
    pub width: usize,
}

pub struct Column {
    pub name: &'static str,
    /// Which cell of a row it is, from 0.
    pub index_in_file: usize,
}

/// Each of these but `header_hint` is the attribute's argument of that name.
pub struct Options {
    pub delimiter: char,
    pub trailing_comment: Option<&'static str>,
    pub escapes: bool,
    pub null: Option<&'static str>,
    pub fails: Option<Column>,
    pub panics: Option<Column>,
    pub header_hint: Option<HeaderHint>,
}

/// If no header was recognised, the first row may be a misspelt one. This text says so, and is
/// added to the message of a bad cell on that line.
pub struct HeaderHint {
    pub line: u64,
    pub text: &'static str,
}

impl Options {
    pub const DEFAULT: Self = Self {
        delimiter: ',',
        trailing_comment: None,
        escapes: false,
        null: None,
        fails: None,
        panics: None,
        header_hint: None,
    };
}

impl Table {
    /// The body of one row's test. `runner` parses the row's cells, and calls the user's function.
    pub fn run_row(
        &'static self,
        line: u64,
        text: &'static str,
        runner: fn(&mut Row) -> RunnerResult,
    ) {
        let mut row = self.start_row(line, text);
        let outcome = catch(|| runner(&mut row));
        if let Err(failure) = judge(&row, outcome) {
            failure.fail_the_test();
        }
    }

    pub async fn run_row_async(
        &'static self,
        line: u64,
        text: &'static str,
        runner: impl AsyncFn(&mut Row) -> RunnerResult,
    ) {
        let mut row = self.start_row(line, text);
        let outcome = catch_async(runner(&mut row)).await;
        if let Err(failure) = judge(&row, outcome) {
            failure.fail_the_test();
        }
    }

    /// The body of the test of a row that the macro could not read.
    pub fn refuse_row(&self, line: u64, why: &str) {
        self.file.refuse_stale();
        Failure::Message(self.message_at(line, why)).fail_the_test();
    }

    /// The row is printed first, but a test's output shows only if it fails.
    fn start_row(&'static self, line: u64, text: &'static str) -> Row {
        self.file.refuse_stale();
        let row = self.rows(line, text).remove(0);
        println!("{}", heading(&row));
        row
    }

    /// The rows that are written in `text`, from `first_line` on.
    pub(super) fn rows(&'static self, first_line: u64, text: &'static str) -> Vec<Row> {
        let Options { delimiter, trailing_comment, .. } = self.options;
        let rows = split_again(text, first_line, Splitter { delimiter, trailing_comment });
        let rows = rows.expect("the macro has split these rows in the same way");
        rows.into_iter().map(|written| Row::new(self, written)).collect()
    }

    /// `text`, after a position that an editor can open.
    pub(super) fn message_at(&self, line: u64, text: &str) -> String {
        format!("{}:{line}: {text}", shown(self.file.path))
    }
}
