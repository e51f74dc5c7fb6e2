//! What `kata status` says.

use rowkata_table::shown;
use serde_json::{Value, json};

use super::light::{headline, problem};
use super::named_tests::wrong_tests_as_json;
use super::next::report;
use super::rows::wrong_rows_as_json;
use super::strip::{strip, word};
use super::style::{counted, first_few};
use crate::model::{NextStep, Practice, Start, next_step};

pub fn as_json(practice: &Practice) -> Value {
    let book = &practice.book;
    let table = &practice.table;
    let tests = &practice.tests;
    json!({
        "kata": book.kata.name,
        "rules": book.rules.name,
        "start": practice.start(),
        "lesson": table.next_lesson() - 1,
        "lessons": book.kata.lessons.len(),
        "rows": table.rows.len(),
        "wrong_rows": wrong_rows_as_json(table),
        "tests": if tests.all_pass() { "green" } else { "red" },
        "problem": problem(practice),
        "todo": table.todos,
        "light": practice.light(),
        "own_tests": tests.own.light().map_or("none", word),
        "own_tests_run": tests.own.ran().len(),
        "failed_test": tests.failed_test().and_then(|failed| failed.name.as_ref()),
        "wrong_tests": wrong_tests_as_json(practice.wrong_tests()),
        "failing_input": failing_input(practice),
        "done": next_step(practice) == NextStep::Done,
    })
}

fn failing_input(practice: &Practice) -> Option<&str> {
    match next_step(practice) {
        NextStep::FixInput(failure) => Some(&failure.case.input),
        _ => None,
    }
}

pub fn as_text(practice: &Practice) -> String {
    let kata = &practice.book.kata;
    let table = &practice.table;
    let light = practice.light();
    let mut text = format!("Kata:   {}, {} rules\n", kata.name, practice.book.rules.name);
    if !practice.book.rules.is_standard() {
        text += &format!("Twist:  {}\n", practice.book.rules.rule);
    }
    if next_step(practice) == NextStep::Done {
        text += "Lesson: done\n";
    } else if practice.start() != Start::Legacy {
        let covered = table.covered_lessons().len();
        text += &format!("Lesson: {covered} of {} covered\n", kata.lessons.len());
    }
    text += &format!("Table:  {} in {}\n", counted(table.rows.len(), "row"), table.name);
    text += &first_few(&table.todos, |todo| format!("TODO:   {}", shown(todo)));
    text += &format!("Light:  {} {}: {}\n", strip(&[light], 1), word(light), headline(practice));
    report(practice).after(&text).to_string()
}
