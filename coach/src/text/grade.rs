//! What `kata grade` says.

use clap::ValueEnum;
use rowkata_table::shown;
use serde_json::{Value, json};

use super::rows::{complaint, lines_of_wrong_row, wrong_rows_as_json};
use super::style::{Message, counted, first_few, green, red};
use crate::model::{Grading, Row, Rulebook};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Reveal {
    /// One mistake that gets through, in words
    Mistake,
    /// That, and a row that catches it
    Row,
}

pub fn as_text(
    book: &Rulebook,
    grading: &Grading,
    reveal: Option<Reveal>,
    is_in_folder: bool,
) -> Message {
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
    Message::new(
        format!("{text}{}\n", survivors(grading, reveal)),
        step(grading, reveal, is_in_folder),
    )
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

fn step(grading: &Grading, reveal: Option<Reveal>, is_in_folder: bool) -> &'static str {
    match reveal {
        _ if !grading.table.wrong_rows().is_empty() => "correct the wrong rows, and grade again.",
        _ if grading.is_full() && is_in_folder => {
            "if `kata check` says Right too, you are done with these rules."
        }
        _ if grading.is_full() => "to write the code too, use `kata new`.",
        None => {
            "add a row that you think is missing, and grade again. For a clue, add `--reveal mistake`."
        }
        Some(Reveal::Mistake) => {
            "add a row that it would get wrong, and grade again. To see one, use `--reveal row`."
        }
        Some(Reveal::Row) => "add that row, and grade again.",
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
