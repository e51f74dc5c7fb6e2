//! What a light means, and the step to take. `next`, `status` and `watch` all say this.

use rowkata_format::Lesson;
use rowkata_table::shown;

use super::keys::{CHECK, GRADE, GRADE_TESTS, HINT, NEXT, RETEST};
use super::light::{headline, of_own_test, of_red_rows, things_to_tidy};
use super::named_tests::{example, none_calls, remarks, why_not_graded, wrong_tests};
use super::rows::{complaints, lesson_title, placed, quote, why_wrong};
use super::style::{Message, first_few, green, next, red};
use super::{check, done};
use crate::model::{
    GreenAtOnce, Light, NextStep, Practice, Row, Start, Task, TooBig, green_at_once, next_step,
};

pub const WAIT: &str =
    "Press Enter for the next row. To refactor first, press Ctrl-C; `kata hint` then suggests how.";
pub const SEE_STATUS: &str = "run `kata status`, which says what is left to do.";

pub fn not_ready() -> String {
    format!("No new row.\n{}", next("`kata next`, when you are ready."))
}

pub fn report(practice: &Practice) -> Message {
    let step = next_step(practice);
    let body = match &step {
        NextStep::CorrectTable(wrong) => {
            complaints(&practice.table) + &why_wrong(practice, wrong) + &of_own_test(practice)
        }
        NextStep::CorrectTest => wrong_tests(practice.wrong_tests(), &practice.book),
        NextStep::GoOn(task) if !step.adds_a_row(practice) => {
            on_green(practice) + &own_task(practice, task)
        }
        NextStep::GoOn(_) => on_green(practice),
        NextStep::Done => done::body(practice),
        NextStep::FixInput(failure) => {
            let why = check::wrong(failure, &practice.book);
            format!("Your tests pass, but your code is no longer right on every input.\n{why}")
        }
        _ => of_red_rows(practice) + &of_own_test(practice) + &remark(practice, &step),
    };
    Message::new(body, advice(practice, &step))
}

pub fn advice(practice: &Practice, step: &NextStep) -> String {
    let row = if practice.writes_tests() { "test" } else { "row" };
    match step {
        NextStep::CorrectTable(_) => format!("correct the table, and {RETEST}."),
        NextStep::CorrectTest => {
            let name = practice.wrong_tests().first().map_or("", |test| &test.name);
            format!("correct the test `{}`, and {RETEST}.", shown(name))
        }
        NextStep::PassOwnTest if practice.writes_tests() => format!(
            "if that test is right, make it pass, and {RETEST}. To have the coach check the test, \
             and for a hint, {HINT}."
        ),
        NextStep::WriteAnswer => format!(
            "check that against the rules, write the right answer in place of the `?`, and \
             {RETEST}."
        ),
        NextStep::FixCode => format!("fix that, and {RETEST}."),
        NextStep::Undo(_) => "undo that change, and take a smaller step.".to_owned(),
        NextStep::MakeSteady(_) => format!("{} Then {RETEST}.", check::FIND_WHAT_VARIES),
        NextStep::PassOwnTest => {
            format!("make your own test pass, and {RETEST}. For a hint, {HINT}.")
        }
        NextStep::PassRows | NextStep::PassOwnRow { .. } => {
            format!("write the least code that passes, and {RETEST}. For a hint, {HINT}.")
        }
        NextStep::Park(..) => {
            "put `# TODO: ` before the row to keep it for later, and write a simpler one. If \
             there is none, make this one pass."
                .to_owned()
        }
        NextStep::GoOn(_) if step.adds_a_row(practice) => {
            format!("{NEXT} for the next row, when the code is tidy.")
        }
        NextStep::GoOn(Task::Lesson(_) | Task::Twist(_)) if practice.writes_tests() => {
            format!("write a test for that, and {RETEST}. For an example, {NEXT}.")
        }
        NextStep::GoOn(Task::Lesson(_) | Task::Twist(_)) => {
            let or_test = if may_choose_tests(practice) { ", or write a test for it" } else { "" };
            format!(
                "add a row for that to {}{or_test}, and {RETEST}. For a hint, {HINT}.",
                practice.table.name
            )
        }
        NextStep::GoOn(Task::FindRows) => format!(
            "the kata comes with solutions that are wrong on purpose, and your tests let {} of \
             them through. Add a {row} that you think is missing, or {}.",
            practice.survivors.len(),
            if practice.can_grade_tests() { GRADE_TESTS } else { GRADE }
        ),
        NextStep::GoOn(Task::Refactor) => {
            format!("{CATCHES_ALL} Now refactor in small steps. For a hint, {HINT}.")
        }
        NextStep::GoOn(Task::Check) => format!("{CATCHES_ALL} To check your code, {CHECK}."),
        NextStep::FixInput(_) => format!(
            "undo your last change, or add a {row} for that input and make it pass. Then \
             {RETEST}."
        ),
        NextStep::Done => done::advice(&practice.book),
    }
}

const CATCHES_ALL: &str = "your tests catch every mistake that the coach knows.";

