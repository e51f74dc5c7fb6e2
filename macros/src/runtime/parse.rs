//! Parses the cells that only the user's own code can: by `FromStr`, or by `#[with]`.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use super::cell::{complaint, narrow};
use super::row::Row;

/// One cell of a row, or one word of it.
struct Cell {
    column: &'static str,
    text: &'static str,
    /// What to add to a complaint about it.
    advice: &'static str,
}

impl Row {
    /// Parses the next cell as it stands or, failing that, trimmed and narrowed.
    pub fn parse<T: FromStr>(&mut self, explain: fn(Why<T::Err>) -> Option<String>) -> T {
        let cell = self.cell();
        match T::from_str(cell.text) {
            Ok(value) => value,
            Err(error) => match T::from_str(narrow(cell.text).trim()) {
                Ok(value) => value,
                Err(_) => self.refuse_cell(&cell, explain(Why(error))),
            },
        }
    }

    pub fn parse_with<T, E>(
        &mut self,
        parser: fn(&'static str) -> Result<T, E>,
        explain: fn(Why<E>) -> Option<String>,
    ) -> T {
        let cell = self.cell();
        match parser(cell.text) {
            Ok(value) => value,
            Err(error) => self.refuse_cell(&cell, explain(Why(error))),
        }
    }

    fn cell(&mut self) -> Cell {
        Cell { column: self.text(), text: self.text(), advice: self.text() }
    }

    fn refuse_cell(&self, cell: &Cell, why: Option<String>) -> ! {
        let why = why.as_deref().unwrap_or("it does not parse");
        self.refuse(&(complaint(cell.column, cell.text, why) + cell.advice))
    }
}

/// A parser's error, of a type that may have `Display`, only `Debug`, or neither.
///
/// Rust calls a type's own method if the bounds on it hold, and otherwise a trait's of that name.
/// It can tell only where the type is known, which is why the generated code makes the calls.
pub struct Why<E>(E);

#[allow(clippy::same_name_method)]
impl<E: Display> Why<E> {
    pub fn displayed(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

#[allow(clippy::same_name_method)]
impl<E: Debug> Why<E> {
    pub fn debugged(&self) -> Option<String> {
        Some(std::format!("it does not parse: {:?}", self.0))
    }
}

pub trait Otherwise {
    fn displayed(&self) -> Option<String> {
        None
    }

    fn debugged(&self) -> Option<String> {
        None
    }
}

impl<E> Otherwise for Why<E> {}
