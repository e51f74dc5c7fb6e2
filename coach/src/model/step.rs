//! Classifies the step from one test run to the next. Both the coach's advice and `kata review` use
//! this.

use std::collections::HashSet;

use rowkata_format::Kata;
use serde::Serialize;

use super::{Entry, Journal, Language, Light, PastRow};

/// The entry of a test run, with the earlier entries to compare it with.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub entry: &'a Entry,
    /// The latest light before it that was not amber.
    pub tested: Option<&'a Entry>,
    /// The latest light before it whose table could be read.
    pub with_table: Option<&'a Entry>,
}

/// The most important thing that a step did. It is `Other` unless the journal clearly shows one of
/// the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    UnreadTable,
    /// The light is amber. Any change to the code is counted at the next light that is not.
    NotRun,
    /// A row has turned red or green, though no file has changed but the table.
    VaryingAnswer,
    /// A right row, or an unchanged test, that passed the last time now fails.
    Regression,
    PastedSolution,
    WrongRow,
    NewRow,
    OwnTestFails,
    #[serde(rename = "own-test-mended")]
    OwnTestFixed,
    /// The test that failed is gone, and there are fewer tests.
    OwnTestRemoved,
    NewTest,
    /// The light has stayed green on the same rows and tests, and the code has changed by more than
    /// whitespace.
    Refactoring,
    Other,
}

/// A line that starts with one of these only prints, so adding or removing it is not a refactoring.
const PRINTS: [&str; 6] = ["print(", "print!", "println!", "eprintln!", "dbg!", "console."];
const COMMENTS: [&str; 2] = ["//", "# "];

impl<'a> Step<'a> {
    pub fn last_in(journal: &'a Journal) -> Option<Self> {
        let mut lights = journal.lights();
        let entry = lights.next_back()?;
        Some(lights.fold(Self::first(entry), |step, earlier| step.after(earlier)))
    }

    pub fn first(entry: &'a Entry) -> Self {
        Self { entry, tested: None, with_table: None }
    }

    /// The step that follows this one.
    pub fn then(self, entry: &'a Entry) -> Self {
        Self { entry, ..self.after(self.entry) }
    }

    /// Makes `light` the latest of the lights before this step.
    fn after(self, light: &'a Entry) -> Self {
        let is_amber = light.light() == Some(Light::Amber);
        Self {
            entry: self.entry,
            tested: if is_amber { self.tested } else { Some(light) },
            with_table: if light.table.is_empty() { self.with_table } else { Some(light) },
        }
    }

    pub fn change(&self, kata: &Kata, language: &Language) -> StepKind {
        if self.entry.table.is_empty() {
            StepKind::UnreadTable
        } else if self.entry.light() == Some(Light::Amber) {
            StepKind::NotRun
        } else if self.has_varied() {
            StepKind::VaryingAnswer
        } else if !self.broken().is_empty() || self.has_broken_own_test() {
            StepKind::Regression
        } else if self.has_pasted_solution(kata, language) {
            StepKind::PastedSolution
        } else if !self.entry.wrong.is_empty() {
            StepKind::WrongRow
        } else if self.has_new_row() {
            StepKind::NewRow
        } else if self.entry.own_tests == Some(Light::Red) {
            StepKind::OwnTestFails
        } else if self.has_fixed_own_test() {
            StepKind::OwnTestFixed
        } else if self.has_removed_failing_test() {
            StepKind::OwnTestRemoved
        } else if self.has_new_test() {
            StepKind::NewTest
        } else if self.is_refactoring() {
            StepKind::Refactoring
        } else {
            StepKind::Other
        }
    }

