//! A record's text to its cells. Positions are byte offsets in that text.
//!
//! Tables are not split by the `csv` crate, which lacks three things that people's files need. It
//! cannot say where a quote was left open, allow a space before a quote, or tell `#N/A` from a
//! comment.

use crate::lines::Lines;
use crate::record::{Cell, Record};
use crate::{Error, Fault, MAX_COLUMNS, MAX_RECORD_BYTES};

pub struct Splitter<'a> {
    pub delimiter: char,
    pub trailing_comment: Option<&'a str>,
}

impl Splitter<'_> {
    /// Splits the line in `record`, and takes more of `lines` for as long as a quote is open.
    pub fn split(&self, record: &mut Record, lines: &mut Lines) -> Result<(), Error> {
        let mut start = 0;
        loop {
            start = self.after_spaces(&record.text, start);
            let end = if is_quote(&record.text, start) {
                self.quoted_cell(record, start + 1, lines)?
            } else {
                self.bare_cell(record, start)
            };
            if self.is_end_of_cells(&record.text, end) {
                break;
            }
            if record.cells.len() == MAX_COLUMNS {
                return Err(Fault::ManyColumns.on(record.line));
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
    fn bare_cell(&self, record: &mut Record, start: usize) -> usize {
        let end = self.field_end(&record.text, start);
        record.cells.push(Cell::Part(start..before_spaces(&record.text, start, end)));
        end
    }

    /// Adds the cell whose opening quote is just before `start`, and returns where its field ends.
    fn quoted_cell(
        &self,
        record: &mut Record,
        start: usize,
        lines: &mut Lines,
    ) -> Result<usize, Error> {
        let first_line = lines.number;
        let mut quote = next_quote(record, start, lines, first_line)?;
        let mut has_doubled_quotes = false;
        while is_quote(&record.text, quote + 1) {
            has_doubled_quotes = true;
            quote = next_quote(record, quote + 2, lines, first_line)?;
        }
        let after = self.after_spaces(&record.text, quote + 1);
        let end = self.field_end(&record.text, after);
        let stray = after..before_spaces(&record.text, after, end);
        if !stray.is_empty() && first_line < lines.number {
            // What seemed to close the quote was a later row opening its own.
            return Err(open_quote(record, first_line));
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

    /// Whether a trailing comment has the whole line to itself.
    pub fn is_only_a_comment(&self, text: &str) -> bool {
        self.trailing_comment
            .is_some_and(|mark| text[self.after_spaces(text, 0)..].starts_with(mark))
    }

    /// Where the spaces at `start` end. A tab that is the delimiter is no space.
    #[inline]
    pub fn after_spaces(&self, text: &str, start: usize) -> usize {
        if start == text.len() || text.as_bytes()[start].is_ascii_graphic() {
            return start;
        }
        text.len() - text[start..].trim_start_matches(|c| is_space(c) && c != self.delimiter).len()
    }
}

/// Where the text from `start` to `end` ends without its last spaces.
#[inline]
fn before_spaces(text: &str, start: usize, end: usize) -> usize {
    if start == end || text.as_bytes()[end - 1].is_ascii_graphic() {
        return end;
    }
    start + text[start..end].trim_end_matches(is_space).len()
}

/// Where `wanted` next is, or the end of the text. On a short cell this is faster than `str::find`.
#[inline]
fn next_byte(text: &str, start: usize, wanted: u8) -> usize {
    let (bytes, mut at) = (text.as_bytes(), start);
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
fn next_quote(
    record: &mut Record,
    start: usize,
    lines: &mut Lines,
    first_line: u64,
) -> Result<usize, Error> {
    let mut quote = next_byte(&record.text, start, b'"');
    while quote == record.text.len() {
        add_line(record, lines, first_line)?;
        quote = next_byte(&record.text, quote, b'"');
    }
    Ok(quote)
}

/// Makes the record one line longer, for a quote that opened on `first_line`.
#[cold]
fn add_line(record: &mut Record, lines: &mut Lines, first_line: u64) -> Result<(), Error> {
    record.text.push('\n');
    record.has_line_breaks = true;
    if !lines.read_into(&mut record.text)? {
        Err(open_quote(record, first_line))
    } else if record.text.len() > MAX_RECORD_BYTES {
        Err(Fault::LongRecord.on(record.line))
    } else {
        Ok(())
    }
}

fn open_quote(record: &Record, line: u64) -> Error {
    let row = record.text.lines().nth((line - record.line) as usize).unwrap_or_default();
    Fault::OpenQuote { row: row.to_owned() }.on(line)
}

/// A byte-order mark counts, as joining two files leaves one in the middle.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}
