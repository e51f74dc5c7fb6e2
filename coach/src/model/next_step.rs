//! What a learner should do next. `next` and `status` both say what is decided here.

use rowkata_format::Lesson;

use super::graded_table::Row;
use super::light::Tests;
use super::practice::Practice;
use super::record::Start;
use super::ruling::Witness;

/// A row is too big a step if it is the first to catch this many mistakes.
pub const MANY_RULES: usize = 3;
/// How many red rows are looked up in the journal.
const MOST_BROKEN: usize = 100;

#[derive(Debug, PartialEq)]
pub enum NextStep<'a> {
    /// This is the first wrong row.
    CorrectTable(&'a Row),
    /// Make the tests pass.
    Mend,
    /// A change of the code has broken these rows.
    Undo(Vec<&'a Row>),
    /// Make a row of one's own pass. The lessons would first go to the one that is `skipped`.
    Pass { row: &'a Row, skipped: Option<&'a Lesson> },
    /// Put a row aside, and write a smaller one.
    Park(&'a Row, TooBig<'a>),
    /// All is green, or there is no row yet.
    GoOn(Task<'a>),
}

/// Why a red row is too big a step.
#[derive(Debug, PartialEq)]
pub enum TooBig<'a> {
    /// It is the first row to catch this many mistakes. Each is a belief that the code has to get right.
    ManyRules {
        mistakes: usize,
        due: Option<&'a Lesson>,
    },
    LongRed,
}

/// What follows a green light.
#[derive(Debug, PartialEq)]
pub enum Task<'a> {
    Lesson(&'a Lesson),
    /// A row that the twist calls for.
    Twist(&'a Witness),
    /// No row is left to give, but some mistakes get through the table.
    FindRows,
    /// The table catches every mistake.
    Check,
}

impl NextStep<'_> {
    /// Whether the coach is to write the next row.
    pub fn adds_a_row(&self, practice: &Practice) -> bool {
        matches!(self, Self::GoOn(Task::Lesson(_) | Task::Twist(_)))
            && practice.start() == Start::Lessons
    }
}

pub fn next_step<'a>(practice: &'a Practice, tests: &Tests) -> NextStep<'a> {
    if let Some(wrong) = practice.table.wrong_rows().first() {
        return NextStep::CorrectTable(wrong);
    }
    match tests {
        Tests::Green { .. } | Tests::NoRows => NextStep::GoOn(task(practice)),
        _ => on_red(practice, &tests.red_lines()),
    }
}

fn on_red<'a>(practice: &'a Practice, red_lines: &[u64]) -> NextStep<'a> {
    let red: Vec<&Row> = red_lines.iter().filter_map(|&line| practice.table.row_on(line)).collect();
    let broken: Vec<&Row> = red
        .iter()
        .copied()
        .take(MOST_BROKEN)
        .filter(|row| practice.journal.was_green(row))
        .collect();
    match red.last() {
        _ if !broken.is_empty() => NextStep::Undo(broken),
        // A twist turns several old rows red at once, and they are taken from the top.
        Some(newest) if newest.ruling.is_twisted && practice.start() == Start::OwnRows => {
            NextStep::Pass { row: red[0], skipped: None }
        }
        Some(newest) if practice.start() != Start::Legacy => on_new_row(practice, newest),
        _ => NextStep::Mend,
    }
}

fn on_new_row<'a>(practice: &'a Practice, row: &'a Row) -> NextStep<'a> {
    let due = practice.lesson(practice.table.due_lesson_without(&[row.line]));
    // The coach has asked for such a row, so it cannot turn it down.
    let is_asked_for = row.ruling.is_twisted || due.is_some_and(|due| row.ruling.meets(due.number));
    let mistakes = first_catches(practice, row);
    if mistakes >= MANY_RULES && !is_asked_for {
        NextStep::Park(row, TooBig::ManyRules { mistakes, due })
    } else if practice.journal.is_long_red(row) {
        NextStep::Park(row, TooBig::LongRed)
    } else if practice.start() == Start::OwnRows {
        NextStep::Pass { row, skipped: due.filter(|due| !row.ruling.passes[due.number]) }
    } else {
        NextStep::Mend
    }
}

/// How many mistakes a row catches that no other row does.
fn first_catches(practice: &Practice, row: &Row) -> usize {
    let others = practice.table.right_rows().filter(|other| other.line != row.line);
    row.ruling.first_catches(&others.map(|other| &other.ruling).collect::<Vec<_>>())
}

fn task(practice: &Practice) -> Task<'_> {
    let of_twist = practice.survivors.iter().find(|witness| witness.mistake.is_of_twist());
    match (practice.due_lesson(), of_twist) {
        (Some(lesson), _) => Task::Lesson(lesson),
        (None, Some(witness)) if practice.start() != Start::Legacy => Task::Twist(witness),
        _ if practice.survivors.is_empty() => Task::Check,
        _ => Task::FindRows,
    }
}

