//! The state of a learner's practice, from which the coach makes all its decisions.

use rowkata_format::{Lesson, Solver};

use super::case::Reply;
use super::fingerprint::checksum;
use super::graded_table::{GradedTable, Row};
use super::journal::{Entry, Event, Journal, MOST_PAST_ROWS, PastRow};
use super::language::without_spaces;
use super::light::{Light, OwnTests, RowResults, TestResults};
use super::named_tests::{TestGrading, TestScore, WrongTest};
use super::rulebook::Rulebook;
use super::ruling::{Counterexample, Ruling};
use super::settings::{Settings, Start};
use super::step::{Step, StepKind};
use super::verdict::Verdict;

pub struct Practice {
    pub book: Rulebook,
    pub settings: Settings,
    pub table: GradedTable,
    /// The ruling on each lesson's own row.
    pub lesson_rows: Vec<Ruling>,
    /// The mistakes that no test catches. This is filled in only if `needs_survivors` is true.
    pub survivors: Vec<Counterexample>,
    pub journal: Journal,
    pub tests: TestResults,
    /// The grading of the current named tests, or why they could not be graded. They are graded
    /// only on a green light, and for a hint.
    pub test_grading: Option<Result<TestGrading, String>>,
    /// The result of checking the current code, if it has been checked.
    pub verdict: Option<Verdict>,
}

impl Practice {
    pub fn start(&self) -> Start {
        self.settings.start
    }

    /// The next lesson, which is the first that no row or test covers.
    pub fn next_lesson(&self) -> Option<&Lesson> {
        self.lesson(self.table.next_lesson())
    }

    /// The lesson just before the next one.
    pub fn reached_lesson(&self) -> Option<&Lesson> {
        self.lesson(self.table.next_lesson() - 1)
    }

    /// The lesson with this number. A learner who starts from legacy code has no lessons.
    pub fn lesson(&self, number: usize) -> Option<&Lesson> {
        self.book.lesson(number).filter(|_| self.start() != Start::Legacy)
    }

    pub fn row_of(&self, lesson: &Lesson) -> &Ruling {
        &self.lesson_rows[lesson.number - 1]
    }

    /// The colour of the light.
    ///
    /// It is amber if the table cannot be read, the code does not build or start, there is no test,
    /// or a file keeps changing. Otherwise it is red if a row or a test fails, or the tests do not
    /// compile. A wrong row makes it red even if the row passes, as the code is then wrong too.
    pub fn light(&self) -> Light {
        match self.tests.rows {
            RowResults::Unread | RowResults::NotRun => Light::Amber,
            RowResults::Empty if self.tests.own.light().is_none() => Light::Amber,
            RowResults::NotStarted(_) | RowResults::KeepsChanging(_) => Light::Amber,
            _ if self.tests.all_pass() && self.table.rows.iter().all(Row::is_right) => Light::Green,
            _ => Light::Red,
        }
    }

    /// The inputs that the code is known to get wrong, with its replies. They come from the right
    /// rows that fail or, if there are none, from a named test.
    pub fn wrong_replies(&self) -> Vec<(&Ruling, &Reply)> {
        let mut replies = Vec::new();
        for (line, reply) in self.tests.red_rows() {
            if let Some(row) = self.table.row_on(*line)
                && row.is_right()
            {
                replies.push((&row.ruling, reply));
            }
        }
        if replies.is_empty()
            && let Some((ruling, reply)) = self.red_input()
        {
            replies.push((ruling, reply));
        }
        replies
    }

    /// An input of the first failing named test that the code gets wrong, and the code's reply.
    pub fn red_input(&self) -> Option<&(Ruling, Reply)> {
        let red_inputs = &self.graded_tests()?.red_inputs;
        red_inputs.get(&self.tests.failed_test()?.name).or(red_inputs.get(&None))
    }

    /// The right rows that the code is known to pass.
    pub fn passed_rows(&self) -> impl Iterator<Item = &Row> {
        let is_known = matches!(
            self.tests.rows,
            RowResults::Passed | RowResults::Red { is_partial: false, .. }
        );
        let is_red = |row: &Row| self.tests.red_rows().iter().any(|&(line, _)| line == row.line);
        self.table.right_rows().filter(move |row| is_known && !is_red(row))
    }

    /// Whether the pair writes named tests in place of rows.
    pub fn writes_tests(&self) -> bool {
        self.table.rows.is_empty() && self.tests.own.light().is_some()
    }

    /// Whether there are named tests, in a language whose function the coach can replace.
    pub fn can_grade_tests(&self) -> bool {
        let has_run = matches!(self.tests.own, OwnTests::Green { .. } | OwnTests::Red { .. });
        has_run && self.settings.language.main_file().is_some()
    }

