//! What `kata grade` says.

use clap::ValueEnum;
use rowkata_table::shown;
use serde_json::{Value, json};

use super::rows::{complaint, lines_of_wrong_row, quote, wrong_rows_as_json};
use super::style::{Message, counted, first_few, green, red};
use super::voice::{GRADE_AGAIN, REVEAL_MISTAKE, REVEAL_ROW};
use crate::model::{Grading, Row, Rulebook};

pub const WRITE_CODE: &str = "to write the code too, use `kata new`.";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Reveal {
    /// One mistake that gets through, in words
    Mistake,
    /// That, and a row that catches it
    Row,
}

/// `next` is for a table that catches every mistake.
pub fn as_text(book: &Rulebook, grading: &Grading, reveal: Option<Reveal>, next: &str) -> Message {
    let (table, kata, rules) = (&grading.table, &book.kata.name, &book.rules.name);
    let rows = counted(table.rows.len(), "row");
    let mut text = format!("{}: {rows} of {kata}, under the {rules} rules.\n", table.name);
    if let wrong @ 1.. = table.wrong_rows().len() {
        let count = red(format!("{}.", counted(wrong, "wrong row")));
        let with_lines = |wrong: &&Row| {
            let text = complaint(table, wrong) + "\n" + &lines_of_wrong_row(&book.kata, wrong);
            text.trim_end().to_owned()
        };
        text += &format!("{count} A wrong row catches nothing.\n");
        text += &first_few(&table.wrong_rows(), with_lines);
    }
    text +=
        &first_few(&table.questions(), |row| format!("{} has no answer yet.", quote(table, row)));
    let next = if grading.is_full() { next.to_owned() } else { advice(grading, reveal) };
    Message::new(format!("{text}{}\n", survivors(grading, reveal)), next)
}

fn survivors(grading: &Grading, reveal: Option<Reveal>) -> String {
    let (count, total) = (grading.survivors.len(), grading.mistakes);
    let first = match grading.survivors.first() {
        Some(first) => first,
        None if total == 1 => return green("The wrong solution is caught."),
        None => return green(format!("All {total} wrong solutions are caught.")),
    };
    let verb = if count == 1 { "gets" } else { "get" };
    let mut text = red(format!("{count} of {} {verb} through.", counted(total, "wrong solution")));
    if reveal.is_some() {
        text += &format!("\nOne thinks that {}.", first.mistake.thinks);
    }
    if reveal == Some(Reveal::Row) {
        text += &format!("\nIt {} for this row:\n  {}", first.reply, shown(&first.case.row()));
    }
    text
}

fn advice(grading: &Grading, reveal: Option<Reveal>) -> String {
    match reveal {
        _ if !grading.table.rows.iter().all(Row::is_right) => {
            format!("give those rows their right answers, and {GRADE_AGAIN}.")
        }
        None => format!(
            "add a row that you think is missing, and {GRADE_AGAIN}. For a clue, {REVEAL_MISTAKE}."
        ),
        Some(Reveal::Mistake) => format!(
            "add a row that it would get wrong, and {GRADE_AGAIN}. To see one, {REVEAL_ROW}."
        ),
        Some(Reveal::Row) => format!("add that row, and {GRADE_AGAIN}."),
    }
}

pub fn as_json(book: &Rulebook, grading: &Grading, reveal: Option<Reveal>) -> Value {
    let revealed = grading.survivors.first().filter(|_| reveal.is_some());
    json!({
        "kata": book.kata.name,
        "rules": book.rules.name,
        "passed": grading.is_full(),
        "rows": grading.table.rows.len(),
        "wrong_rows": wrong_rows_as_json(&grading.table),
        "mistakes": grading.mistakes,
        "let_through": grading.survivors.len(),
        "mistake": revealed.map(|witness| &witness.mistake.thinks),
        "row": revealed.filter(|_| reveal == Some(Reveal::Row)).map(|witness| witness.case.row()),
    })
}
