//! What `kata status` says.

use rowkata_table::shown;
use serde_json::{Value, json};

use super::light::{evidence, problem};
use super::next::{after_lessons, answer, remark};
use super::rows::wrong_rows_as_json;
use super::style::{counted, first_few, green, next, red};
use crate::model::{NextStep, Practice, Start, Tests};

pub fn as_json(practice: &Practice, tests: &Tests) -> Value {
    let (book, table) = (&practice.book, &practice.table);
    json!({
        "kata": book.kata.name,
        "rules": book.rules.name,
        "start": practice.start(),
        "lesson": table.due_lesson() - 1,
        "lessons": book.kata.lessons.len(),
        "rows": table.rows.len(),
        "wrong_rows": wrong_rows_as_json(table),
        "tests": if problem(&practice.record, tests).is_none() { "green" } else { "red" },
        "problem": problem(&practice.record, tests),
        "todo": table.todos,
    })
}

pub fn as_text(practice: &Practice, tests: &Tests, step: &NextStep) -> String {
    let (kata, table) = (&practice.book.kata, &practice.table);
    let mut text = format!("Kata:   {}, {} rules\n", kata.name, practice.book.rules.name);
    if practice.start() != Start::Legacy {
        text += &format!("Lesson: {} of {}\n", table.due_lesson() - 1, kata.lessons.len());
    }
    text += &format!("Table:  {} in {}", counted(table.rows.len(), "row"), table.name);
    if let wrong @ 1.. = table.wrong_rows().len() {
        text += &format!(", {}", red(format!("{wrong} of them wrong")));
    }
    text +=
        &format!("\nTests:  {}\n", problem(&practice.record, tests).map_or(green("green"), red));
    if table.wrong_rows().is_empty() {
        text += &(evidence(practice, tests) + &remark(practice, step));
    }
    text += &first_few(&table.todos, |todo| format!("TODO:   {}", shown(todo)));
    text + &next(match step {
        _ if table.rows.is_empty() => "`kata next` gives the first rule.".to_owned(),
        NextStep::CorrectTable(_) => {
            "correct the table; `kata grade` names the wrong rows.".to_owned()
        }
        NextStep::GoOn(task) => {
            after_lessons(practice, task).unwrap_or("tidy your code, then `kata next`.").to_owned()
        }
        _ => answer(practice, tests, step).step,
    })
}
