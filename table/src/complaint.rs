//! Checks that a record is a well-formed row, and words the error message if it is not.

use crate::column::names;
use crate::error::count_of_fields;
use crate::layout::{Layout, is_number};
use crate::record::{Record, tight_pieces};
use crate::shown;

impl Layout<'_> {
    /// What is wrong with a record as a whole, if anything.
    pub fn complaint(&self, record: &Record) -> Option<String> {
        if record.has_text_after_quote {
            Some(format!(
                "`{}` has text after a closing quote; quote the whole cell, \
                 and double the quotes in it",
                shown(&record.text)
            ))
        } else if record.text.starts_with("# ") && self.cells_in_a_doubtful_comment().is_some() {
            let row = shown(&record.text);
            Some(format!("`{row}` could be a comment or a row; remove the `# `, or the cells"))
        } else if record.fields < self.span {
            self.missing_cells(record)
        } else if record.cells.len() > self.width {
            self.extra_cells(record)
        } else {
            self.hidden_row(record)
        }
    }

    fn missing_cells(&self, record: &Record) -> Option<String> {
        // `#note` is probably a comment that lacks its space. So it must not be accepted as a row
        // that leaves off its optional cells.
        let (needed, remedy) = if self.looks_like_a_comment(record) {
            (self.span, "start a comment with `# `")
        } else {
            (self.fewest, "add the missing cells")
        };
        let Some(missing) =
            self.places.iter().position(|place| (record.fields..needed).contains(place))
        else {
            return self.hidden_row(record);
        };
        Some(format!(
            "`{}` has {} where {needed} are needed, so none is left for column `{}`; {remedy} ({})",
            shown(&record.text),
            count_of_fields(record.fields),
            shown(&self.columns[missing].name),
            names(self.columns)
        ))
    }

    fn extra_cells(&self, record: &Record) -> Option<String> {
        let extra = (self.width..record.cells.len())
            .find(|&place| !record.cell(place).trim().is_empty())?;
        Some(format!(
            "`{}` has {} where the table has {}: column {} has `{}`; remove it, \
             name it in a header, or put quotes around a cell that holds {:?}",
            shown(&record.text),
            count_of_fields(record.cells.len()),
            self.width,
            extra + 1,
            shown(record.cell(extra)),
            self.delimiter
        ))
    }

    /// Two stray quotes in notes make valid CSV, in which the rows between them are one long note.
    fn hidden_row(&self, record: &Record) -> Option<String> {
        let hides_a_row = record.line_breaks > 0
            && self.places.iter().all(|&place| !record.cell(place).contains('\n'))
            && record.text.lines().filter(|line| self.is_like_row(line, record)).count() > 1;
        hides_a_row.then(|| {
            format!(
                "a quote in `{}` runs on over what looks like another row; close it on this line",
                shown(record.first_line())
            )
        })
    }

    /// Whether one line of a record looks like a row by itself. It does if it has enough cells to
    /// reach a note after the wanted columns, or if its cells resemble those of `row`.
    fn is_like_row(&self, line: &str, row: &Record) -> bool {
        let pieces: Vec<&str> =
            line.split(self.delimiter).map(|piece| piece.trim_matches([' ', '"'])).collect();
        let is_alike = |&place: &usize| {
            pieces.get(place).is_some_and(|piece| are_alike(piece, row.cell(place)))
        };
        tight_pieces(line, self.delimiter).count() >= self.width.min(self.span + 1)
            || (self.span > 1 && self.places.iter().all(is_alike))
    }
}

fn are_alike(one: &str, other: &str) -> bool {
    is_number(one) == is_number(other) && one.contains(' ') == other.contains(' ')
}
