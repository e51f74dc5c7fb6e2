//! Finds the comments that may be meant as rows, such as `# ?/?,99` in a table of number formats.

use crate::comment::is_todo;
use crate::layout::{Layout, is_number};
use crate::lines::Lines;
use crate::record::Record;
use crate::{BorrowedRow, Comment, Error, Row, Splitter};

/// The comments below the header that have a cell for each wanted column, read as rows.
pub fn commented_rows<'a>(
    comments: &[Comment],
    rows: &[Result<Row, Error>],
    layout: &Layout<'a>,
    splitter: Splitter,
) -> Vec<Row<'a>> {
    if !layout.has_usual_comments {
        return Vec::new();
    }
    // A space after a delimiter suggests prose, unless the table's own rows are written that way.
    let rows_look_like_prose =
        rows.iter().flatten().next().is_some_and(|row| is_spaced(&row.text, layout.delimiter));
    let mut found = Vec::new();
    for comment in comments {
        let is_prose = !rows_look_like_prose && has_spaced_words(comment, layout.delimiter);
        if comment.line < layout.header_line || is_todo(&comment.written) || is_prose {
            continue;
        }
        if let Some(record) = split(comment, splitter)
            && has_the_cells_of_a_row(&record, layout)
        {
            found.push(BorrowedRow { record: &record, layout, may_be_header: false }.to_row());
        }
    }
    found
}

fn is_spaced(line: &str, delimiter: char) -> bool {
    line.split(delimiter).skip(1).any(|piece| piece.starts_with(' '))
}

/// Whether a space and a word follow a delimiter, as in `# first this, then that`.
fn has_spaced_words(comment: &Comment, delimiter: char) -> bool {
    let mut later_pieces = comment.written.split(delimiter).skip(1);
    later_pieces.any(|piece| piece.starts_with(' ') && !is_number(piece))
}

fn split(comment: &Comment, splitter: Splitter) -> Option<Record> {
    let text = comment.written.clone();
    let mut record = Record { line: comment.line, text, ..Record::default() };
    splitter.split(&mut record, &mut Lines::of_text("")).ok()?;
    Some(record)
}

fn has_the_cells_of_a_row(record: &Record, layout: &Layout) -> bool {
    record.fields >= layout.span
        && layout.has_each_value(record)
        && layout.complaint(record).is_none()
}
