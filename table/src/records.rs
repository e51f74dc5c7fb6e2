//! Lines to records of cells, passing over comments and empty rows.
//!
//! The `csv` crate cannot say where a quote was left open, allow a space before one, or tell
//! `#N/A` from a comment. Guarding it takes this same state machine, so there is just the one.

use std::mem;

use crate::comment::{Comment, is_todo};
use crate::lines::Lines;
use crate::{Error, Fault, MAX_COLUMNS, MAX_RECORD_BYTES};

/// One line of cells, or several lines if a quoted cell holds line breaks.
#[derive(Default)]
pub struct Record {
    pub line: u64,
    /// The record as it was written.
    pub text: String,
    /// The cells up to the last one that holds text.
    pub cells: Vec<String>,
    /// How many fields were written, the empty last ones included.
    pub fields: usize,
    pub has_quotes: bool,
    pub has_text_after_quote: bool,
}

impl Record {
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether it has `width` fields, not counting empty ones beyond those.
    pub fn fits(&self, width: usize) -> bool {
        (self.cells.len()..=self.fields).contains(&width)
    }
}

/// Where in a cell the last character left us.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Before,
    Bare,
    Quoted,
    /// On a quote that either closes the cell or is the first of a doubled pair.
    OnQuote,
    Closed,
}

pub struct Records<'a> {
    pub lines: Lines<'a>,
    pub delimiter: char,
    /// A comment with this many cells is kept as a record.
    pub doubtful_cells: Option<usize>,
    /// The comments so far, if they are kept.
    pub comments: Option<Vec<Comment>>,
}

impl<'a> Records<'a> {
    pub fn new(lines: Lines<'a>, delimiter: char) -> Self {
        Self { lines, delimiter, doubtful_cells: None, comments: None }
    }

    pub fn read(&mut self) -> Result<Option<Record>, Error> {
        while let Some(line) = self.lines.read()? {
            let filled = || tight_pieces(&line, self.delimiter).filter(|piece| !piece.is_empty());
            let is_doubtful = || self.doubtful_cells.is_some_and(|cells| filled().count() >= cells);
            if self.is_comment(&line) && (is_todo(&line) || !is_doubtful()) {
                self.keep_comment(self.lines.number, &line);
            } else {
                let record = self.split(line)?;
                if !record.cells.is_empty() || record.has_quotes {
                    return Ok(Some(record));
                }
            }
        }
        Ok(None)
    }

    pub fn keep_comment(&mut self, line: u64, written: &str) {
        if let Some(comments) = &mut self.comments {
            comments.push(Comment::new(line, written, self.delimiter));
        }
    }

    /// Keeps the comment in a record that turned out to be no row, if it holds one.
    pub fn pass_over(&mut self, record: &Record) {
        if record.text.trim_start().starts_with('#') {
            self.keep_comment(record.line, &record.text);
        } else if record.cell(0).starts_with('#') {
            self.keep_comment(record.line, &record.cells.join(&self.delimiter.to_string()));
        }
    }

    /// `# words` and a lone `#` are comments. `#N/A`, and `#` with more cells, are not.
    fn is_comment(&self, line: &str) -> bool {
        let space = |c: char| is_space(c) && c != self.delimiter;
        line.trim_start_matches(space).strip_prefix('#').is_some_and(|rest| {
            let has_words = rest.starts_with(space)
                && !rest.trim_start_matches(space).starts_with(self.delimiter);
            has_words || rest.chars().all(|c| is_space(c) || c == self.delimiter)
        })
    }

    fn split(&mut self, text: String) -> Result<Record, Error> {
        let mut record = Record { line: self.lines.number, text, ..Record::default() };
        let (mut state, mut cell) = (State::Before, String::new());
        let (mut start, mut quote_line) = (0, record.line);
        loop {
            for c in record.text[start..].chars() {
                state = match (state, c) {
                    (State::Quoted, '"') => State::OnQuote,
                    (State::Quoted, _) | (State::OnQuote, '"') => {
                        cell.push(c);
                        State::Quoted
                    }
                    _ if c == self.delimiter => {
                        record.cells.push(finish(&mut cell, state));
                        if record.cells.len() == MAX_COLUMNS {
                            return Err(Fault::ManyColumns.on(record.line));
                        }
                        State::Before
                    }
                    (State::Before, '"') => {
                        (record.has_quotes, quote_line) = (true, self.lines.number);
                        State::Quoted
                    }
                    (State::Before, _) if is_space(c) => State::Before,
                    (State::OnQuote | State::Closed, _) if is_space(c) => State::Closed,
                    // What seemed to close the quote was a later row opening its own.
                    (State::OnQuote | State::Closed, _) if quote_line < self.lines.number => {
                        return Err(open_quote(&record, quote_line));
                    }
                    _ => {
                        record.has_text_after_quote |=
                            !matches!(state, State::Before | State::Bare);
                        cell.push(c);
                        State::Bare
                    }
                };
            }
            if state != State::Quoted {
                break;
            }
            let line = self.lines.read()?.ok_or_else(|| open_quote(&record, quote_line))?;
            start = record.text.len();
            record.text.extend(["\n", &line]);
            if record.text.len() > MAX_RECORD_BYTES {
                return Err(Fault::LongRecord.on(record.line));
            }
        }
        record.cells.push(finish(&mut cell, state));
        record.fields = record.cells.len();
        while record.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(record)
    }
}

/// The pieces of a line that could be cells and not prose, which has a space after each comma.
pub fn tight_pieces(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    line.trim_start_matches(' ').split(delimiter).filter(|piece| !piece.starts_with(' '))
}

fn finish(cell: &mut String, state: State) -> String {
    if state == State::Bare {
        cell.truncate(cell.trim_end_matches(is_space).len());
    }
    mem::take(cell)
}

/// A byte-order mark counts, as joining two files leaves one in the middle.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

fn open_quote(record: &Record, line: u64) -> Error {
    let row = record.text.lines().nth((line - record.line) as usize).unwrap_or_default();
    Fault::OpenQuote { row: row.to_owned() }.on(line)
}
