//! What `kata next` says.

use rowkata_format::Lesson;
use rowkata_table::shown;

use super::light::{evidence, problem, tester};
use super::rows::{complaints, lesson_title, placed, quote, why_wrong};
use super::style::{Message, first_few, green, next, red};
use crate::model::{NextStep, Practice, Row, Start, Task, Tests, TooBig, idle_row};

pub const WAIT: &str =
    "Press Enter for the next row. Ctrl-C stops here, and `kata hint` then shows one way.";

pub fn not_ready() -> String {
    format!("No new row.\n{}", next("`kata next`, when you are ready."))
}

/// What a light means, and the step to take. It adds no row.
pub fn answer(practice: &Practice, tests: &Tests, step: &NextStep) -> Message {
    let advice = match step {
        NextStep::CorrectTable(wrong) => return correct_table(practice, wrong),
        NextStep::GoOn(task) => return asked(practice, tests, task).after(&on_green(practice)),
        NextStep::Mend => return mend(practice, tests),
        NextStep::Undo(_) => "undo that change, and take a smaller step.",
        NextStep::Pass { .. } => "now make it pass, with the least code; `kata hint` helps.",
        NextStep::Park(..) => PARK,
    };
    Message::new(evidence(practice, tests) + &remark(practice, step), advice)
}

fn mend(practice: &Practice, tests: &Tests) -> Message {
    let problem = problem(&practice.record, tests).unwrap_or_default();
    let body = format!("{}{} {problem}.\n", evidence(practice, tests), refusal(practice));
    Message::new(body, format!("make {} pass; `kata hint` helps.", tester(&practice.record)))
}

const PARK: &str = "keep it for later, by putting `# TODO: ` before it, and write a smaller row. If there is none, make this one pass.";

/// What the coach makes of the red rows. It is empty if there is nothing to remark.
pub fn remark(practice: &Practice, step: &NextStep) -> String {
    let quoted = |row: &Row| quote(&practice.table, row);
    match step {
        NextStep::Undo(rows) => {
            let (these, them) =
                if rows.len() == 1 { ("This row was", "it") } else { ("These rows were", "them") };
            let rows = first_few(rows, |row| format!("  {}", quoted(row)));
            format!(
                "{} A change of the code has broken {them}:\n{rows}",
                red(format!("{these} green."))
            )
        }
        NextStep::Pass { row, skipped } => {
            let choice = skipped
                .map(|due| format!("The order is yours. The lessons would go to {}", due_now(due)));
            format!(
                "{} is red, and it is the step to take.\n{}",
                quoted(row),
                choice.unwrap_or_default()
            )
        }
        NextStep::Park(row, TooBig::ManyRules { mistakes, due }) => {
            let due = due.map(|due| format!("Due now is {}", due_now(due))).unwrap_or_default();
            format!(
                "{} is too big a step. It is the first row to test {mistakes} things at once.\n{due}",
                quoted(row)
            )
        }
        NextStep::Park(row, TooBig::LongRed) => {
            format!(
                "{} has been red for a long time. You could park it, and come back to it later.\n",
                quoted(row)
            )
        }
        _ => String::new(),
    }
}

fn due_now(lesson: &Lesson) -> String {
    format!("lesson {}: {}\n", lesson.number, lesson.rule)
}

fn refusal(practice: &Practice) -> String {
    let gives_rows = practice.start() == Start::Lessons && practice.due_lesson().is_some();
    red(if gives_rows { "No new row:" } else { "Not green:" })
}

fn correct_table(practice: &Practice, wrong: &Row) -> Message {
    let complaints = complaints(&practice.table);
    if practice.start() == Start::OwnRows {
        let (title, why) = (red("The expected value is wrong."), why_wrong(&practice.book, wrong));
        return Message::new(
            format!("{title}\n{complaints}{why}"),
            "correct the row, then `kata next`.",
        );
    }
    let (no, rules) = (refusal(practice), &practice.book.rules.name);
    let step = format!("correct the table first, then run {}.", tester(&practice.record));
    Message::new(format!("{complaints}{no} the table is wrong under the {rules} rules.\n"), step)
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
        Some(refactor) => format!(" Time to refactor. {refactor}"),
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
pub fn added(practice: &Practice, tests: &Tests, task: &Task, line: u64, row: &str) -> Message {
    let title = match task {
        Task::Lesson(lesson) => lesson_title(&practice.book, lesson, rule_of(practice, lesson)),
        _ => format!("A row for the twist: {}", practice.book.rules.rule),
    };
    let body = format!("{title}\n  {}\n", placed(&practice.table, line, row));
    if *tests == (Tests::Green { is_ahead: true }) {
        return Message::new(
            body + "Your code does that already, and this row pins it.\n",
            "`kata next`.",
        );
    }
    Message::new(
        body,
        format!("run {}, and write the least code that passes.", tester(&practice.record)),
    )
}

/// A task for which the learner writes the row.
pub fn asked(practice: &Practice, tests: &Tests, task: &Task) -> Message {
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
    let (ahead, row) = match tests {
        Tests::Green { is_ahead: true } => (
            "Your code does that already, at least for the lesson's own row.\n",
            "a row that pins it",
        ),
        _ => ("", "a row for that"),
    };
    let write = format!("add {row} to {}, then `kata next`.", table.name);
    Message::new(format!("{title}{ahead}{todos}"), after_lessons(practice, task).unwrap_or(&write))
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
