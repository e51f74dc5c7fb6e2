//! Has the referee parse a table's rows, and give a ruling on each.

use rowkata_format::programs::wire::{BadCell, Cells, FAULT, quoted};
use rowkata_format::{Kata, Shape};
use rowkata_table::integers::plain_cell;
use rowkata_table::{self as reader, dash_hint, escape, lost_text, narrow, shown, unescape};

use crate::error::Result;
use crate::model::{Case, Row, Scalar};
use crate::referee::Referee;
use crate::text::error::{ERROR_REMEDY, bad_cell, line_break};
use crate::text::rows::QUOTES;

/// A learner writes this as the expected answer to find out what their code returns.
const QUESTION_MARK: &str = "?";

pub type Read<T> = std::result::Result<T, reader::Error>;

/// A row's input and expected answer in the kata's own spelling, or why they do not parse.
type ParsedRow = std::result::Result<Case, String>;

pub fn grade_rows(rows: Vec<Read<reader::Row>>, referee: &Referee) -> Result<Vec<Read<Row>>> {
    let cells: Vec<&[String]> = rows.iter().flatten().map(|row| &row.cells[..]).collect();
    // `?` is an ordinary answer in a kata that can itself return it.
    let is_mark_special = cells.iter().any(|it| has_question_mark(it, referee.kata()))
        && !can_answer_question_mark(referee)?;
    let parsed = parse_rows(&cells, is_mark_special, referee)?;
    let inputs: Vec<String> = parsed.iter().flatten().map(|case| case.input.clone()).collect();
    let mut parsed = parsed.into_iter();
    let mut rulings = referee.rulings(&inputs)?.into_iter();
    let grade = |row: Read<reader::Row>| {
        let row = row?;
        let advice = advice_on_cells(&row, referee.kata());
        let expected = match parsed.next().expect("the referee reads each row") {
            Ok(case) => case.answer,
            Err(why) => return Err(row.refuse(why + &advice + &row.advice())),
        };
        let ruling = rulings.next().expect("the referee rules on each input");
        let has_question_mark = is_mark_special
            && expected != ruling.case.answer
            && has_question_mark(&row.cells, referee.kata());
        let notes: Vec<String> = row.notes.into_iter().map(|(_, text)| text).collect();
        Ok(Row {
            line: row.line,
            expected,
            note: notes.join("; "),
            advice,
            has_question_mark,
            ruling,
        })
    };
    Ok(rows.into_iter().map(grade).collect())
}

fn parse_rows(
    rows: &[&[String]],
    is_mark_special: bool,
    referee: &Referee,
) -> Result<Vec<ParsedRow>> {
    let kata = referee.kata();
    let width = referee.kata().signature.columns().len();
    let written: Vec<_> = rows.iter().map(|cells| encode_cells(cells, kata)).collect();
    let inputs: Vec<String> = written.iter().flatten().map(|it| it[..width].join(",")).collect();
    let answers: Vec<String> = written.iter().flatten().map(|it| it[width..].join(",")).collect();
    let mut readings =
        referee.read_inputs(&inputs)?.into_iter().zip(referee.read_answers(&answers)?);
    let mut parse = |cells: &[String], written: Vec<String>| {
        let (input, answer) = readings.next().expect("the referee answers each line");
        let input = input.map_err(|bad| complaint(cells, kata, 0, bad))?;
        if is_mark_special && has_question_mark(cells, kata) {
            return Ok(Case { input, answer: written[width..].join(",") });
        }
        Ok(Case { input, answer: answer.map_err(|bad| complaint(cells, kata, width, bad))? })
    };
    let mut parsed = Vec::new();
    for (cells, written) in rows.iter().zip(written) {
        parsed.push(written.and_then(|written| parse(cells, written)));
    }
    Ok(parsed)
}

/// Whether the row has `?` in an answer column.
fn has_question_mark(cells: &[String], kata: &Kata) -> bool {
    cells[kata.signature.columns().len()..].iter().any(|cell| narrow(cell) == QUESTION_MARK)
}

/// Whether `?` is one of the kata's own answers.
fn can_answer_question_mark(referee: &Referee) -> Result<bool> {
    if referee.kata().signature.answer.cells().iter().all(|&it| Scalar::of(it) != Scalar::Text) {
        return Ok(false);
    }
    let rulings = referee.rulings_by(&[], &[], &referee.first_inputs()?)?;
    Ok(rulings
        .iter()
        .any(|it| Cells::new(&it.case.answer).any(|cell| narrow(&cell) == QUESTION_MARK)))
}

/// Writes each cell as the referee expects it. That fails for a cell with a line break, for
/// example, as the referee reads a row from one line.
fn encode_cells(cells: &[String], kata: &Kata) -> std::result::Result<Vec<String>, String> {
    let mut written = Vec::new();
    for (cell, (column, shape)) in cells.iter().zip(kata.columns()) {
        let plain = |text: &str| plain_cell(&column, shape.element().unwrap_or_default(), text);
        let text = if kata.escapes {
            let unescaped = unescape(cell)
                .map_err(|why| reader::cell::complaint(&column, cell, &why.to_string()))?;
            escape(&plain(&unescaped)?)
        } else {
            plain(cell)?
        };
        if text.contains(['\n', '\r', FAULT]) {
            return Err(line_break(cell));
        }
        written.push(quoted(&text));
    }
    Ok(written)
}

/// The message for a cell that the referee cannot parse. `bad.index` counts from the column
/// `first`.
fn complaint(cells: &[String], kata: &Kata, first: usize, bad: BadCell) -> String {
    let Some(index) = bad.index.map(|index| first + index) else { return shown(&bad.why) };
    let (column, shape) = &kata.columns()[index];
    let takes_errors = kata.signature.answer.is_fallible() && *column == kata.answer_columns[0];
    bad_cell(column, shape, &cells[index], &bad.why) + if takes_errors { ERROR_REMEDY } else { "" }
}

/// Guesses at how a row may have been damaged, such as by a character that only looks like a minus
/// sign. They are added to any message that says that the row is wrong.
fn advice_on_cells(row: &reader::Row, Kata { signature, .. }: &Kata) -> String {
    let inputs = row.cells.iter().zip(signature.columns());
    let texts = Vec::from_iter(inputs.filter(|(_, (_, shape))| **shape == Shape::Text));
    // An unquoted comma cuts a text in two, and its second half then looks like a note.
    let may_be_cut = !row.notes.is_empty() && (!texts.is_empty() || signature.answer.is_fallible());
    let lost = texts.iter().find_map(|(cell, _)| lost_text(cell));
    let minus = row.cells.iter().find_map(|cell| dash_hint(cell));
    let cut = if may_be_cut { QUOTES } else { "" };
    minus.unwrap_or_default() + &lost.unwrap_or_default() + cut
}
