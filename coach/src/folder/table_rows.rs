//! Has the referee read a table's rows, and rule on them.

use rowkata_format::programs::wire::{BadCell, Cells, FAULT, quoted};
use rowkata_format::{Kata, Shape};
use rowkata_table::integers::plain_cell;
use rowkata_table::{self as reader, escape, dash_hint, lost_text, narrow, shown, unescape};

use crate::error::Result;
use crate::model::{Case, Row, Scalar};
use crate::referee::Referee;
use crate::text::error::{ERROR_REMEDY, bad_cell, line_break};
use crate::text::rows::QUOTES;

/// The answer of a row that asks the code.
const QUESTION: &str = "?";

pub type Read<T> = std::result::Result<T, reader::Error>;

/// A row's input and its expected answer as the kata writes them, or why it has none.
type Stated = std::result::Result<Case, String>;

pub fn grade_rows(rows: Vec<Read<reader::Row>>, referee: &Referee) -> Result<Vec<Read<Row>>> {
    let cells: Vec<&[String]> = rows.iter().flatten().map(|row| &row.cells[..]).collect();
    let takes_questions =
        cells.iter().any(|it| asks(it, referee.kata())) && !answers_with_question(referee)?;
    let stated = read_cells(&cells, takes_questions, referee)?;
    let inputs: Vec<String> = stated.iter().flatten().map(|case| case.input.clone()).collect();
    let mut stated = stated.into_iter();
    let mut rulings = referee.rulings(&inputs)?.into_iter();
    let grade = |row: Read<reader::Row>| {
        let row = row?;
        let doubts = doubts(&row, referee.kata());
        let expected = match stated.next().expect("the referee reads each row") {
            Ok(case) => case.answer,
            Err(why) => return Err(row.refuse(why + &doubts + &row.advice())),
        };
        let ruling = rulings.next().expect("the referee rules on each input");
        let is_question =
            takes_questions && expected != ruling.case.answer && asks(&row.cells, referee.kata());
        let notes: Vec<String> = row.notes.into_iter().map(|(_, text)| text).collect();
        Ok(Row { line: row.line, expected, note: notes.join("; "), doubts, is_question, ruling })
    };
    Ok(rows.into_iter().map(grade).collect())
}

fn read_cells(rows: &[&[String]], takes_questions: bool, referee: &Referee) -> Result<Vec<Stated>> {
    let kata = referee.kata();
    let width = referee.kata().signature.columns().len();
    let written: Vec<_> = rows.iter().map(|cells| on_one_line(cells, kata)).collect();
    let inputs: Vec<String> = written.iter().flatten().map(|it| it[..width].join(",")).collect();
    let answers: Vec<String> = written.iter().flatten().map(|it| it[width..].join(",")).collect();
    let mut readings =
        referee.read_inputs(&inputs)?.into_iter().zip(referee.read_answers(&answers)?);
    let stated = |(written, cells): (std::result::Result<_, String>, &&[String])| {
        let written: Vec<String> = written?;
        let (input, answer) = readings.next().expect("the referee answers each line");
        let input = input.map_err(|bad| complaint(cells, kata, 0, bad))?;
        if takes_questions && asks(cells, kata) {
            return Ok(Case { input, answer: written[width..].join(",") });
        }
        Ok(Case { input, answer: answer.map_err(|bad| complaint(cells, kata, width, bad))? })
    };
    Ok(written.into_iter().zip(rows).map(stated).collect())
}

fn asks(cells: &[String], kata: &Kata) -> bool {
    cells[kata.signature.columns().len()..].iter().any(|cell| narrow(cell) == QUESTION)
}

/// Whether `?` is one of the kata's own answers.
fn answers_with_question(referee: &Referee) -> Result<bool> {
    if referee.kata().signature.answer.cells().iter().all(|&it| Scalar::of(it) != Scalar::Text) {
        return Ok(false);
    }
    let rulings = referee.rulings_by(&[], &[], &referee.first_inputs()?)?;
    Ok(rulings.iter().any(|it| Cells::new(&it.case.answer).any(|cell| narrow(&cell) == QUESTION)))
}

/// Each cell as the referee takes it, or why one cannot be written so.
fn on_one_line(cells: &[String], kata: &Kata) -> std::result::Result<Vec<String>, String> {
    let mut written = Vec::new();
    for (cell, (column, shape)) in cells.iter().zip(kata.columns()) {
        let plain = |text: &str| plain_cell(&column, shape.element().unwrap_or_default(), text);
        let text = match kata.escapes.then(|| unescape(cell)) {
            None => plain(cell)?,
            Some(Ok(text)) => escape(&plain(&text)?),
            Some(Err(why)) => return Err(reader::cell::complaint(&column, cell, &why.to_string())),
        };
        if text.contains(['\n', '\r', FAULT]) {
            return Err(line_break(cell));
        }
        written.push(quoted(&text));
    }
    Ok(written)
}

/// The bad cell's index is counted from the column `first`.
fn complaint(cells: &[String], kata: &Kata, first: usize, bad: BadCell) -> String {
    let Some(index) = bad.index.map(|index| first + index) else { return shown(&bad.why) };
    let (column, shape) = &kata.columns()[index];
    let takes_errors = kata.signature.answer.is_fallible() && *column == kata.answer_columns[0];
    bad_cell(column, shape, &cells[index], &bad.why) + if takes_errors { ERROR_REMEDY } else { "" }
}

/// What may have happened to a row, for a message that finds fault with it.
fn doubts(row: &reader::Row, Kata { signature, .. }: &Kata) -> String {
    let inputs = row.cells.iter().zip(signature.columns());
    let texts = Vec::from_iter(inputs.filter(|(_, (_, shape))| **shape == Shape::Text));
    // Its note may be the end of a text that the delimiter has cut in two.
    let may_be_cut = !row.notes.is_empty() && (!texts.is_empty() || signature.answer.is_fallible());
    let lost = texts.iter().find_map(|(cell, _)| lost_text(cell));
    let minus = row.cells.iter().find_map(|cell| dash_hint(cell));
    [minus, lost, may_be_cut.then(|| QUOTES.to_owned())].into_iter().flatten().collect()
}
