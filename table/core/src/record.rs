//! One line of cells, or several lines if a quoted cell holds line breaks.

use std::ops::Range;

/// The reader reuses one record for all rows, so that a row costs no allocation.
#[derive(Clone, Default)]
pub struct Record {
    /// The line where it starts.
    pub line: u64,
    /// The record as it was written.
    pub text: String,
    /// The cells up to the last one that holds text.
    pub cells: Vec<Cell>,
    /// How many fields were written, the empty last ones included.
    pub fields: usize,
    /// Whether any cell is in quotes.
    pub has_quotes: bool,
    /// Whether a cell goes on after its closing quote.
    pub has_text_after_quote: bool,
    /// How many lines it has after its first.
    pub line_breaks: u64,
}

/// Where a cell's text is.
#[derive(Clone)]
pub enum Cell {
    /// This part of the record's text, as nearly every cell is.
    Part(Range<usize>),
    /// A cell whose value differs from the text in the file, such as one with a doubled quote.
    Rewritten(String),
}

impl Cell {
    /// Whether it has no text.
    #[inline]
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Part(range) => range.is_empty(),
            Self::Rewritten(text) => text.is_empty(),
        }
    }
}

impl Record {
    /// Empties it, but keeps its memory.
    #[inline]
    pub fn clear(&mut self) {
        self.text.clear();
        self.cells.clear();
        self.has_quotes = false;
        self.has_text_after_quote = false;
        self.line_breaks = 0;
    }

    /// The text of a cell. Beyond the last one, all are empty.
    #[inline]
    pub fn cell(&self, place: usize) -> &str {
        match self.cells.get(place) {
            Some(Cell::Part(range)) => &self.text[range.start..range.end],
            Some(Cell::Rewritten(text)) => text,
            None => "",
        }
    }

    /// The text of each cell.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|place| self.cell(place))
    }

    /// The first line of its text.
    pub fn first_line(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }

    /// Whether it has no text, not even a pair of quotes.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && !self.has_quotes
    }

    /// Whether it has no quotes, and no text but no-break spaces.
    #[inline]
    pub fn is_blank(&self) -> bool {
        let opens_with_text = self.text.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric);
        !opens_with_text && !self.has_quotes && self.texts().all(|text| text.trim().is_empty())
    }

    /// The line where it ends.
    #[inline]
    pub fn last_line(&self) -> u64 {
        self.line + self.line_breaks
    }

    /// How many cells have text.
    pub fn filled(&self) -> usize {
        self.texts().filter(|text| !text.is_empty()).count()
    }

    /// Whether it has `width` fields, not counting empty ones beyond those.
    pub fn fits(&self, width: usize) -> bool {
        (self.cells.len()..=self.fields).contains(&width)
    }
}

/// Splits a line at each delimiter, and drops the pieces that start with a space. That tells cells
/// from prose: `a,b,c` has three such pieces, and `this, that, more` has one.
pub fn tight_pieces(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    line.trim_start_matches(' ').split(delimiter).filter(|piece| !piece.starts_with(' '))
}