/// The newest row of one's own, if it is green before the coach has seen it and meets no new lesson.
pub fn idle_row(practice: &Practice) -> Option<&Row> {
    let (table, row) = (&practice.table, practice.table.rows.last()?);
    let others = || table.right_rows().filter(|other| other.line != row.line);
    let is_known = |lesson: usize| others().any(|other| other.ruling.meets(lesson));
    let is_unseen = practice.start() == Start::OwnRows
        && row.case().input != practice.record.answered
        && !practice.journal.was_red(row);
    (is_unseen && practice.due_lesson().is_some() && row.ruling.lessons_met().all(is_known))
        .then_some(row)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{journal, practice, red};
    use crate::model::{Light, Reply};

    #[test]
    fn a_wrong_row_comes_before_red_tests() {
        let practice = practice(Start::Lessons, &["-+++", "--++!"]);
        let step = next_step(&practice, &red(&[2]));
        assert!(matches!(step, NextStep::CorrectTable(Row { line: 3, .. })));
    }

    /// A table whose last row is red, and catches the mistakes marked `x`. The first row catches one.
    fn with_new_row(marks: &str, catches: &str) -> Practice {
        let mut practice = practice(Start::OwnRows, &["-+++", marks]);
        for (row, catches) in practice.table.rows.iter_mut().zip(["x...", catches]) {
            let reply = |mark| (mark == 'x').then(|| Reply::from_line("other"));
            row.ruling.catches = catches.chars().map(reply).collect();
        }
        practice
    }

    #[test_case("--++", ".x.." => "step"; "the lesson that is due")]
    #[test_case("---+", "xxx." => "choice"; "a later lesson, and two new beliefs")]
    #[test_case("---+", ".xxx" => "too big"; "three new beliefs")]
    #[test_case("--++", ".xxx" => "step"; "three that the lesson asks for")]
    fn the_size_of_a_step_is_the_beliefs_that_it_tests(marks: &str, catches: &str) -> &'static str {
        match on_red(&with_new_row(marks, catches), &[3]) {
            NextStep::Pass { skipped: None, .. } => "step",
            NextStep::Pass { skipped: Some(_), .. } => "choice",
            NextStep::Park(_, TooBig::ManyRules { .. }) => "too big",
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_row_that_was_green_is_no_step_and_a_long_red_is_too_big() {
        let mut practice = practice(Start::Lessons, &["a---", "b---"]);
        for (row, input) in practice.table.rows.iter_mut().zip(["a", "b"]) {
            row.ruling.case.input = input.into();
        }
        practice.journal = journal(&[("a", ""), ("ab", "ab")]);
        assert_eq!(on_red(&practice, &[2, 3]), NextStep::Undo(vec![&practice.table.rows[0]]));
        practice.journal = journal(&[("ab", "b"); 8]);
        assert!(matches!(on_red(&practice, &[3]), NextStep::Park(_, TooBig::LongRed)));
    }

    #[test]
    fn code_that_passes_a_wrong_row_is_not_green() {
        let passed = Tests::Green { is_ahead: false };
        assert_eq!(practice(Start::Lessons, &["-+++!"]).light(&passed), Light::Red);
        assert_eq!(practice(Start::Lessons, &["-+++"]).light(&passed), Light::Green);
    }

    #[test]
    fn a_row_that_has_been_red_has_taught_something() {
        let mut practice = practice(Start::OwnRows, &["-+++", "----"]);
        practice.table.rows[1].ruling.case.input = "a".into();
        assert!(idle_row(&practice).is_some());
        practice.journal = journal(&[("a", "a"), ("a", "")]);
        assert!(idle_row(&practice).is_none());
    }

    #[test]
    fn after_a_twist_the_step_is_the_first_red_row() {
        let mut practice = practice(Start::OwnRows, &["-+++", "--++"]);
        practice.table.rows[1].ruling.is_twisted = true;
        assert!(matches!(
            on_red(&practice, &[2, 3]),
            NextStep::Pass { row: Row { line: 2, .. }, .. }
        ));
    }

    #[test]
    fn green_leads_to_the_lesson_due_but_not_in_legacy_code() {
        assert!(
            matches!(task(&practice(Start::Lessons, &["-+++"])), Task::Lesson(it) if it.number == 2)
        );
        assert_eq!(task(&practice(Start::Legacy, &["-+++"])), Task::Check);
    }

    #[test]
    fn a_second_row_for_a_lesson_teaches_nothing() {
        assert!(idle_row(&practice(Start::OwnRows, &["-+++", "--++"])).is_none());
        assert!(idle_row(&practice(Start::OwnRows, &["-+++", "--++", "--+-"])).is_some());
    }
}
