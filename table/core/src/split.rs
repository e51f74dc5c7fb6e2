//! Splits a record's text into cells. Positions are byte offsets in that text.
//!
//! Tables are not split by the `csv` crate, which lacks three things that people's files need. It
//! cannot say where a quote was left open, allow a space before a quote, or tell `#N/A` from a
//! comment.

use std::ops::Range;

use crate::cell::is_breaking_space;
use crate::record::{Cell, Record};
use crate::{MAX_COLUMNS, MAX_RECORD_BYTES};

/// Joining two files can leave a byte-order mark in the middle, so we treat it as a space.
const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// How a table's cells are separated.
#[derive(Clone, Copy, Debug)]
pub struct Splitter<'a> {
    /// The character between cells.
    pub delimiter: char,
    /// The mark that starts a comment at the end of a row, unless it is inside quotes.
    pub trailing_comment: Option<&'a str>,
}

/// Where the later lines of a quoted cell come from.
pub trait LineSource {
    /// Why a line cannot be read, or a record cannot be split.
    type Error: From<SplitError>;

    /// Adds the next line to `text`, without its line end. Returns whether there was one.
    fn read_into(&mut self, text: &mut String) -> Result<bool, Self::Error>;
}

/// Why a record cannot be split.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum SplitError {
    OpenQuote { line: u64, row: String },
    LongRecord { line: u64 },
    ManyColumns { line: u64 },
}

impl Splitter<'_> {
    /// Splits the line in `record`, and takes more of `lines` for as long as a quote is open.
    pub fn split<L: LineSource>(&self, record: &mut Record, lines: &mut L) -> Result<(), L::Error> {
        let mut start = 0;
        loop {
            let first = self.after_spaces(&record.text, start);
            let end = if is_quote(&record.text, first) {
                self.quoted_cell(record, first + 1, lines)?
            } else {
                self.bare_cell(record, start)
            };
            if self.is_end_of_cells(&record.text, end) {
                break;
            }
            if record.cells.len() == MAX_COLUMNS {
                return Err(SplitError::ManyColumns { line: record.line }.into());
            }
            start = end + self.delimiter.len_utf8();
        }
        record.fields = record.cells.len();
        while record.cells.last().is_some_and(Cell::is_empty) {
            record.cells.pop();
        }
        Ok(())
    }

    /// Adds the cell at `start`, and returns where its field ends.
    #[inline]
    fn bare_cell(&self, record: &mut Record, start: usize) -> usize {
        let end = self.field_end(&record.text, start);
        record.cells.push(Cell::Part(without_padding(&record.text, start, end)));
        end
    }

    /// Adds the cell whose opening quote is just before `start`, and returns where its field ends.
    fn quoted_cell<L: LineSource>(
        &self,
        record: &mut Record,
        start: usize,
        lines: &mut L,
    ) -> Result<usize, L::Error> {
        let first_line = record.last_line();
        let mut quote = next_quote(record, start, lines, first_line)?;
        let mut has_doubled_quotes = false;
        while is_quote(&record.text, quote + 1) {
            has_doubled_quotes = true;
            quote = next_quote(record, quote + 2, lines, first_line)?;
        }
        let after = self.after_spaces(&record.text, quote + 1);
        let end = self.field_end(&record.text, after);
        let stray = without_padding(&record.text, after, end);
        if !stray.is_empty() && first_line < record.last_line() {
            // What seemed to close the quote was a later row opening its own.
            return Err(open_quote(record, first_line).into());
        }
        record.has_quotes = true;
        record.has_text_after_quote |= !stray.is_empty();
        if has_doubled_quotes || !stray.is_empty() {
            let text = record.text[start..quote].replace("\"\"", "\"") + &record.text[stray];
            record.cells.push(Cell::Rewritten(text));
        } else {
            record.cells.push(Cell::Part(start..quote));
        }
        Ok(end)
    }

    /// Where the next delimiter is, or the end of the cells.
    #[inline]
    fn field_end(&self, text: &str, start: usize) -> usize {
        if self.delimiter.is_ascii() && self.trailing_comment.is_none() {
            next_byte(text, start, self.delimiter as u8)
        } else {
            self.field_end_by_characters(text, start)
        }
    }

    #[cold]
    fn field_end_by_characters(&self, text: &str, start: usize) -> usize {
        for (offset, c) in text[start..].char_indices() {
            if c == self.delimiter || self.is_end_of_cells(text, start + offset) {
                return start + offset;
            }
        }
        text.len()
    }

    #[inline]
    fn is_end_of_cells(&self, text: &str, at: usize) -> bool {
        match self.trailing_comment {
            Some(mark) => at == text.len() || text[at..].starts_with(mark),
            None => at == text.len(),
        }
    }

    /// Whether the line holds nothing but a trailing comment.
    pub fn is_only_a_comment(&self, text: &str) -> bool {
        self.trailing_comment
            .is_some_and(|mark| text[self.after_spaces(text, 0)..].starts_with(mark))
    }

    /// Where the spaces at `start` end. A tab does not count as a space if it is the delimiter.
    #[inline]
    pub fn after_spaces(&self, text: &str, start: usize) -> usize {
        if start == text.len() || text.as_bytes()[start].is_ascii_graphic() {
            return start;
        }
        text.len() - text[start..].trim_start_matches(|c| is_space(c) && c != self.delimiter).len()
    }
}