    pub fn needs_test_grading(&self) -> bool {
        self.test_grading.is_none() && self.light() == Light::Green && self.can_grade_tests()
    }

    pub fn graded_tests(&self) -> Option<&TestGrading> {
        self.test_grading.as_ref()?.as_ref().ok()
    }

    /// The score of the named tests. Until they are graded again, it is the last score in the
    /// journal.
    pub fn test_score(&self) -> TestScore {
        let last = || self.journal.last_test_grade(&self.book.rules.name)?.test_score.clone();
        match (&self.test_grading, self.tests.own.light()) {
            (Some(Ok(grading)), _) => grading.score.clone(),
            (None, Some(_)) => last().unwrap_or_default(),
            _ => TestScore::default(),
        }
    }

    pub fn wrong_tests(&self) -> &[WrongTest] {
        self.graded_tests().map_or(&[], |grading| &grading.wrong)
    }

    pub fn is_checked(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Right { .. }))
    }

    /// Whether a check has found any version of the code right under these rules.
    fn was_right_once(&self) -> bool {
        self.journal.checks(&self.book.rules.name).any(|was_right| was_right)
    }

    /// Whether to check the code automatically: an earlier version has passed a check, and only a
    /// check of this version is missing for the learner to be done.
    pub fn needs_check(&self) -> bool {
        self.verdict.is_none() && self.was_right_once() && self.is_complete()
    }

    /// The light is green, every mistake is caught, and any legacy code has been worked on.
    pub fn is_complete(&self) -> bool {
        self.light() == Light::Green
            && !self.needs_test_grading()
            && self.wrong_tests().is_empty()
            && self.survivors.is_empty()
            && !self.is_untouched()
    }

    pub fn needs_survivors(&self) -> bool {
        self.next_lesson().is_none() || self.was_right_once()
    }

    /// A mistake about the twist that no test catches.
    pub fn missed_twist(&self) -> Option<&Counterexample> {
        self.survivors.iter().find(|counterexample| counterexample.mistake.is_of_twist())
    }

    /// The kind of step that led to the current light.
    pub fn change(&self) -> Option<StepKind> {
        Step::last_in(&self.journal)
            .map(|step| step.change(&self.book.kata, &self.settings.language))
    }

    /// Whether the code is still the legacy code that the learner started from.
    pub fn is_untouched(&self) -> bool {
        let Some(Entry { files, .. }) = self.journal.lights().next_back() else { return false };
        let is_same = |(path, old): (&String, &String)| {
            files.get(path).is_some_and(|it| legacy_checksum(it) == *old)
        };
        let own_legacy = &self.settings.legacy;
        let has_own_legacy = !own_legacy.is_empty() && own_legacy.iter().all(is_same);
        has_own_legacy
            || self.settings.language.has_code_of(&self.book.kata, &Solver::Legacy, files)
    }

    /// Completes an entry of the journal with the table, and with how the tests went.
    pub fn light_entry(&self, mut entry: Entry) -> Entry {
        entry.event = Event::Light(self.light());
        if self.tests.rows == RowResults::Unread {
            return entry;
        }
        let red = self.tests.red_rows();
        entry = entry.with_table(&self.table, &self.book.kata);
        for (line, reply) in red.iter().take(MOST_PAST_ROWS) {
            if let Some(row) = self.table.row_on(*line) {
                entry.red.push(PastRow::new(row, Some(reply)));
            }
        }
        entry.is_partial = red.len() > MOST_PAST_ROWS
            || matches!(self.tests.rows, RowResults::Red { is_partial: true, .. });
        entry.more_red = red.len().saturating_sub(MOST_PAST_ROWS);
        entry.own_tests = self.tests.own.light();
        entry.test_names = self.tests.own.ran().join("\n").into();
        entry.failed_test = self.tests.failed_test().and_then(|failed| failed.name.clone());
        entry
    }

    /// The refactoring that the most recently covered lesson suggests. After the last lesson, it is
    /// shown only until another test is added, so that it is not repeated for ever.
    pub fn refactoring(&self) -> Option<&str> {
        let lesson = self.reached_lesson()?;
        let is_new = match self.table.rows.last() {
            Some(newest) => self.table.next_lesson_without(&[newest.line]) <= lesson.number,
            None => self.table.of_tests.tests <= lesson.number,
        };
        let is_new = is_new && self.book.rules.is_standard();
        lesson.refactor.as_deref().filter(|_| is_new || self.next_lesson().is_some())
    }
}

/// A checksum that ignores whitespace, so that running a formatter does not count as a change.
pub fn legacy_checksum(code: &str) -> String {
    checksum(without_spaces(code))
}
