//! Reads values from a line of cells.

use std::any::type_name;
use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use super::{ERROR, Read, unescaped, unquoted};

/// Why a line of cells cannot be read as a value.
#[derive(Clone, Debug, PartialEq)]
pub struct BadCell {
    /// Which cell is wrong, counted from 0. It is `None` if the fault is not in any one cell.
    pub index: Option<usize>,
    pub why: String,
}

impl BadCell {
    /// Writes the index and the reason, as in `2:too large`, or `:too large` with no index.
    pub fn encode(self) -> String {
        format!("{}:{}", self.index.map(|index| index.to_string()).unwrap_or_default(), self.why)
    }

    pub fn decode(text: &str) -> Option<Self> {
        let (index, why) = text.split_once(':')?;
        let index = if index.is_empty() { None } else { Some(index.parse().ok()?) };
        Some(Self { index, why: why.to_owned() })
    }
}

/// The cells of one line, taken from left to right.
#[derive(Clone)]
pub struct Cells<'a> {
    /// Whether `\n` is a line break, and `\\` a backslash.
    pub escapes: bool,
    rest: Option<&'a str>,
    taken: usize,
}

impl<'a> Cells<'a> {
    #[inline]
    pub fn new(line: &'a str) -> Self {
        Self { escapes: false, rest: Some(line), taken: 0 }
    }

    pub fn value<T: FromStr<Err: Display>>(&mut self) -> Result<T, BadCell> {
        let cell = self.next_as_written().unwrap_or_default();
        self.parse(cell)
    }

    pub fn list<T: FromStr<Err: Display>>(&mut self) -> Result<Vec<T>, BadCell> {
        let text: String = self.value()?;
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

    /// `None` if the next `width` cells are all empty.
    pub fn optional<T>(&mut self, width: usize, read: Read<T>) -> Result<Option<T>, BadCell> {
        if self.clone().take(width).any(|cell| !cell.is_empty()) {
            return read(self).map(Some);
        }
        self.take(width).for_each(drop);
        Ok(None)
    }

    /// Reads a `Result`. If the next cell starts with `error:`, it holds the message of an `Err`,
    /// and the cells after it have to be empty.
    pub fn fallible<T>(&mut self, read: Read<T>) -> Result<Result<T, String>, BadCell> {
        if !self.is_at_error() {
            return read(self).map(Ok);
        }
        let cell: String = self.value()?;
        if self.any(|cell| !cell.is_empty()) {
            return Err(self.bad_cell("the answer is an error; leave this cell empty"));
        }
        let message = &cell[ERROR.len()..];
        Ok(Err(message.strip_prefix(' ').unwrap_or(message).to_owned()))
    }

    pub fn is_at_error(&self) -> bool {
        self.clone().next().is_some_and(|cell| cell.starts_with(ERROR))
    }

    /// Parses the cell that `next_as_written` has just returned.
    pub fn parse<T: FromStr<Err: Display>>(&self, cell: &str) -> Result<T, BadCell> {
        let mut text = unquoted(cell);
        if self.escapes {
            let remedy = r"write `\\` for a backslash, or `\n` for a line break";
            text = unescaped(&text).ok_or_else(|| self.bad_cell(remedy))?.into();
        }
        parse(&text).map_err(|why| self.bad_cell(why))
    }

    /// The next cell, with any quotes.
    #[inline]
    pub fn next_as_written(&mut self) -> Option<&'a str> {
        self.taken += 1;
        let rest = self.rest.take()?;
        let mut is_in_quotes = false;
        for (index, byte) in rest.bytes().enumerate() {
            if byte == b'"' {
                is_in_quotes = !is_in_quotes;
            } else if byte == b',' && !is_in_quotes {
                self.rest = Some(&rest[index + 1..]);
                return Some(&rest[..index]);
            }
        }
        Some(rest)
    }

    fn bad_cell(&self, why: impl Display) -> BadCell {
        BadCell { index: Some(self.taken - 1), why: why.to_string() }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cow<'a, str>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_as_written().map(unquoted)
    }
}

/// A cell that does not parse is tried again, trimmed and with full-width characters such as `１２`
/// turned into ASCII.
///
/// This also reads a program's output, so it does not accept `1_900`. In a table's cell, the
/// underscore is removed before the text gets here.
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