/// The coach's comment on the failing rows. It is empty if there is none.
pub fn remark(practice: &Practice, step: &NextStep) -> String {
    let quoted = |row: &Row| quote(&practice.table, row);
    match step {
        NextStep::Undo(rows) => {
            let sentence = match rows.len() {
                1 => "A change to your code has broken this row, which passed before:",
                _ => "A change to your code has broken these rows, which passed before:",
            };
            let rows = first_few(rows, |row| format!("  {}", quoted(row)));
            format!("{}\n{rows}", red(sentence))
        }
        NextStep::MakeSteady(rows) => format!(
            "{} This passed earlier, and none of your files has changed since:\n{}",
            red("Your code's answer varies."),
            first_few(rows, |row| format!("  {}", quoted(row)))
        ),
        NextStep::PassOwnRow { row, skipped } => {
            let mut text = format!("{} fails, so it is a good next test.\n", quoted(row));
            if let Some(lesson) = skipped {
                text += &format!("Any order is fine. You have skipped {}", titled(lesson));
            }
            text
        }
        NextStep::Park(row, TooBig::ManyRules { mistakes, next_lesson }) => {
            let lesson = next_lesson
                .map(|lesson| format!("Try this first, from {}", titled(lesson)))
                .unwrap_or_default();
            format!(
                "{} may be too big a step. It is the first row to test {mistakes} things at once.\n\
                 {lesson}",
                quoted(row)
            )
        }
        NextStep::Park(row, TooBig::LongRed) => {
            format!(
                "{} has been failing for a long time. You could set it aside, and come back to \
                 it later.\n",
                quoted(row)
            )
        }
        _ => String::new(),
    }
}

fn titled(lesson: &Lesson) -> String {
    format!("lesson {}: {}\n", lesson.number, lesson.rule)
}

/// Whether the pair has no row, and could write named tests instead.
fn may_choose_tests(practice: &Practice) -> bool {
    practice.table.rows.is_empty() && practice.settings.language.main_file().is_some()
}

/// For a learner who has asked for what is next, when the coach adds no row.
pub fn without_new_row(practice: &Practice) -> Message {
    let mut message = report(practice);
    let (case, name) = match next_step(practice) {
        _ if !may_choose_tests(practice) => return message.after(&no_new_row(practice)),
        NextStep::GoOn(Task::Lesson(lesson)) => {
            (&practice.row_of(lesson).case, format!("lesson_{}", lesson.number))
        }
        NextStep::GoOn(Task::Twist(counterexample)) => {
            (&counterexample.case, "the_twist".to_owned())
        }
        _ => return message,
    };
    let test = example(&practice.settings.language, &practice.book.kata, case, &name);
    message.body += &format!("Here is a test for that{}", test.unwrap_or_default());
    if practice.writes_tests() {
        message.next = format!("add that test or one of your own, and {RETEST}.");
    }
    message
}

fn no_new_row(practice: &Practice) -> String {
    let why = match (next_step(practice), practice.start()) {
        (NextStep::GoOn(_) | NextStep::Done, Start::Lessons) => {
            "that was the last lesson".to_owned()
        }
        (NextStep::GoOn(_) | NextStep::Done, _) => {
            "in this folder you write the rows yourself".to_owned()
        }
        (NextStep::FixInput(_), _) => "a check has found a wrong answer".to_owned(),
        _ => headline(practice),
    };
    format!("No new row: {why}.\n")
}

/// Says that the light is green, and what to tidy before going on.
pub fn on_green(practice: &Practice) -> String {
    let advice = match (green_at_once(practice), practice.refactoring()) {
        _ if practice.light() != Light::Green => return of_own_test(practice),
        _ if practice.start() == Start::Legacy => String::new(),
        (Some(GreenAtOnce::CoversNothingNew(row)), _) => format!(
            " {} passed with no change to the code. Keep it if it is a useful example, and look \
             for a row that fails.",
            quote(&practice.table, row)
        ),
        (Some(GreenAtOnce::CoversNewLesson), _) => {
            " Your code did that already, and now a test covers it.".into()
        }
        (None, Some(refactor)) => format!(" Time to refactor. {refactor}"),
        (None, None) => {
            " Before you go on: is there a name to improve, or a repetition to remove?".into()
        }
    };
    let of_tests = match practice.graded_tests() {
        // Beside rows, tests of helpers alone are nothing to remark on.
        Some(grading) if !practice.writes_tests() => remarks(grading),
        Some(grading) => {
            remarks(grading)
                + &none_calls(grading, &practice.book.kata, &practice.settings.language)
        }
        None => why_not_graded(practice),
    };
    format!("{}{advice}\n{}{of_tests}", green("Green."), things_to_tidy(practice))
}

pub fn still_green() -> String {
    green("Still green.") + "\n"
}

/// The rule that a lesson's row shows, which under a twist may be the twist's.
pub fn rule_of<'a>(practice: &'a Practice, lesson: &'a Lesson) -> &'a str {
    if practice.row_of(lesson).is_twisted { &practice.book.rules.rule } else { &lesson.rule }
}

/// Announces the row that the coach has added for a task.
pub fn added(practice: &Practice, task: &Task, line: u64, row: &str) -> String {
    let title = match task {
        Task::Lesson(lesson) => lesson_title(&practice.book, lesson, rule_of(practice, lesson)),
        _ => format!("A row for the twist: {}", practice.book.rules.rule),
    };
    format!("{title}\n  {}\n", placed(&practice.table, line, row))
}

/// The result of the row that has just been added, without quoting the row again.
pub fn after_new_row(practice: &Practice) -> Message {
    match practice.tests.red_rows() {
        [(_, reply)] => Message::new(format!("  your code {reply}\n"), report(practice).next),
        _ => report(practice),
    }
}

/// Describes a task for which the learner writes the row.
fn own_task(Practice { book, table, .. }: &Practice, task: &Task) -> String {
    let title = match task {
        Task::Lesson(lesson) => lesson_title(book, lesson, &lesson.rule) + "\n",
        Task::Twist(counterexample) => format!(
            "The twist: {}\nYour tests would pass code which assumes that {}.\n",
            book.rules.rule, counterexample.mistake.assumption
        ),
        Task::FindRows | Task::Refactor | Task::Check => String::new(),
    };
    title + &first_few(&table.todos, |todo| format!("TODO: {}", shown(todo)))
}