/// The text from `start` to `end`, less the spaces around it.
#[inline]
fn without_padding(text: &str, start: usize, end: usize) -> Range<usize> {
    let bytes = text.as_bytes();
    if start == end || (bytes[start].is_ascii_graphic() && bytes[end - 1].is_ascii_graphic()) {
        start..end
    } else {
        trimmed(text, start, end)
    }
}

#[cold]
fn trimmed(text: &str, start: usize, end: usize) -> Range<usize> {
    let rest = text[start..end].trim_start_matches(is_padding);
    let start = end - rest.len();
    start..start + rest.trim_end_matches(is_padding).len()
}

/// A no-break space is not trimmed, because in a text it is data. Parsing a number drops it later.
fn is_padding(c: char) -> bool {
    is_breaking_space(c) || c == BYTE_ORDER_MARK
}

/// Where `wanted` next is, or the end of the text. On a short cell this is faster than `str::find`.
#[inline]
fn next_byte(text: &str, start: usize, wanted: u8) -> usize {
    let bytes = text.as_bytes();
    let mut at = start;
    while at < bytes.len() && bytes[at] != wanted {
        at += 1;
    }
    at
}

#[inline]
fn is_quote(text: &str, at: usize) -> bool {
    at < text.len() && text.as_bytes()[at] == b'"'
}

/// Where the next quote is, on this line or a later one, in a cell that opened on `first_line`.
#[inline]
fn next_quote<L: LineSource>(
    record: &mut Record,
    start: usize,
    lines: &mut L,
    first_line: u64,
) -> Result<usize, L::Error> {
    let mut quote = next_byte(&record.text, start, b'"');
    while quote == record.text.len() {
        add_line(record, lines, first_line)?;
        quote = next_byte(&record.text, quote, b'"');
    }
    Ok(quote)
}

/// Makes the record one line longer, for a quote that opened on `first_line`.
#[cold]
fn add_line<L: LineSource>(
    record: &mut Record,
    lines: &mut L,
    first_line: u64,
) -> Result<(), L::Error> {
    record.text.push('\n');
    record.line_breaks += 1;
    if !lines.read_into(&mut record.text)? {
        Err(open_quote(record, first_line).into())
    } else if record.text.len() > MAX_RECORD_BYTES {
        Err(SplitError::LongRecord { line: record.line }.into())
    } else {
        Ok(())
    }
}

fn open_quote(record: &Record, line: u64) -> SplitError {
    let row = record.text.lines().nth((line - record.line) as usize).unwrap_or_default();
    SplitError::OpenQuote { line, row: row.to_owned() }
}

/// Whether a character may stand around a pair of quotes, or before a comment.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == BYTE_ORDER_MARK
}
