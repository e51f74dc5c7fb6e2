//! What a learner should do next. `next`, `status` and `watch` all say what is decided here.

use rowkata_format::Lesson;

use super::diagnosis::Failure;
use super::graded_table::Row;
use super::light::{Light, OwnTests, RowResults};
use super::practice::Practice;
use super::ruling::Counterexample;
use super::settings::Start;
use super::step::{Step, StepKind};
use super::verdict::Verdict;

/// A row is too big a step if it is the first to catch this many mistakes.
pub const MANY_RULES: usize = 3;

#[derive(Debug, PartialEq)]
pub enum NextStep<'a> {
    /// Correct this row, which is the first that expects a wrong answer.
    CorrectTable(&'a Row),
    /// Some named tests contradict the rules.
    CorrectTest,
    /// Write the code's answer in place of a `?`.
    WriteAnswer,
    /// Make the code compile, or start.
    FixCode,
    /// A change of the code has broken these rows.
    Undo(Vec<&'a Row>),
    /// Make the code deterministic. These rows fail now, but passed earlier on the same code.
    MakeSteady(Vec<&'a Row>),
    PassOwnTest,
    PassRows,
    /// Make a row that the learner wrote pass. If it jumps ahead of the next lesson, that lesson is
    /// `skipped`.
    PassOwnRow {
        row: &'a Row,
        skipped: Option<&'a Lesson>,
    },
    /// Put a row aside, and write a smaller one.
    Park(&'a Row, TooBig<'a>),
    /// All is green, or there is no row yet.
    GoOn(Task<'a>),
    /// All the tests pass, but a check has found that the code is no longer right on this input.
    FixInput(&'a Failure),
    /// All is green, every mistake is caught, and a check has found this very code right.
    Done,
}

/// Why a red row is too big a step.
#[derive(Debug, PartialEq)]
pub enum TooBig<'a> {
    /// It is the first row to catch this many mistakes, so the code would have to get that many
    /// rules right at once.
    ManyRules { mistakes: usize, next_lesson: Option<&'a Lesson> },
    /// It has been failing for a long time.
    LongRed,
}

/// What follows a green light.
#[derive(Debug, PartialEq)]
pub enum Task<'a> {
    Lesson(&'a Lesson),
    /// A row that the twist calls for.
    Twist(&'a Counterexample),
    /// The coach has no more rows to give, but some mistakes are still uncaught.
    FindRows,
    /// The table catches every mistake, and the legacy code is as it was.
    Refactor,
    /// The table catches every mistake.
    Check,
}

impl NextStep<'_> {
    /// Whether the coach is to write the next row.
    pub fn adds_a_row(&self, practice: &Practice) -> bool {
        matches!(self, Self::GoOn(Task::Lesson(_) | Task::Twist(_)))
            && practice.start() == Start::Lessons
            && !practice.writes_tests()
    }
}

pub fn next_step(practice: &Practice) -> NextStep<'_> {
    if let Some(wrong) = practice.table.wrong_rows().first() {
        return NextStep::CorrectTable(wrong);
    }
    if !practice.wrong_tests().is_empty() {
        return NextStep::CorrectTest;
    }
    match practice.tests.rows {
        RowResults::Unread
        | RowResults::NotRun
        | RowResults::NotStarted(_)
        | RowResults::KeepsChanging(_) => NextStep::FixCode,
        RowResults::Empty if practice.light() == Light::Amber => NextStep::GoOn(task(practice)),
        _ if practice.light() == Light::Red => on_red(practice),
        _ => on_green(practice),
    }
}

fn on_green(practice: &Practice) -> NextStep<'_> {
    match &practice.verdict {
        Some(Verdict::Right { .. }) if practice.is_complete() => NextStep::Done,
        Some(Verdict::Wrong { failure, .. }) if practice.is_complete() => {
            NextStep::FixInput(failure)
        }
        _ => NextStep::GoOn(task(practice)),
    }
}

fn on_red(practice: &Practice) -> NextStep<'_> {
    let lines = practice.tests.red_rows().iter().map(|&(line, _)| line);
    let red: Vec<&Row> = lines.filter_map(|line| practice.table.row_on(line)).collect();
    let change = practice.change();
    let broken = broken(practice, red.clone());
    if change == Some(StepKind::Regression) && !broken.is_empty() {
        return NextStep::Undo(broken);
    }
    if change == Some(StepKind::VaryingAnswer) && !broken.is_empty() {
        return NextStep::MakeSteady(broken);
    }
    // The learner's own test comes before a failing row, as it is usually a smaller step towards
    // making that row pass.
    let own_tests = &practice.tests.own;
    if own_tests.light() == Some(Light::Red) && *own_tests != OwnTests::NotRun {
        return NextStep::PassOwnTest;
    }
    if !practice.table.rows_with_question_mark().is_empty() {
        return NextStep::WriteAnswer;
    }
    match red.last() {
        // A twist turns several old rows red at once, and they are taken from the top.
        Some(newest) if newest.ruling.is_twisted && practice.start() == Start::OwnRows => {
            NextStep::PassOwnRow { row: red[0], skipped: None }
        }
        Some(newest) if practice.start() != Start::Legacy => on_new_row(practice, newest),
        _ => NextStep::PassRows,
    }
}

/// The failing rows that passed before the last step. Unlike `Step::broken`, this finds them all,
/// as the journal lists only the first `MOST_PAST_ROWS` that fail.
fn broken<'a>(practice: &Practice, red: Vec<&'a Row>) -> Vec<&'a Row> {
    let passed =
        Step::last_in(&practice.journal).map(|step| step.passed_before()).unwrap_or_default();
    red.into_iter().filter(|row| passed.contains(&*row.cells())).collect()
}

