//! A kata's table as a file: its cells, read by the referee, and one more row.

use std::path::{Path, PathBuf};

use rowkata_format::programs::wire::{BadCell, Cells, FAULT, quoted};
use rowkata_format::{Kata, Shape};
use rowkata_table::{self as reader, Column, Comment, Need, Options, Table, read_bytes, shown};

use super::disk;
use super::referee::Referee;
use crate::model::{Case, GradedTable, Row};
use crate::text::error::{BadLines, Error, Result, bad_cell, line_break};

type Read<T> = std::result::Result<T, reader::Error>;

/// A table's bytes, and what messages call it. They are read once, as they may come from a pipe.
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

    pub fn is_at(&self, path: &Path) -> bool {
        disk::is_same_file(&self.path, path)
    }

    pub fn error(&self, error: reader::Error) -> Error {
        Error::Input(error.in_file(&self.name))
    }

    pub fn table<'a>(&self, columns: &'a [Column]) -> Read<Table<'a>> {
        Table::from_bytes(self.bytes.clone(), columns, Options::default())
    }

    /// Every row, unless one is bad.
    pub fn graded(&self, referee: &Referee) -> Result<GradedTable> {
        let (table, bad_lines) = self.graded_in_part(referee)?;
        bad_lines.refuse(&self.name).map(|()| table)
    }

    /// The rows that can be read, and those that cannot.
    pub fn graded_in_part(&self, referee: &Referee) -> Result<(GradedTable, BadLines)> {
        let columns = columns(referee.kata());
        let table = self.table(&columns).map_err(|error| self.error(error))?;
        if has_free_text(referee.kata()) {
            table.refuse_guesses().map_err(|error| self.error(error))?;
        }
        let (mut sound, mut inputs, mut bad_lines) = (Vec::new(), Vec::new(), BadLines::default());
        for read in read_rows(table.rows, referee)? {
            match read {
                Ok((row, input, expected)) => {
                    sound.push((row, expected));
                    inputs.push(input);
                }
                Err(error) => bad_lines.add(&error, &self.name),
            }
        }
        let mut rows = Vec::new();
        for ((row, expected), ruling) in sound.into_iter().zip(referee.rulings(&inputs)?) {
            let notes: Vec<String> = row.notes.into_iter().map(|(_, text)| text).collect();
            rows.push(Row { line: row.line, expected, note: notes.join("; "), ruling });
        }
        let todos = table.comments.iter().filter_map(todo).collect();
        Ok((GradedTable { name: self.name.clone(), rows, todos }, bad_lines))
    }

    /// Adds a row, and returns its line.
    pub fn append(self, kata: &Kata, case: &Case, note: &str) -> Result<u64> {
        let columns = columns(kata);
        let cells: Vec<String> = Cells::new(&case.row()).map(String::from).collect();
        let bytes = self.table(&columns).map_err(|error| self.error(error))?.with_row(&cells, note);
        // Reading it back finds the row's line, and shows that the file's encoding can hold it.
        let longer = Self { bytes, ..self };
        match longer.table(&columns).map_err(|error| longer.error(error))?.rows.last() {
            Some(Ok(added)) if added.cells == cells => {
                disk::replace(&longer.path, &longer.bytes).map(|()| added.line)
            }
            _ => Err(Error::UnwritableRow { table: longer.name, row: case.row() }),
        }
    }
}

pub fn columns(kata: &Kata) -> Vec<Column> {
    let column = |(name, shape): (String, &Shape)| {
        let need = if shape.may_be_empty() { Need::Cell } else { Need::Value };
        Column { need, ..Column::new(name) }
    };
    kata.columns().into_iter().map(column).collect()
}

/// Text in the wrong encoding is still text, though it is never a number or a card.
fn has_free_text(kata: &Kata) -> bool {
    kata.columns().iter().any(|(_, shape)| match shape {
        Shape::Text => true,
        Shape::Value(ty) | Shape::List(ty) | Shape::Array(ty, _) => ty == "String" || ty == "char",
    })
}

fn todo(comment: &Comment) -> Option<String> {
    let (word, rest) = comment.text.trim().split_at_checked("TODO".len())?;
    let is_todo = word.eq_ignore_ascii_case("TODO") && !rest.starts_with(char::is_alphanumeric);
    is_todo.then(|| rest.trim_start_matches([':', '：']).trim().to_owned())
}

/// Each row with its input and its expected answer, as the kata writes them.
fn read_rows<'a>(
    rows: Vec<Read<reader::Row<'a>>>,
    referee: &Referee,
) -> Result<Vec<Read<(reader::Row<'a>, String, String)>>> {
    let rows: Vec<_> = rows.into_iter().map(|row| row.and_then(on_one_line)).collect();
    let (kata, width) = (referee.kata(), referee.kata().signature.columns().len());
    let inputs: Vec<String> = rows.iter().flatten().map(|row| line(&row.cells[..width])).collect();
    let answers: Vec<String> = rows.iter().flatten().map(|row| line(&row.cells[width..])).collect();
    let mut readings =
        referee.read_inputs(&inputs)?.into_iter().zip(referee.read_answers(&answers)?);
    let read_row = |row: Read<reader::Row<'a>>| {
        let row = row?;
        let (input, expected) = readings.next().expect("the referee answers each line");
        let input = input.map_err(|bad| refuse(&row, kata, 0, bad))?;
        let expected = expected.map_err(|bad| refuse(&row, kata, width, bad))?;
        Ok((row, input, expected))
    };
    Ok(rows.into_iter().map(read_row).collect())
}

fn on_one_line(row: reader::Row) -> Read<reader::Row> {
    match row.cells.iter().find(|cell| cell.contains(['\n', '\r', FAULT])) {
        Some(cell) => Err(row.refuse(line_break(cell))),
        None => Ok(row),
    }
}

fn line(cells: &[String]) -> String {
    cells.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join(",")
}

/// The bad cell's place is counted from the column `first`.
fn refuse(row: &reader::Row, kata: &Kata, first: usize, bad: BadCell) -> reader::Error {
    let why = match bad.place.map(|place| first + place) {
        None => shown(&bad.why),
        Some(place) => {
            let (column, shape) = &kata.columns()[place];
            bad_cell(column, shape, &row.cells[place], &bad.why)
        }
    };
    row.refuse(why + &row.advice())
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
        todo(&Comment { line: 1, text: text.to_owned() })
    }
}
