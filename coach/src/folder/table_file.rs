//! Reads and grades a kata's table file, and appends rows to it.

use std::path::{Path, PathBuf};

use rowkata_format::Kata;
use rowkata_format::programs::wire::Cells;
use rowkata_table::{self as reader, Column, Comment, Need, Options, Reader, Table, read_bytes};

use super::table_rows::{Read, grade_rows};
use crate::disk;
use crate::error::{Error, Result};
use crate::model::{Case, GradedTable};
use crate::referee::Referee;
use crate::text::error::BadLines;

/// A table's bytes, and its name in messages. The bytes are read only once, as they may come from a
/// pipe.
pub struct TableFile {
    pub name: String,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl TableFile {
    pub fn open(path: &Path, name: String) -> Result<Self> {
        let bytes = read_bytes(path).map_err(|error| Error::Input(error.in_file(&name)))?;
        Ok(Self { name, path: path.to_owned(), bytes })
    }

    /// A table that is in no file of its own, such as one from a journal.
    pub fn of_text(text: &str, name: String) -> Self {
        Self { name, path: PathBuf::new(), bytes: text.into() }
    }

    pub fn is_at(&self, path: &Path) -> bool {
        disk::is_same_file(&self.path, path)
    }

    pub fn error(&self, error: reader::Error) -> Error {
        Error::Input(error.in_file(&self.name))
    }

    pub fn table<'a>(&self, columns: &'a [Column]) -> Read<Table<'a>> {
        Table::from_bytes(self.bytes.clone(), columns, Options::default())
    }

    /// Whether the table has a header with these columns. The rows are not checked.
    pub fn has_header(&self, columns: &[Column]) -> bool {
        Reader::new(&self.bytes[..], columns, Options::default()).is_ok_and(|it| it.has_header())
    }

    /// Grades every row. It fails if any row cannot be read.
    pub fn graded(&self, referee: &Referee) -> Result<GradedTable> {
        let (table, bad_lines) = self.graded_in_part(referee)?;
        bad_lines.refuse(&self.name)?;
        Ok(table)
    }

    /// Grades the rows that can be read, and lists those that cannot.
    pub fn graded_in_part(&self, referee: &Referee) -> Result<(GradedTable, BadLines)> {
        let columns = columns(referee.kata());
        let table = self.table(&columns).map_err(|error| self.error(error))?;
        let mut rows = Vec::new();
        let mut bad_lines = BadLines::default();
        for graded in grade_rows(table.rows, referee)? {
            match graded {
                Ok(row) => rows.push(row),
                Err(error) => bad_lines.add(&error, &self.name),
            }
        }
        let todos = table.comments.iter().filter_map(todo).collect();
        let graded = GradedTable { name: self.name.clone(), rows, todos, ..GradedTable::default() };
        Ok((graded, bad_lines))
    }

    /// Adds a row, and returns its line number.
    pub fn append(self, kata: &Kata, case: &Case, note: &str) -> Result<u64> {
        let columns = columns(kata);
        let cells: Vec<String> = Cells::new(&case.row()).map(String::from).collect();
        let bytes = self.table(&columns).map_err(|error| self.error(error))?.with_row(&cells, note);
        let old_length = self.bytes.len();
        // Reading it back finds the row's line, and shows that the file's encoding can hold it.
        let longer = Self { bytes, ..self };
        let read_back = longer.table(&columns).map_err(|error| longer.error(error))?;
        match read_back.rows.last() {
            Some(Ok(added)) if added.cells == cells => {
                disk::append(&longer.path, &longer.bytes[old_length..])?;
                Ok(added.line)
            }
            _ => Err(Error::UnwritableRow { table: longer.name, row: case.row() }),
        }
    }
}

pub fn columns(kata: &Kata) -> Vec<Column> {
    let answer = &kata.signature.answer;
    let width = kata.signature.columns().len();
    let mut columns = Vec::new();
    for (index, (name, shape)) in kata.columns().into_iter().enumerate() {
        let may_be_empty = if index < width { shape.may_be_empty() } else { answer.may_be_empty() };
        let need = if may_be_empty { Need::Cell } else { Need::Value };
        columns.push(Column { need, ..Column::new(name) });
    }
    columns
}

/// The text of a comment such as `# TODO: the ace`, without the `TODO:`.
fn todo(comment: &Comment) -> Option<String> {
    let (word, rest) = comment.text.trim().split_at_checked("TODO".len())?;
    let is_todo = word.eq_ignore_ascii_case("TODO") && !rest.starts_with(char::is_alphanumeric);
    is_todo.then(|| rest.trim_start_matches([':', '：']).trim().to_owned())
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case(" TODO: the ace, at both ends" => Some("the ace, at both ends".to_owned()))]
    #[test_case("todo zero" => Some("zero".to_owned()))]
    #[test_case(" Todos los días" => None)]
    #[test_case(" 見出し" => None)]
    fn a_todo_is_a_comment_that_opens_with_the_word(text: &str) -> Option<String> {
        todo(&Comment { line: 1, text: text.to_owned(), written: format!("#{text}") })
    }
}
