//! Values as lines of cells. A line is written as a table's row is, so any language can read it.

use std::any::type_name;
use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::str::FromStr;

/// Opens a line that holds no value, but says what happened in place of one.
pub const FAULT: char = '\0';

/// The probe's exit code if it cannot read its inputs or write its answers.
pub const IO_FAILED: u8 = 74;

/// Why a line of cells has no value.
#[derive(Clone, Debug, PartialEq)]
pub struct BadCell {
    /// The cell to blame, counted from 0. `None` blames the cells together.
    pub place: Option<usize>,
    pub why: String,
}

impl BadCell {
    /// As in `2:too large`, or `:too large`.
    pub fn encode(self) -> String {
        format!("{}:{}", self.place.map(|place| place.to_string()).unwrap_or_default(), self.why)
    }

    pub fn decode(text: &str) -> Option<Self> {
        let (place, why) = text.split_once(':')?;
        let place = if place.is_empty() { None } else { Some(place.parse().ok()?) };
        Some(Self { place, why: why.to_owned() })
    }
}

/// The cells of one line, taken from left to right.
pub struct Cells<'a> {
    rest: Option<&'a str>,
    taken: usize,
}

impl<'a> Cells<'a> {
    #[inline]
    pub fn new(line: &'a str) -> Self {
        Self { rest: Some(line), taken: 0 }
    }

    pub fn value<T: FromStr<Err: Display>>(&mut self) -> Result<T, BadCell> {
        let text = self.next().unwrap_or_default();
        self.parse(&text)
    }

    pub fn list<T: FromStr<Err: Display>>(&mut self) -> Result<Vec<T>, BadCell> {
        let text = self.next().unwrap_or_default();
        let mut values = Vec::new();
        for word in text.split_whitespace() {
            values.push(parse(word).map_err(|why| self.bad_cell(format!("`{word}`: {why}")))?);
        }
        Ok(values)
    }

    pub fn array<T: FromStr<Err: Display>, const N: usize>(&mut self) -> Result<[T; N], BadCell> {
        self.array_of(Self::value)
    }

    pub fn array_of<T, const N: usize>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T, BadCell>,
    ) -> Result<[T; N], BadCell> {
        let mut values: [Option<T>; N] = [const { None }; N];
        for value in &mut values {
            *value = Some(read(self)?);
        }
        Ok(values.map(|value| value.expect("the loop filled each place")))
    }

    /// Parses the text of the cell that was taken last.
    pub fn parse<T: FromStr<Err: Display>>(&self, text: &str) -> Result<T, BadCell> {
        parse(text).map_err(|why| self.bad_cell(why))
    }

    /// The next cell, with any quotes.
    #[inline]
    pub fn next_as_written(&mut self) -> Option<&'a str> {
        self.taken += 1;
        let rest = self.rest.take()?;
        let mut is_in_quotes = false;
        for (place, byte) in rest.bytes().enumerate() {
            if byte == b'"' {
                is_in_quotes = !is_in_quotes;
            } else if byte == b',' && !is_in_quotes {
                self.rest = Some(&rest[place + 1..]);
                return Some(&rest[..place]);
            }
        }
        Some(rest)
    }

    fn bad_cell(&self, why: impl Display) -> BadCell {
        BadCell { place: Some(self.taken - 1), why: why.to_string() }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cow<'a, str>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_as_written().map(unquoted)
    }
}

/// A cell's text.
#[inline]
pub fn unquoted(cell: &str) -> Cow<'_, str> {
    match cell.as_bytes() {
        [b'"', .., b'"'] => cell[1..cell.len() - 1].replace("\"\"", "\"").into(),
        _ => cell.into(),
    }
}

/// A text as a cell.
pub fn quoted(text: &str) -> String {
    if needs_quotes(text) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() }
}

fn needs_quotes(text: &str) -> bool {
    text.is_empty() || text.contains([',', '"']) || text.starts_with('#') || text != text.trim()
}

/// A cell that does not parse is tried again, with no padding and no full-width forms.
///
/// `#[csv_test]` reads more than this, such as a decimal comma.
#[inline]
fn parse<T: FromStr>(text: &str) -> Result<T, T::Err> {
    text.parse().or_else(|error| parse_plainer(text).or(Err(error)))
}

fn parse_plainer<T: FromStr>(text: &str) -> Result<T, T::Err> {
    let plain: String = text.trim().chars().map(narrow).collect();
    if type_name::<T>() == "bool" { plain.to_lowercase().parse() } else { plain.parse() }
}

fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    }
}

/// Lines that are being written. An error says what a cell cannot hold.
#[derive(Default)]
pub struct Lines {
    text: String,
    line_start: usize,
}

impl Lines {
    #[inline]
    pub fn value(&mut self, value: &impl Display) -> Result<(), String> {
        self.cell("");
        let start = self.text.len();
        write!(self.text, "{value}").map_err(|_| "gives a value that cannot be printed")?;
        let cell = &self.text.as_bytes()[start..];
        let is_plain = !cell.is_empty()
            && cell.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if is_plain { Ok(()) } else { self.quote_from(start) }
    }

    /// Adds a cell that is written already.
    #[inline]
    pub fn cell(&mut self, cell: &str) {
        if self.text.len() > self.line_start {
            self.text.push(',');
        }
        self.text.push_str(cell);
    }

    fn quote_from(&mut self, start: usize) -> Result<(), String> {
        let cell = &self.text[start..];
        if cell.contains(['\n', '\r', FAULT]) {
            return Err(format!("gives {cell:?}, but a cell cannot hold a line break or NUL"));
        }
        if needs_quotes(cell) {
            let cell = quoted(cell);
            self.text.replace_range(start.., &cell);
        }
        Ok(())
    }

    pub fn list(&mut self, values: &[impl Display]) -> Result<(), String> {
        let words: Vec<String> = values.iter().map(ToString::to_string).collect();
        // Such a list would be written just like another one.
        if words.iter().any(|word| word.is_empty() || word.contains(char::is_whitespace)) {
            return Err(format!(
                "gives {words:?}, but a list's item cannot be empty or hold a space"
            ));
        }
        self.value(&words.join(" "))
    }

    pub fn array(&mut self, values: &[impl Display]) -> Result<(), String> {
        values.iter().try_for_each(|value| self.value(value))
    }

    /// The line that has not ended yet.
    #[inline]
    pub fn open_line(&self) -> &str {
        &self.text[self.line_start..]
    }

    /// Ends the line or, after a fault, puts that in its place.
    #[inline]
    pub fn end_line(&mut self, written: Result<(), String>) {
        if let Err(fault) = written {
            self.text.truncate(self.line_start);
            self.text.push(FAULT);
            self.text.push_str(&fault.replace(['\n', '\r'], " "));
        }
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.line_start = 0;
    }
}
