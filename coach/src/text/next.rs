//! What `kata next` says.

use rowkata_format::Lesson;
use rowkata_table::shown;

use super::light::problem;
use super::rows::{complaints, lesson_title, placed, quote, why_wrong};
use super::style::{first_few, green, next, red};
use crate::model::{Leap, Practice, Row, Start, Task, Tests, idle_row};

pub const WAIT: &str =
    "Press Enter for the next row. Ctrl-C stops here, and `kata hint` then shows one way.";

pub fn not_ready() -> String {
    format!("No new row.\n{}", next("`kata next`, when you are ready."))
}

fn refusal(practice: &Practice) -> String {
    let gives_rows = practice.start() == Start::Lessons && practice.due_lesson().is_some();
    red(if gives_rows { "No new row:" } else { "Not green:" })
}

pub fn correct_table(practice: &Practice, wrong: &Row) -> String {
    let complaints = complaints(&practice.table);
    if practice.start() == Start::OwnRows {
        let (title, why) = (red("The expected value is wrong."), why_wrong(&practice.book, wrong));
        return format!("{title}\n{complaints}{why}{}", next("correct the row, then `kata next`."));
    }
    let (no, rules) = (refusal(practice), &practice.book.rules.name);
    let step = next("correct the table first, then run `cargo test`.");
    format!("{complaints}{no} the table is wrong under the {rules} rules.\n{step}")
}

pub fn mend(practice: &Practice, tests: &Tests) -> String {
    let summary = problem(tests).unwrap_or_default();
    let step = match practice.start() {
        Start::OwnRows => "mend that, then `kata next`.",
        _ => "make `cargo test` pass; `kata hint` helps.",
    };
    format!("{} {summary}.\n{}", refusal(practice), next(step))
}

pub fn pass(practice: &Practice, row: &Row) -> String {
    let step = next("now make it pass, with the least code; `kata hint` helps.");
    format!("{} is red, and it is the step.\n{step}", quote(&practice.table, row))
}

pub fn leap(practice: &Practice, Leap { row, due, needs }: &Leap) -> String {
    let needs = match needs {
        Some(later) => format!("It needs a later lesson, {}: {}", later.number, later.rule),
        None => "It needs more than the lessons give.".to_owned(),
    };
    let row = quote(&practice.table, row);
    format!("{row} is a leap. {needs}\nDue now is lesson {}: {}\n", due.number, due.rule)
}

pub fn park(practice: &Practice, too_big: &Leap) -> String {
    let step = "keep it for later, by putting `# TODO: ` before it, and write a row for the rule that is due.";
    leap(practice, too_big) + &next(step)
}

/// The verdict, and what to tidy before going on.
pub fn on_green(practice: &Practice) -> String {
    if let Some(row) = idle_row(practice) {
        return format!(
            "{} is green already, so it teaches nothing yet. Keep it if it says something, and look for a row that your code fails.\n",
            quote(&practice.table, row)
        );
    }
    let advice = match practice.refactoring() {
        _ if practice.table.rows.is_empty() => return String::new(),
        _ if practice.start() == Start::Legacy => String::new(),
        Some(refactor) => format!(" Refactor while it is: {refactor}"),
        None => " Before you go on: is there a name to improve, or a repetition to remove?".into(),
    };
    format!("{}{advice}\n", green("Green."))
}

pub fn still_green() -> String {
    green("Still green.") + "\n"
}

/// The rule that a lesson's row shows, which under a twist may be the twist's.
pub fn rule_of<'a>(practice: &'a Practice, lesson: &'a Lesson) -> &'a str {
    if practice.row_of(lesson).is_twisted { &practice.book.rules.rule } else { &lesson.rule }
}

/// A task for which the coach has added this row on this line.
pub fn added(practice: &Practice, task: &Task, line: u64, row: &str) -> String {
    let title = match task {
        Task::Lesson(lesson) => lesson_title(&practice.book, lesson, rule_of(practice, lesson)),
        _ => format!("A row for the twist: {}", practice.book.rules.rule),
    };
    let step =
        "run `cargo test`, and write the least code that passes; if it does already, `kata next`.";
    format!("{title}\n  {}\n{}", placed(&practice.table, line, row), next(step))
}

/// A task for which the learner writes the row.
pub fn asked(practice: &Practice, task: &Task) -> String {
    let (book, table) = (&practice.book, &practice.table);
    let title = match task {
        Task::Lesson(lesson) => lesson_title(book, lesson, &lesson.rule) + "\n",
        Task::Twist(witness) => format!(
            "The twist: {}\nYour table would let code think that {}.\n",
            book.rules.rule, witness.mistake.thinks
        ),
        _ if practice.start() == Start::Legacy => String::new(),
        _ => "That was the last lesson.\n".to_owned(),
    };
    let todos = if practice.start() == Start::OwnRows { &table.todos[..] } else { &[] };
    let todos = first_few(todos, |todo| format!("On your list: {}", shown(todo)));
    let write = format!("add a row for that to {}, then `kata next`.", table.name);
    format!("{title}{todos}{}", next(after_lessons(practice, task).unwrap_or(&write)))
}

/// What to do if the coach has no row left to give.
pub fn after_lessons(practice: &Practice, task: &Task) -> Option<&'static str> {
    Some(match (task, practice.start()) {
        (Task::Lesson(_) | Task::Twist(_), _) => return None,
        (Task::FindRows, Start::Legacy) => {
            "add rows before you touch the code; `kata grade` shows what your table lets through."
        }
        (Task::FindRows, _) => {
            "the remaining rows are yours to find; `kata grade` shows what your table lets through."
        }
        _ if !practice.book.rules.is_standard() => {
            "your table catches every mistake that `kata grade` knows. If `kata check` says Right too, you are done; `kata list` has more."
        }
        (_, Start::Legacy) => {
            "your table catches every mistake that `kata grade` knows. Refactor in small steps, let `kata check` show that nothing changed, then try `kata twist`."
        }
        _ => {
            "your table catches every mistake that `kata grade` knows; run `kata check`, then try `kata twist`."
        }
    })
}