    /// The cells of the rows that passed before this step.
    pub fn passed_before(&self) -> HashSet<&'a str> {
        self.tested.map(Entry::passed_rows).unwrap_or_default()
    }

    /// The rows that passed before this step, and fail now. Wrong rows are left out, as correct
    /// code should fail them.
    pub fn broken(&self) -> Vec<&'a PastRow> {
        let Entry { red, wrong, .. } = self.entry;
        if red.is_empty() {
            return Vec::new();
        }
        let passed = self.passed_before();
        let is_right = |row: &&PastRow| wrong.iter().all(|it| it.cells() != row.cells());
        red.iter().filter(is_right).filter(|row| passed.contains(&*row.cells())).collect()
    }

    /// The rows that were red, and pass now.
    pub fn fixed(&self) -> Vec<&'a PastRow> {
        let Some(tested) = self.tested else { return Vec::new() };
        if tested.red.is_empty() {
            return Vec::new();
        }
        let passed = self.entry.passed_rows();
        tested.red.iter().filter(|row| passed.contains(&*row.cells())).collect()
    }

    /// Whether a change to the code alone has made one of the learner's own tests fail.
    fn has_broken_own_test(&self) -> bool {
        let Self { entry, tested: Some(tested), .. } = *self else { return false };
        let Some(failed) = &entry.failed_test else { return false };
        tested.own_tests == Some(Light::Green)
            && tested.test_names.lines().any(|name| name == failed)
            && tested.rules == entry.rules
            && test_code(tested) == test_code(entry)
            && has_other_words(production_code(tested), production_code(entry))
    }

    fn has_varied(&self) -> bool {
        let Self { entry, tested: Some(tested), .. } = *self else { return false };
        let is_same_code = !entry.subject.is_empty() && entry.subject == tested.subject;
        is_same_code && !(self.broken().is_empty() && self.fixed().is_empty())
    }

    /// Whether the test that failed the last time is among those that ran now. It is `None` if no
    /// test is known to have failed.
    fn has_run_failed_test(&self) -> Option<bool> {
        let failed = self.tested?.failed_test.as_ref()?;
        Some(self.entry.test_names.lines().any(|name| name == failed))
    }

    pub fn has_fixed_own_test(&self) -> bool {
        self.entry.own_tests == Some(Light::Green) && self.has_run_failed_test() == Some(true)
    }

    fn has_removed_failing_test(&self) -> bool {
        self.has_run_failed_test() == Some(false)
            && self.tested.is_some_and(|tested| test_count(self.entry) < test_count(tested))
    }

    /// Whether more tests ran than the last time. That proves nothing after a red run, because
    /// tests that did not compile then were not counted.
    fn has_new_test(&self) -> bool {
        let Self { entry, tested: Some(tested), .. } = *self else { return false };
        tested.own_tests != Some(Light::Red) && test_count(entry) > test_count(tested)
    }

    pub fn has_new_code(&self) -> bool {
        let lines = |entry: &'a Entry| entry.files.values().flat_map(|text| text.lines()).collect();
        self.tested.is_none_or(|tested| has_other_words(lines(tested), lines(self.entry)))
    }

    fn has_pasted_solution(&self, kata: &Kata, language: &Language) -> bool {
        let solution_in = |entry: &Entry| language.solution_in(kata, &entry.files);
        solution_in(self.entry).is_some_and(|now| self.tested.and_then(solution_in) != Some(now))
    }

    fn has_new_row(&self) -> bool {
        if self.with_table.is_some_and(|before| before.table == self.entry.table) {
            return false;
        }
        let known: HashSet<&str> =
            self.with_table.iter().flat_map(|before| before.rows()).collect();
        self.entry.rows().any(|row| !known.contains(row))
    }

    fn is_refactoring(&self) -> bool {
        let Self { entry, tested: Some(tested), .. } = *self else { return false };
        let has_same_rows =
            tested.table == entry.table || entry.has_table() && tested.rows().eq(entry.rows());
        tested.light() == Some(Light::Green)
            && entry.light() == Some(Light::Green)
            && tested.rules == entry.rules
            && tested.own_tests == entry.own_tests
            && test_count(tested) == test_count(entry)
            && has_same_rows
            && has_other_words(production_code(tested), production_code(entry))
    }
}

fn test_count(entry: &Entry) -> usize {
    entry.test_names.lines().count()
}

/// A file's code, and then its tests. In Rust, unit tests come at the end of a file, so the tests
/// start at its first test attribute.
fn split_off_tests<'a>(path: &str, text: &'a str) -> (Vec<&'a str>, Vec<&'a str>) {
    let mut lines: Vec<&str> = text.lines().map(str::trim_start).collect();
    let is_test_attribute = |line: &&str| line.starts_with("#[") && line.contains("test");
    let first_test = match path.contains("test") {
        true => 0,
        false => lines.iter().position(is_test_attribute).unwrap_or(lines.len()),
    };
    let tests = lines.split_off(first_test);
    (lines, tests)
}

fn test_code(entry: &Entry) -> Vec<&str> {
    entry.files.iter().flat_map(|(path, text)| split_off_tests(path, text).1).collect()
}

/// The source lines that are not tests, comments or print statements.
fn production_code(entry: &Entry) -> Vec<&str> {
    let lines = entry.files.iter().flat_map(|(path, text)| split_off_tests(path, text).0);
    let does_nothing = |line: &str| PRINTS.iter().chain(&COMMENTS).any(|it| line.starts_with(it));
    lines.filter(|line| !does_nothing(line)).collect()
}