fn on_new_row<'a>(practice: &'a Practice, row: &'a Row) -> NextStep<'a> {
    let next_lesson = practice.lesson(practice.table.next_lesson_without(&[row.line]));
    // A row is never called too big if the coach itself has suggested it, through a twist, a check,
    // a grade or the next lesson.
    let is_suggested = row.ruling.is_twisted
        || practice.journal.has_shown(&row.case().input)
        || next_lesson.is_some_and(|lesson| row.ruling.covers(lesson.number));
    let mistakes = first_catches(practice, row);
    if mistakes >= MANY_RULES && !is_suggested {
        NextStep::Park(row, TooBig::ManyRules { mistakes, next_lesson })
    } else if practice.journal.is_long_red(&row.cells()) {
        NextStep::Park(row, TooBig::LongRed)
    } else if practice.start() == Start::OwnRows {
        let skipped = next_lesson.filter(|lesson| !row.ruling.passes[lesson.number]);
        NextStep::PassOwnRow { row, skipped }
    } else {
        NextStep::PassRows
    }
}

/// How many mistakes a row catches that no other row does.
fn first_catches(practice: &Practice, row: &Row) -> usize {
    let others = practice.table.right_rows().filter(|other| other.line != row.line);
    row.ruling.first_catches(&others.map(|other| &other.ruling).collect::<Vec<_>>())
}

fn task(practice: &Practice) -> Task<'_> {
    if let Some(lesson) = practice.next_lesson() {
        Task::Lesson(lesson)
    } else if let Some(counterexample) = practice.missed_twist() {
        Task::Twist(counterexample)
    } else if !practice.survivors.is_empty() {
        Task::FindRows
    } else if practice.is_untouched() {
        Task::Refactor
    } else {
        Task::Check
    }
}

/// A new row that passed without any change to the code.
#[derive(Debug, PartialEq)]
pub enum GreenAtOnce<'a> {
    /// It is still useful, as it covers a lesson that no other row does.
    CoversNewLesson,
    /// It covers no new lesson.
    CoversNothingNew(&'a Row),
}

