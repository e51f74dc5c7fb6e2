//! One row, as the caller asked for it.

use std::fmt::Display;
use std::str::FromStr;

use crate::column::names;
use crate::{Column, Error, Fault, cell};

/// The wanted cells of one row.
#[derive(Debug)]
pub struct Row<'a> {
    /// The line where the row starts, as an editor shows it.
    pub line: u64,
    /// One cell for each wanted column, in the caller's order.
    pub cells: Vec<String>,
    /// The header's name and the text of the first 16 other cells with text, and of a `note`.
    pub notes: Vec<(String, String)>,
    pub(crate) columns: &'a [Column],
    /// The first row of a table with no header may be a header in other words than ours.
    pub(crate) may_be_header: bool,
}

impl Row<'_> {
    /// Parses the cell of the wanted column at `index`.
    pub fn parse<T: FromStr<Err: Display>>(&self, index: usize) -> Result<T, Error> {
        let (column, text) = (&self.columns[index].name, &self.cells[index]);
        cell::parse(text).map_err(|why: T::Err| {
            self.refuse(cell::complaint(column, text, &why.to_string()) + &self.advice())
        })
    }

    /// An error on this row.
    pub fn refuse(&self, why: impl Display) -> Error {
        Fault::Row(why.to_string()).on(self.line)
    }

    /// What to add to a complaint about one of this row's cells. It is mostly empty.
    pub fn advice(&self) -> String {
        match self.may_be_header {
            true => format!(" (if this line is a header, it must name {})", names(self.columns)),
            false => String::new(),
        }
    }
}
