//! Where the wanted columns lie in a record, and whether a record is meant as a row.

use crate::column::is_note;
use crate::comment::is_todo;
use crate::record::{Record, tight_pieces};
use crate::{Column, EmptyRows, Need, Options, narrow};

pub struct Layout<'a> {
    pub columns: &'a [Column],
    /// The field that holds each of `columns`.
    pub places: Vec<usize>,
    pub delimiter: char,
    /// The header's cells. It is empty if there is no header.
    pub header: Vec<String>,
    /// The header's line, or 0 if there is no header.
    pub header_line: u64,
    /// The header's other fields.
    pub other_places: Vec<usize>,
    /// The field that the header calls `note`.
    pub note_place: Option<usize>,
    /// The number of fields up to and including the last wanted one. A row may leave off those
    /// after it, such as a note.
    pub span: usize,
    /// The most fields that a row may have, not counting empty ones at its end.
    pub width: usize,
    /// The fewest fields that a row may have: up to the last wanted one that is not optional.
    pub fewest: usize,
    /// Whether the caller has left the comment mark at its default. A line that starts with `#`
    /// may then be either a comment or a row, such as `#N/A,1`.
    pub has_usual_comments: bool,
    empty_rows: EmptyRows,
}

impl<'a> Layout<'a> {
    pub fn new(
        columns: &'a [Column],
        places: Vec<usize>,
        delimiter: char,
        header: Option<&Record>,
        options: Options,
    ) -> Self {
        let header_line = header.map_or(0, |header| header.line);
        let header: Vec<String> = match header {
            Some(header) => header.texts().map(str::to_owned).collect(),
            None => Vec::new(),
        };
        let other_places = (0..header.len()).filter(|place| !places.contains(place)).collect();
        let note_place = header.iter().position(|name| is_note(name));
        let span = places.iter().max().map_or(0, |last| last + 1);
        let width = header.len().max(span);
        let mut fewest = 0;
        for (column, place) in columns.iter().zip(&places) {
            if column.need != Need::Optional {
                fewest = fewest.max(place + 1);
            }
        }
        let has_usual_comments = options.comment.is_none();
        Self {
            columns,
            places,
            delimiter,
            header,
            header_line,
            other_places,
            note_place,
            span,
            width,
            fewest,
            has_usual_comments,
            empty_rows: options.empty_rows,
        }
    }

    pub fn has_header(&self) -> bool {
        !self.header.is_empty()
    }

    /// Whether a record has all that a row needs, or enough of it to be a mistyped row.
    pub fn could_be_row(&self, record: &Record) -> bool {
        (record.fields >= self.span && self.has_each_value(record))
            || 2 * record.filled() > self.columns.len()
    }

    /// Whether a record has text in each column that cannot be empty.
    pub fn has_each_value(&self, record: &Record) -> bool {
        let is_met = |(column, &place): (&Column, &usize)| {
            matches!(column.need, Need::Cell | Need::Optional) || !record.cell(place).is_empty()
        };
        self.columns.iter().zip(&self.places).all(is_met)
    }

    /// Whether a record is not meant as a row. There are four such kinds:
    /// - an empty row;
    /// - no-break spaces alone, in too few cells to be a row;
    /// - a comment that a spreadsheet put in quotes;
    /// - a `#TODO:` that does not have the cells of a row.
    pub fn is_filler(&self, record: &Record) -> bool {
        if record.cells.is_empty() {
            return !self.keeps_empty_row(record);
        }
        if record.is_blank() {
            return record.fields < self.fewest || !self.has_each_value(record);
        }
        if !self.looks_like_a_comment(record) {
            return false;
        }
        let first = record.cell(0);
        if is_todo(first) && record.line_breaks == 0 {
            let is_padded = record.filled() == 1 && !self.could_be_row(record);
            if is_padded || self.complaint(record).is_some() {
                return true;
            }
        }
        first.starts_with("# ")
            && record.has_quotes
            && !self.could_be_row(record)
            && !self.has_a_row_in_a_cell(record)
    }

    fn keeps_empty_row(&self, record: &Record) -> bool {
        let is_blank_line = record.is_empty() && record.fields == 1 && self.width > 1;
        match self.empty_rows {
            EmptyRows::All => !is_blank_line,
            // Quotes show that `"",""` is meant as a row.
            _ if record.has_quotes => self.could_be_row(record),
            EmptyRows::ExceptTrailing => !is_blank_line && record.fields >= self.fewest,
            EmptyRows::None => false,
        }
    }

    pub fn looks_like_a_comment(&self, record: &Record) -> bool {
        self.has_usual_comments && record.cell(0).starts_with('#')
    }

    /// Whether stray quotes hide a row in a header, a title or a comment.
    pub fn has_a_row_in_a_cell(&self, record: &Record) -> bool {
        let mut later_lines = record.texts().flat_map(|cell| cell.lines().skip(1));
        later_lines.any(|line| tight_pieces(line, self.delimiter).count() >= self.span.max(2))
    }

    /// How many cells a comment must have to be mistaken for a row.
    ///
    /// That can happen only if the first column is a note, as in `# of darts,6,11`.
    pub fn cells_in_a_doubtful_comment(&self) -> Option<usize> {
        (self.has_usual_comments && !self.places.contains(&0)).then_some(self.columns.len() + 1)
    }
}

pub fn is_number(cell: &str) -> bool {
    narrow(cell).trim().parse::<f64>().is_ok()
}
