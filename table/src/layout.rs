//! Where the wanted columns lie in a record, and whether a record is a sound row.

use crate::column::names;
use crate::comment::is_todo;
use crate::error::count_of_fields;
use crate::record::{Record, tight_pieces};
use crate::{Column, Need, narrow, shown};

pub struct Layout<'a> {
    pub columns: &'a [Column],
    /// The field that holds each of `columns`.
    pub places: Vec<usize>,
    pub delimiter: char,
    /// The header's cells and line: none and 0 if there is no header.
    pub header: Vec<String>,
    pub header_line: u64,
    /// The header's other fields.
    pub other_places: Vec<usize>,
    /// How many fields reach the last wanted one. Those after it, such as a note, may be left off.
    pub span: usize,
    /// The most fields with text in a row.
    pub width: usize,
}

impl<'a> Layout<'a> {
    pub fn new(
        columns: &'a [Column],
        places: Vec<usize>,
        delimiter: char,
        header: Option<&Record>,
    ) -> Self {
        let header_line = header.map_or(0, |header| header.line);
        let header: Vec<String> =
            header.into_iter().flat_map(Record::texts).map(str::to_owned).collect();
        let other_places = (0..header.len()).filter(|place| !places.contains(place)).collect();
        let span = places.iter().max().map_or(0, |last| last + 1);
        let width = header.len().max(span);
        Self { columns, places, delimiter, header, header_line, other_places, span, width }
    }

    pub fn has_header(&self) -> bool {
        !self.header.is_empty()
    }

    /// Whether a record has all that a row needs, or enough of it to be a mistyped row.
    pub fn could_be_row(&self, record: &Record) -> bool {
        let is_met = |(column, &place): (&Column, &usize)| {
            column.need == Need::Cell || !record.cell(place).is_empty()
        };
        let complete =
            record.fields >= self.span && self.columns.iter().zip(&self.places).all(is_met);
        complete || 2 * record.filled() > self.columns.len()
    }

    /// Whether a record is an empty row, a comment that a spreadsheet put in quotes, or a `#TODO:`
    /// that does not have the cells of a row.
    pub fn is_filler(&self, record: &Record) -> bool {
        let first = record.cell(0);
        if !record.cells.is_empty() && !first.starts_with('#') {
            return false;
        }
        if is_todo(first) && !record.has_line_breaks {
            let is_padded = record.filled() == 1 && !self.could_be_row(record);
            if is_padded || self.complaint(record).is_some() {
                return true;
            }
        }
        (record.cells.is_empty() || first.starts_with("# "))
            && record.has_quotes
            && !self.could_be_row(record)
            && !self.has_a_row_in_a_cell(record)
    }

    /// What is wrong with a record as a whole, if anything.
    pub fn complaint(&self, record: &Record) -> Option<String> {
        let row = || shown(&record.text);
        if record.has_text_after_quote {
            Some(format!(
                "`{}` has text after a closing quote; quote the whole cell, and double the quotes in it",
                row()
            ))
        } else if record.text.starts_with("# ") && !self.places.contains(&0) {
            Some(format!("`{}` could be a comment or a row; remove the `# `, or the cells", row()))
        } else if record.fields < self.span {
            let missing = self.places.iter().position(|&place| place >= record.fields)?;
            let remedy = if record.cell(0).starts_with('#') {
                "start a comment with `# `"
            } else {
                "add the missing cells"
            };
            Some(format!(
                "`{}` has {} where {} are needed, so none is left for column `{}`; {remedy} ({})",
                row(),
                count_of_fields(record.fields),
                self.span,
                self.columns[missing].name,
                names(self.columns)
            ))
        } else if record.cells.len() > self.width {
            let extra =
                (self.width..record.cells.len()).find(|&place| !record.cell(place).is_empty())?;
            Some(format!(
                "`{}` has {} where the table has {}: column {} has `{}`; remove it, name it in a header, \
                 or put quotes around a cell that holds {:?}",
                row(),
                count_of_fields(record.cells.len()),
                self.width,
                extra + 1,
                shown(record.cell(extra)),
                self.delimiter
            ))
        } else if self.hides_a_row(record) {
            Some(format!(
                "a quote in `{}` runs on over what looks like another row; close it on this line",
                shown(record.first_line())
            ))
        } else {
            None
        }
    }

    /// Two stray quotes in notes make valid CSV, in which the rows between them are one long note.
    fn hides_a_row(&self, record: &Record) -> bool {
        let shape = |cell: &str| (is_number(cell), cell.contains(' '));
        let is_like_row = |line: &&str| {
            let pieces: Vec<&str> =
                line.split(self.delimiter).map(|piece| piece.trim_matches([' ', '"'])).collect();
            let is_alike = |&place: &usize| {
                pieces.get(place).is_some_and(|piece| shape(piece) == shape(record.cell(place)))
            };
            // The lines that hold the two quotes both reach as far as a note.
            tight_pieces(line, self.delimiter).count() >= self.width.min(self.span + 1)
                || (self.span > 1 && self.places.iter().all(is_alike))
        };
        record.has_line_breaks
            && self.places.iter().all(|&place| !record.cell(place).contains('\n'))
            && record.text.lines().filter(is_like_row).count() > 1
    }

    /// The same for a header, a title or a comment, which have no row to compare with.
    pub fn has_a_row_in_a_cell(&self, record: &Record) -> bool {
        let mut later_lines = record.texts().flat_map(|cell| cell.lines().skip(1));
        later_lines.any(|line| tight_pieces(line, self.delimiter).count() >= self.span.max(2))
    }

    /// If the first column is a note, a line that opens with `# ` and has this many cells may be a row.
    pub fn cells_in_a_doubtful_comment(&self) -> Option<usize> {
        (!self.places.contains(&0)).then_some(self.columns.len() + 1)
    }
}

pub fn is_number(cell: &str) -> bool {
    narrow(cell).parse::<f64>().is_ok()
}
