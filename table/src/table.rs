//! A table that is held whole in memory, and to which a row can be added.

use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use crate::commented_rows::commented_rows;
use crate::layout::Layout;
use crate::split::is_space;
use crate::{
    Column, Comment, EmptyRows, Error, Fault, MAX_ROWS, MAX_TABLE_BYTES, Options, Reader, Row,
    encoding, open,
};

const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A file's bytes, or enough of them to show that it is over the limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    open(path)?.take(MAX_TABLE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A cell as it is written, with a space before it if it starts like a formula.
///
/// A spreadsheet then takes it for text, and the reader drops the space. It would keep one inside
/// quotes, so a quoted cell stays as it is.
pub fn guarded(cell: &str) -> String {
    let is_number = cell.strip_prefix('-').is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit()) && rest.parse::<f64>().is_ok()
    });
    let is_formula = cell.starts_with(FORMULA_SIGNS) && cell.len() > 1 && !is_number;
    if is_formula { format!(" {cell}") } else { cell.to_owned() }
}

/// Every row of a table, and how its file is written.
pub struct Table<'a> {
    /// Each row, or its own fault. The list is empty for a table that has only a header.
    pub rows: Vec<Result<Row<'a>, Error>>,
    /// Every comment line, from top to bottom.
    pub comments: Vec<Comment>,
    /// The comments that could as well be rows whose first cell starts with `#`, read as such.
    /// There are none if [`Options::comment`] says what a comment is.
    pub commented_rows: Vec<Row<'a>>,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    has_bad_bytes: bool,
    layout: Layout<'a>,
    line_end: &'static str,
    unfinished: bool,
}

impl<'a> Table<'a> {
    /// Reads the table in a file.
    pub fn read(path: &Path, columns: &'a [Column], options: Options) -> Result<Self, Error> {
        Self::from_bytes(read_bytes(path)?, columns, options)
    }

    /// Reads the table in a file's bytes.
    pub fn from_bytes(
        bytes: Vec<u8>,
        columns: &'a [Column],
        options: Options,
    ) -> Result<Self, Error> {
        let mut reader = Reader::with_comments(&bytes[..], columns, options, Some(Vec::new()))?;
        if bytes.len() > MAX_TABLE_BYTES {
            return Err(Fault::LargeTable.into());
        }
        let rows = read_rows(&mut reader, options)?;
        let comments = reader.records.comments.take().unwrap_or_default();
        let commented_rows =
            commented_rows(&comments, &rows, &reader.layout, reader.records.splitter);
        let lines = &reader.records.lines;
        Ok(Self {
            rows,
            comments,
            commented_rows,
            encoding: lines.decoder.encoding(),
            has_bad_bytes: lines.decoder.has_bad_bytes,
            line_end: lines.line_end,
            unfinished: lines.unfinished,
            layout: reader.into_layout(),
            bytes,
        })
    }

    /// Whether a header names the wanted columns.
    pub fn has_header(&self) -> bool {
        self.layout.has_header()
    }

    /// The character between its cells.
    pub fn delimiter(&self) -> char {
        self.layout.delimiter
    }

    /// The field of a row, from 0, that holds each wanted column.
    pub fn places(&self) -> &[usize] {
        &self.layout.places
    }

    /// Fails if there are no rows, as such a table proves nothing.
    pub fn refuse_empty(&self) -> Result<(), Error> {
        if self.rows.is_empty() { Err(Fault::NoRows.into()) } else { Ok(()) }
    }

    /// The file's bytes with one more row, written as the file writes its own.
    ///
    /// `cells` has one text for each wanted column. `note` goes in the column `note`, if any.
    ///
    /// If the file has bytes that do not decode, its real encoding is unknown, and only ASCII is
    /// safe to add. Any other character is then written as `?`.
    pub fn with_row(&self, cells: &[String], note: &str) -> Vec<u8> {
        let mut fields = vec![String::new(); self.layout.width];
        if let Some(place) = self.layout.note_place {
            // A spreadsheet would run a note that starts like a formula.
            let guard = if note.trim_start().starts_with(FORMULA_SIGNS) { "'" } else { "" };
            fields[place] = self.quoted(&format!("{guard}{note}"));
        }
        for (&place, cell) in self.layout.places.iter().zip(cells) {
            fields[place] = self.quoted(cell);
        }
        let before = if self.unfinished { self.line_end } else { "" };
        let mut row =
            format!("{before}{}{}", fields.join(&self.layout.delimiter.to_string()), self.line_end);
        if self.has_bad_bytes {
            row = row.replace(|c: char| !c.is_ascii(), "?");
        }
        [&self.bytes[..], &encoding::encode(&row, self.encoding)].concat()
    }

    fn quoted(&self, cell: &str) -> String {
        if cell.contains([self.layout.delimiter, '"', '\n', '\r'])
            || cell.starts_with('#')
            || cell != cell.trim_matches(is_space)
        {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else if self.layout.delimiter == ' ' {
            cell.to_owned()
        } else {
            guarded(cell)
        }
    }
}

fn read_rows<'a>(
    reader: &mut Reader<'_, 'a>,
    options: Options,
) -> Result<Vec<Result<Row<'a>, Error>>, Error> {
    let has_header = reader.layout.has_header();
    let limit = options.max_rows.unwrap_or(MAX_ROWS);
    let drops_trailing = options.empty_rows == EmptyRows::ExceptTrailing;
    let mut rows = Vec::new();
    // The number of rows, not counting empty ones that may turn out to be at the table's end.
    let mut kept = 0;
    while let Some(row) = reader.next_row() {
        match row.map(|row| row.to_row()) {
            Err(Error { fault: Fault::NoRows, .. }) if has_header => {}
            Err(error) if !error.fault.is_of_one_row() => return Err(error),
            Ok(row) if row.is_empty && drops_trailing => {
                if rows.len() < limit {
                    rows.push(Ok(row));
                }
            }
            _ if rows.len() == limit => return Err(Fault::ManyRows { limit }.into()),
            row => {
                rows.push(row);
                kept = rows.len();
            }
        }
    }
    rows.truncate(kept);
    Ok(rows)
}
