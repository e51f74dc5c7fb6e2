//! What a learner should do next. `next` and `status` both say what is decided here.

use rowkata_format::Lesson;

use super::graded_table::Row;
use super::light::Tests;
use super::practice::Practice;
use super::record::Start;
use super::ruling::Witness;

#[derive(Debug, PartialEq)]
pub enum NextStep<'a> {
    /// This is the first wrong row.
    CorrectTable(&'a Row),
    /// Make the tests pass.
    Mend,
    /// Make a row of one's own pass.
    Pass(&'a Row),
    /// Put a row of one's own aside.
    Park(Leap<'a>),
    /// All is green, or there is no row yet.
    GoOn(Task<'a>),
}

/// A red row that is too big a step.
#[derive(Debug, PartialEq)]
pub struct Leap<'a> {
    pub row: &'a Row,
    pub due: &'a Lesson,
    /// The later lesson that it needs, if any gives enough.
    pub needs: Option<&'a Lesson>,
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

pub fn next_step<'a>(practice: &'a Practice, tests: &Tests) -> NextStep<'a> {
    if let Some(wrong) = practice.table.wrong_rows().first() {
        return NextStep::CorrectTable(wrong);
    }
    match tests {
        Tests::Green { .. } | Tests::NoRows => NextStep::GoOn(task(practice)),
        _ => on_red(practice, &tests.red_lines()),
    }
}

/// A row of one's own is measured against the rows that are older or green.
pub fn on_red<'a>(practice: &'a Practice, red_lines: &[u64]) -> NextStep<'a> {
    let newest = practice.table.right_rows().filter(|row| red_lines.contains(&row.line)).last();
    let Some(row) = newest.filter(|_| practice.start() == Start::OwnRows) else {
        return NextStep::Mend;
    };
    match practice.lesson(practice.table.due_lesson_without(&[row.line])) {
        Some(due) if !row.ruling.passes[due.number] => {
            let later = row.ruling.lessons_met().find(|&lesson| lesson > due.number);
            NextStep::Park(Leap { row, due, needs: later.and_then(|it| practice.lesson(it)) })
        }
        _ => NextStep::Pass(row),
    }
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
    let is_unseen =
        practice.start() == Start::OwnRows && row.case().input != practice.record.answered;
    (is_unseen && practice.due_lesson().is_some() && row.ruling.lessons_met().all(is_known))
        .then_some(row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::examples::{practice, red};

    #[test]
    fn a_wrong_row_comes_before_red_tests() {
        let practice = practice(Start::Lessons, &["-+++", "--++!"]);
        let step = next_step(&practice, &red(&[2]));
        assert!(matches!(step, NextStep::CorrectTable(Row { line: 3, .. })));
    }

    #[test]
    fn the_newest_red_row_is_measured_against_the_others() {
        let small = practice(Start::OwnRows, &["-+++", "--++", "---+"]);
        assert!(matches!(on_red(&small, &[3, 4]), NextStep::Pass(Row { line: 4, .. })));
        assert_eq!(on_red(&small, &[]), NextStep::Mend);
        let large = practice(Start::OwnRows, &["-+++", "---+"]);
        let NextStep::Park(leap) = on_red(&large, &[3]) else { panic!("it is no leap") };
        assert_eq!((leap.due.number, leap.needs.unwrap().number), (2, 3));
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