fn has_other_words(old: Vec<&str>, new: Vec<&str>) -> bool {
    // Splitting lines into words is slow, so skip the equal lines at the top.
    let equal = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let old_words = old[equal..].iter().flat_map(|line| line.split_whitespace());
    old_words.ne(new[equal..].iter().flat_map(|line| line.split_whitespace()))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{entry, rulebook};

    /// Each light has its rows, its red rows and its code. The row `w` is wrong.
    #[test_case(("a", "", "x"), ("ab", "b", "x") => StepKind::NewRow)]
    #[test_case(
        ("ab", "b", "x"), ("ab", "a", "y") => StepKind::Regression;
        "one row is fixed and another broken"
    )]
    #[test_case(("a", "a", "x"), ("a", "a", "y") => StepKind::Other; "the row did not pass before")]
    #[test_case(("a", "", "x"), ("aw", "", "x") => StepKind::WrongRow)]
    #[test_case(
        ("w", "", "x"), ("w", "w", "y") => StepKind::WrongRow;
        "right code fails a row that a twist has made wrong"
    )]
    #[test_case(("a", "", "x"), ("a", "", "y") => StepKind::Refactoring)]
    #[test_case(("a", "", "x"), ("a", "", "x\n\n") => StepKind::Other; "a blank line")]
    #[test_case(("a", "", "x"), ("a", "", "x\n// Tidy.") => StepKind::Other; "a comment")]
    #[test_case(("a", "a", "x"), ("a", "", "y") => StepKind::Other; "making a row pass")]
    #[test_case(
        ("a", "", "x"), ("ab", "", "y") => StepKind::NewRow; "code that comes with its row"
    )]
    #[test_case(("a", "", "x"), ("a", "", "solution") => StepKind::PastedSolution)]
    #[test_case(("a", "", "x"), ("ab", "?", "y") => StepKind::NotRun)]
    fn a_step_is(before: (&str, &str, &str), after: (&str, &str, &str)) -> StepKind {
        let kata = rulebook("standard").kata;
        let [tested, entry] = [before, after].map(|(rows, red, code)| {
            let code = code.replace("solution", &kata.library(&kata.standard().solution));
            let wrong = if rows.contains('w') { entry("w", "w").red } else { Vec::new() };
            Entry { files: [("src/lib.rs".into(), code.into())].into(), wrong, ..entry(rows, red) }
        });
        Step::first(&tested).then(&entry).change(&kata, &Language::Rust)
    }

    #[test_case("a", None, Light::Red => StepKind::OwnTestFails)]
    #[test_case("a", Some(Light::Red), Light::Green => StepKind::OwnTestFixed; "under a red row")]
    #[test_case("", None, Light::Green => StepKind::NewTest; "a first test is no refactoring")]
    fn a_step_with_own_tests_is(red: &str, before: Option<Light>, after: Light) -> StepKind {
        let with_own_test = |light: Option<Light>| Entry {
            own_tests: light,
            failed_test: (light == Some(Light::Red)).then(|| "mine".into()),
            test_names: light.map_or("", |_| "mine").into(),
            ..entry("a", red)
        };
        let tested = with_own_test(before);
        let files = [("tests/own.rs".into(), "a test".into())].into();
        let entry = Entry { files, ..with_own_test(Some(after)) };
        Step::first(&tested).then(&entry).change(&rulebook("standard").kata, &Language::Rust)
    }

    #[test_case("y\n#[test] a" => StepKind::Regression; "the code has changed")]
    #[test_case("y\n#[test] b" => StepKind::OwnTestFails; "the test has changed too")]
    fn a_test_that_passed_fails_now(code: &str) -> StepKind {
        let with_code = |code: &str, light| Entry {
            files: [("src/lib.rs".into(), code.into())].into(),
            own_tests: Some(light),
            failed_test: (light == Light::Red).then(|| "mine".into()),
            test_names: "mine".into(),
            ..entry("a", "")
        };
        let tested = with_code("x\n#[test] a", Light::Green);
        let entry = with_code(code, Light::Red);
        Step::first(&tested).then(&entry).change(&rulebook("standard").kata, &Language::Rust)
    }

    #[test_case("ab", "" => 1; "it passes")]
    #[test_case("a", "" => 0; "it was deleted")]
    #[test_case("ab", "?" => 0; "it was not tried")]
    fn a_red_row_is_fixed(rows: &str, red: &str) -> usize {
        Step::first(&entry("ab", "b")).then(&entry(rows, red)).fixed().len()
    }
}
