//! One row, as the caller asked for it: borrowed from the reader, or owned.

use std::fmt::Display;
use std::str::FromStr;

use encoding_rs::Encoding;

use crate::column::names;
use crate::layout::Layout;
use crate::near_miss::near_miss;
use crate::record::Record;
use crate::{Column, Error, Fault, cell, shown};

/// Each note takes far more memory than its text does in the file. So a row keeps only a few
/// notes, and shortens their columns' names.
const MAX_NOTES: usize = 16;
const MAX_NOTE_NAME: usize = 60;

/// The wanted cells of one row, which last until the [`Reader`](crate::Reader) reads the next.
pub struct BorrowedRow<'reader, 'columns> {
    pub(crate) record: &'reader Record,
    pub(crate) layout: &'reader Layout<'columns>,
    /// Whether this is the first row of a table in which no header was found. It may then be a
    /// header whose names we do not recognise.
    pub(crate) may_be_header: bool,
}

impl<'columns> BorrowedRow<'_, 'columns> {
    /// How many of the wanted columns the table has.
    pub fn width(&self) -> usize {
        self.layout.places.len()
    }

    /// The cell of the wanted column at `index`.
    #[inline]
    pub fn cell(&self, index: usize) -> &str {
        self.record.cell(self.layout.places[index])
    }

    /// Parses the cell of the wanted column at `index`.
    pub fn parse<T: FromStr<Err: Display>>(&self, index: usize) -> Result<T, Error> {
        cell::parse(self.cell(index)).map_err(|why| self.to_row().refuse_cell(index, why))
    }

    /// An error on this row.
    pub fn refuse(&self, why: impl Display) -> Error {
        Fault::Row(why.to_string()).on(self.record.line)
    }

    /// Fails if a wanted cell has bytes that did not decode. In a note they do no harm.
    pub(crate) fn refuse_bad_bytes(&self, encoding: &'static Encoding) -> Result<(), Error> {
        for (index, column) in self.layout.columns.iter().enumerate() {
            if self.cell(index).contains(char::REPLACEMENT_CHARACTER) {
                let fault = Fault::Undecodable {
                    column: column.name.clone(),
                    cell: self.cell(index).to_owned(),
                    encoding: encoding.name(),
                };
                return Err(fault.on(self.record.line));
            }
        }
        Ok(())
    }

    pub(crate) fn to_row(&self) -> Row<'columns> {
        let mut cells = Vec::with_capacity(self.width());
        for &place in &self.layout.places {
            cells.push(self.record.cell(place).to_owned());
        }
        Row {
            line: self.record.line,
            text: self.record.text.clone(),
            cells,
            notes: self.notes(),
            is_empty: self.record.is_empty(),
            columns: self.layout.columns,
            may_be_header: self.may_be_header,
        }
    }

    fn notes(&self) -> Vec<(String, String)> {
        let mut notes = Vec::new();
        for &place in
            self.layout.other_places.iter().take_while(|&&place| place < self.record.fields)
        {
            let text = self.record.cell(place);
            if !text.is_empty()
                && (notes.len() < MAX_NOTES || self.layout.note_place == Some(place))
            {
                let name = self.layout.header[place].chars().take(MAX_NOTE_NAME).collect();
                notes.push((name, text.to_owned()));
            }
        }
        notes
    }
}

/// The wanted cells of one row of a [`Table`](crate::Table).
#[derive(Debug)]
pub struct Row<'a> {
    /// The line where the row starts, as an editor shows it.
    pub line: u64,
    /// The row as it was written.
    pub text: String,
    /// One cell for each wanted column, in the caller's order.
    pub cells: Vec<String>,
    /// The other cells that have text, each with its column's name. Only the first 16 are kept,
    /// and the one in the column `note`.
    pub notes: Vec<(String, String)>,
    /// Whether it is a row only because [`EmptyRows`](crate::EmptyRows) keeps it.
    pub is_empty: bool,
    columns: &'a [Column],
    may_be_header: bool,
}

impl Row<'_> {
    /// Parses the cell of the wanted column at `index`.
    pub fn parse<T: FromStr<Err: Display>>(&self, index: usize) -> Result<T, Error> {
        cell::parse(&self.cells[index]).map_err(|why| self.refuse_cell(index, why))
    }

    /// An error on this row.
    pub fn refuse(&self, why: impl Display) -> Error {
        Fault::Row(why.to_string()).on(self.line)
    }

    fn refuse_cell(&self, index: usize, why: impl Display) -> Error {
        let column = &self.columns[index].name;
        let text = &self.cells[index];
        self.refuse(cell::complaint(column, text, &why.to_string()) + &self.advice())
    }

    /// A hint for the end of an error message. It is empty unless this row may be a header.
    pub fn advice(&self) -> String {
        if !self.may_be_header {
            return String::new();
        }
        let cells = self.cells.iter().map(String::as_str);
        let near =
            self.columns.iter().find_map(|column| near_miss(column, self.columns, cells.clone()));
        let guess =
            near.map(|near| format!("; did you mean `{}`?", shown(&near))).unwrap_or_default();
        format!(" (if this line is a header, it must name {}{guess})", names(self.columns))
    }
}
