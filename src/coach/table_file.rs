//! A kata's table as a file: its cells, read by the referee, and one more row.

use std::path::{Path, PathBuf};

use rowkata_table::{Column, Comment, Error, Need, Options, Row, Table, read_bytes, shown};

use super::referee::{Referee, Refusal};
use crate::kata::Kata;
use crate::kata::signature::Shape;
use crate::machine::disk;
use crate::programs::wire::{Cells, FAULT, quoted};
use crate::report::{Findings, Stop};

/// A table's bytes, read once as they may come from a pipe, and what messages call it.
pub struct TableFile {
    pub name: String,
    path: PathBuf,
    bytes: Vec<u8>,
}

/// A row whose cells are an input and an answer, each as the kata writes it.
pub struct ReadRow {
    pub line: u64,
    pub input: String,
    pub expected: String,
    pub note: String,
}

pub struct Contents {
    pub rows: Vec<ReadRow>,
    pub bad_lines: Findings,
    /// The learner's list of tests to write.
    pub todos: Vec<String>,
}

impl TableFile {
    pub fn open(path: &Path, name: String) -> Result<Self, Stop> {
        let bytes = read_bytes(path).map_err(|error| Stop::bad(error.in_file(&name)))?;
        Ok(Self { name, path: path.to_owned(), bytes })
    }

    pub fn is_at(&self, path: &Path) -> bool {
        disk::is_same_file(&self.path, path)
    }

    pub fn stop(&self, error: Error) -> Stop {
        Stop::bad(error.in_file(&self.name))
    }

    pub fn table<'a>(&self, columns: &'a [Column]) -> Result<Table<'a>, Error> {
        Table::from_bytes(self.bytes.clone(), columns, Options::default())
    }

    pub fn contents(&self, referee: &Referee) -> Result<Contents, Stop> {
        let columns = columns(&referee.kata);
        let table = self.table(&columns).map_err(|error| self.stop(error))?;
        if has_free_text(&referee.kata) {
            table.refuse_guesses().map_err(|error| self.stop(error))?;
        }
        let todos = table.comments.iter().filter_map(todo).collect();
        let (mut rows, mut bad_lines) = (Vec::new(), Findings::default());
        for row in read_rows(table.rows, referee)? {
            match row {
                Ok(row) => rows.push(row),
                Err(error) => bad_lines.add(|| error.in_file(&self.name)),
            }
        }
        Ok(Contents { rows, bad_lines, todos })
    }

    /// Adds a row, given as a line of cells, and returns it as `FILE:LINE: ROW`.
    pub fn append(&self, kata: &Kata, row: &str, note: &str) -> Result<String, Stop> {
        // The learner may have saved the table since it was read.
        let (file, columns) = (Self::open(&self.path, self.name.clone())?, columns(kata));
        let cells: Vec<String> = Cells::new(row).map(String::from).collect();
        let bytes = file.table(&columns).map_err(|error| self.stop(error))?.with_row(&cells, note);
        // Reading it back finds the row's line, and shows that the file's encoding can hold it.
        let longer = Self { bytes, ..file };
        let table = longer.table(&columns).map_err(|error| self.stop(error))?;
        let Some(Ok(added)) =
            table.rows.last().filter(|last| last.as_ref().is_ok_and(|last| last.cells == cells))
        else {
            let why = "would not read back from this file; save it as CSV UTF-8, with a header";
            return Err(Stop::bad(format!("{}: the row `{}` {why}", self.name, shown(row))));
        };
        disk::replace(&self.path, &longer.bytes)?;
        Ok(format!("{}:{}: {}", self.name, added.line, shown(row)))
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

fn read_rows(
    rows: Vec<Result<Row, Error>>,
    referee: &Referee,
) -> Result<Vec<Result<ReadRow, Error>>, Stop> {
    let rows: Vec<Result<Row, Error>> =
        rows.into_iter().map(|row| row.and_then(on_one_line)).collect();
    let width = referee.kata.signature.columns().len();
    let inputs: Vec<String> = rows.iter().flatten().map(|row| line(&row.cells[..width])).collect();
    let answers: Vec<String> = rows.iter().flatten().map(|row| line(&row.cells[width..])).collect();
    let mut readings =
        referee.read_inputs(&inputs)?.into_iter().zip(referee.read_answers(&answers)?);
    let read_row = |row: Result<Row, Error>| {
        let row = row?;
        let (input, expected) = readings.next().expect("the referee answers each line");
        Ok(ReadRow {
            line: row.line,
            input: input.map_err(|refusal| refuse(&row, &referee.kata, 0, refusal))?,
            expected: expected.map_err(|refusal| refuse(&row, &referee.kata, width, refusal))?,
            note: row.notes.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("; "),
        })
    };
    Ok(rows.into_iter().map(read_row).collect())
}

fn on_one_line(row: Row) -> Result<Row, Error> {
    match row.cells.iter().find(|cell| cell.contains(['\n', '\r', FAULT])) {
        Some(cell) => Err(row.refuse(format!("`{}` has a line break; remove it", shown(cell)))),
        None => Ok(row),
    }
}

fn line(cells: &[String]) -> String {
    cells.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join(",")
}

/// The refusal is of the cells from `first` on.
fn refuse(row: &Row, kata: &Kata, first: usize, refusal: Refusal) -> Error {
    let (why, columns) = (shown(&refusal.why), kata.columns());
    let Some(place) = refusal.place.map(|place| first + place) else {
        return row.refuse(why + &row.advice());
    };
    let (name, shape) = &columns[place];
    let text = match row.cells[place].as_str() {
        "" => "is empty".to_owned(),
        text => format!("has `{}`", shown(text)),
    };
    row.refuse(format!("column `{name}` {text}: {why}{}{}", remedy(shape), row.advice()))
}

/// The errors of Rust's own numbers name no remedy.
fn remedy(shape: &Shape) -> &'static str {
    let (Shape::Value(ty) | Shape::List(ty) | Shape::Array(ty, _)) = shape else { return "" };
    match ty.as_str() {
        "u8" | "u16" | "u32" | "u64" | "u128" | "usize" => {
            "; write a whole number that is in range, in digits alone"
        }
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => {
            "; write a whole number that is in range"
        }
        "f32" | "f64" => "; write a number such as 1.5",
        _ => "",
    }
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
