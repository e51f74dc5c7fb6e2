//! Splits rows that the reader has read before, from their text alone.
//!
//! A generated test holds its row as it was written. This gives it the cells, with none of the
//! work of decoding a file and finding its layout.

use std::borrow::Cow;
use std::str::Split;

use crate::record::{Cell, Record};
use crate::split::{LineSource, SplitError, Splitter};

/// One row, with all its cells in the file's order.
#[derive(Debug)]
pub struct SplitRow<'a> {
    /// The line where it starts.
    pub line: u64,
    /// The row as it was written.
    pub text: &'a str,
    /// The cells up to the last one that holds text.
    pub cells: Vec<Cow<'a, str>>,
}

/// The rows in `text`, which starts at `first_line` and has an LF between two lines.
pub fn split_again<'a>(
    text: &'a str,
    first_line: u64,
    splitter: Splitter,
) -> Result<Vec<SplitRow<'a>>, SplitError> {
    let mut lines = text.split('\n');
    let mut record = Record { line: first_line, ..Record::default() };
    let mut start = 0;
    let mut rows = Vec::new();
    while lines.read_into(&mut record.text)? {
        splitter.split(&mut record, &mut lines)?;
        let end = start + record.text.len();
        rows.push(borrowed_from(&text[start..end], &record));
        start = end + 1;
        record.line = record.last_line() + 1;
        record.clear();
    }
    Ok(rows)
}

/// `text` equals `record.text`. The row borrows from it, because the record is about to be reused.
fn borrowed_from<'a>(text: &'a str, record: &Record) -> SplitRow<'a> {
    let mut cells = Vec::with_capacity(record.cells.len());
    for cell in &record.cells {
        cells.push(match cell {
            Cell::Part(range) => Cow::Borrowed(&text[range.start..range.end]),
            Cell::Rewritten(text) => Cow::Owned(text.clone()),
        });
    }
    SplitRow { line: record.line, text, cells }
}

impl LineSource for Split<'_, char> {
    type Error = SplitError;

    fn read_into(&mut self, text: &mut String) -> Result<bool, SplitError> {
        let Some(line) = self.next() else {
            return Ok(false);
        };
        text.push_str(line);
        Ok(true)
    }
}