pub fn green_at_once(practice: &Practice) -> Option<GreenAtOnce<'_>> {
    let table = &practice.table;
    let row = practice.table.rows.last()?;
    let step = Step::last_in(&practice.journal)?;
    if step.has_new_code()
        || practice.change() != Some(StepKind::NewRow)
        || practice.start() == Start::Legacy
    {
        return None;
    }
    let others = || table.right_rows().filter(|other| other.line != row.line);
    let is_known = |lesson: usize| others().any(|other| other.ruling.covers(lesson));
    if !row.ruling.lessons_covered().all(is_known) {
        return Some(GreenAtOnce::CoversNewLesson);
    }
    let is_learning = practice.start() == Start::OwnRows && practice.next_lesson().is_some();
    is_learning.then_some(GreenAtOnce::CoversNothingNew(row))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{counterexample, failed_test, practice};
    use crate::model::{Reply, Text};

    #[test]
    fn a_wrong_row_comes_before_red_tests() {
        let practice = practice(Start::Lessons, &["-+++", "--++!"]).after_run(&[2]);
        assert!(matches!(next_step(&practice), NextStep::CorrectTable(Row { line: 3, .. })));
    }

    /// A practice whose second row fails, and catches the mistakes marked `x` in `catches`. The
    /// first row catches the first mistake.
    fn with_new_row(passes: &str, catches: &str) -> Practice {
        let mut practice = practice(Start::OwnRows, &["-+++", passes]);
        for (row, catches) in practice.table.rows.iter_mut().zip(["x...", catches]) {
            let reply = |sign| (sign == 'x').then(|| Reply::from_line("other"));
            row.ruling.catches = catches.chars().map(reply).collect();
        }
        practice.after_run(&[3])
    }

    #[test_case("--++", ".x.." => "step"; "the next lesson")]
    #[test_case("---+", "xxx." => "choice"; "a later lesson, and two new mistakes")]
    #[test_case("---+", ".xxx" => "too big"; "three new mistakes")]
    #[test_case("--++", ".xxx" => "step"; "three that the next lesson catches too")]
    fn the_size_of_a_step_is_the_number_of_new_mistakes_that_it_catches(
        passes: &str,
        catches: &str,
    ) -> &'static str {
        match next_step(&with_new_row(passes, catches)) {
            NextStep::PassOwnRow { skipped: None, .. } => "step",
            NextStep::PassOwnRow { skipped: Some(_), .. } => "choice",
            NextStep::Park(_, TooBig::ManyRules { .. }) => "too big",
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn every_row_that_a_change_has_broken_is_named() {
        let lines = Vec::from_iter(2..152);
        let practice = practice(Start::Lessons, &["-+++"; 150]).after_run(&[]).after_run(&lines);
        assert!(matches!(next_step(&practice), NextStep::Undo(rows) if rows.len() == 150));
    }

    #[test]
    fn a_long_red_is_too_big() {
        let mut practice = practice(Start::Lessons, &["-+++"]);
        for _ in 0..8 {
            practice = practice.after_run(&[2]);
        }
        assert!(matches!(next_step(&practice), NextStep::Park(_, TooBig::LongRed)));
    }

    #[test_case("-+++" => Light::Green)]
    #[test_case("-+++!" => Light::Red; "a wrong row")]
    #[test_case("-+++?" => Light::Red; "a question mark as the answer")]
    fn the_light_of_code_that_passes(row: &str) -> Light {
        practice(Start::Lessons, &[row]).after_run(&[]).light()
    }

    #[test_case(&[]; "under green rows")]
    #[test_case(&[2]; "under a red row")]
    fn a_test_of_ones_own_comes_first(red: &[u64]) {
        let mut practice = practice(Start::Lessons, &["-+++"]).after_run(red);
        practice.tests.own = failed_test();
        assert_eq!((practice.light(), next_step(&practice)), (Light::Red, NextStep::PassOwnTest));
    }

    #[test_case("--++", &[] => "new lesson")]
    #[test_case("-+-+", &[] => "new lesson"; "a later lesson")]
    #[test_case("-+--", &[] => "nothing new")]
    #[test_case("-+--", &[3] => "neither"; "it has been red")]
    fn a_second_row_is_green(passes: &str, red_at_first: &[u64]) -> &'static str {
        let journal = practice(Start::OwnRows, &["-+++"]).after_run(&[]).journal;
        let mut practice = Practice { journal, ..practice(Start::OwnRows, &["-+++", passes]) };
        if !red_at_first.is_empty() {
            practice = practice.after_run(red_at_first);
        }
        match green_at_once(&practice.after_run(&[])) {
            Some(GreenAtOnce::CoversNewLesson) => "new lesson",
            Some(GreenAtOnce::CoversNothingNew(_)) => "nothing new",
            None => "neither",
        }
    }

    #[test]
    fn after_a_twist_the_step_is_the_first_red_row() {
        let mut practice = practice(Start::OwnRows, &["-+++", "--++"]).after_run(&[2, 3]);
        practice.table.rows[1].ruling.is_twisted = true;
        assert!(matches!(
            next_step(&practice),
            NextStep::PassOwnRow { row: Row { line: 2, .. }, .. }
        ));
    }

    #[test]
    fn green_leads_to_the_next_lesson_but_not_in_legacy_code() {
        assert!(
            matches!(task(&practice(Start::Lessons, &["-+++"])), Task::Lesson(it) if it.number == 2)
        );
        assert_eq!(task(&practice(Start::Legacy, &["-+++"])), Task::Check);
    }

    #[test_case(|_| {} => true; "green and caught and checked")]
    #[test_case(|it| it.verdict = None => false; "only earlier code was checked")]
    #[test_case(|it| it.survivors.push(counterexample()) => false; "a mistake gets through")]
    #[test_case(|it| it.tests.own = failed_test() => false; "an own test is red")]
    #[test_case(restore_legacy => false; "the legacy code has only been added to")]
    fn a_learner_is_done(change: fn(&mut Practice)) -> bool {
        let mut practice = practice(Start::Legacy, &["-+++"]).after_run(&[]);
        practice.verdict = Some(Verdict::Right { inputs: 1, rows: 1 });
        change(&mut practice);
        next_step(&practice) == NextStep::Done
    }

    fn restore_legacy(practice: &mut Practice) {
        practice.book.kata.files.insert("legacy.rs", "tangled");
        let code = Text::from(practice.book.kata.library("tangled\n#[test] fn added() {}"));
        practice.journal.entries[0].files.insert("src/lib.rs".into(), code);
    }
}
