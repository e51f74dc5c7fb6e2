//! What one step was. The coach and the retrospective both go by this.

use std::collections::HashSet;

use rowkata_format::Kata;
use serde::Serialize;

use super::{Entry, Given, Journal, Language, Light, PastRow};

/// A light, and the latest one before it that was not amber.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub entry: &'a Entry,
    pub tested: Option<&'a Entry>,
}

/// The most telling thing that a step did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    UnreadTable,
    /// What the step did counts at the next light that is not amber.
    NotRun,
    /// A right row is red that passed the last time.
    Regression,
    PastedSolution,
    WrongRow,
    NewRow,
    OwnTestFails,
    OwnTestMended,
    /// From green to green, the code has changed by more than spaces, and the rows have not.
    Refactoring,
    Other,
}

impl<'a> Step<'a> {
    pub fn last_in(journal: &'a Journal) -> Option<Self> {
        let mut lights = journal.lights().rev();
        let entry = lights.next()?;
        Some(Self { entry, tested: lights.find(|it| it.light() != Some(Light::Amber)) })
    }

    pub fn change(&self, kata: &Kata, language: &Language) -> Change {
        if self.entry.table.is_empty() {
            Change::UnreadTable
        } else if self.entry.light() == Some(Light::Amber) {
            Change::NotRun
        } else if !self.broken().is_empty() {
            Change::Regression
        } else if self.is_solution(kata, language) && self.has_new_code() {
            Change::PastedSolution
        } else if !self.entry.wrong.is_empty() {
            Change::WrongRow
        } else if self.has_new_row() {
            Change::NewRow
        } else if self.entry.own_tests == Some(Light::Red) {
            Change::OwnTestFails
        } else if self.has_mended_own_test() {
            Change::OwnTestMended
        } else if self.is_refactoring() {
            Change::Refactoring
        } else {
            Change::Other
        }
    }

    /// The cells of the rows that passed before this step.
    pub fn passed_before(&self) -> HashSet<&'a str> {
        self.tested.map(Entry::passed_rows).unwrap_or_default()
    }

    /// Code that stops passing a wrong row has broken nothing.
    pub fn broken(&self) -> Vec<&'a PastRow> {
        let Entry { red, wrong, .. } = self.entry;
        let passed = if red.is_empty() { HashSet::new() } else { self.passed_before() };
        let is_right = |row: &&PastRow| wrong.iter().all(|it| it.cells() != row.cells());
        red.iter().filter(is_right).filter(|row| passed.contains(&*row.cells())).collect()
    }

    /// The rows that were red, and pass now.
    pub fn mended(&self) -> Vec<&'a PastRow> {
        let were_red = self.tested.map_or(&[][..], |it| &it.red);
        let passed = if were_red.is_empty() { HashSet::new() } else { self.entry.passed_rows() };
        were_red.iter().filter(|row| passed.contains(&*row.cells())).collect()
    }

    pub fn has_mended_own_test(&self) -> bool {
        self.tested.is_some_and(|it| it.own_tests == Some(Light::Red))
            && self.entry.own_tests == Some(Light::Green)
    }

    pub fn has_new_code(&self) -> bool {
        let Self { entry, tested: Some(tested) } = *self else { return true };
        // Words are slow to find, so the equal lines at the top are passed over.
        let lines = |entry: &'a Entry| entry.files.values().flat_map(|text| text.lines());
        let equal = lines(tested).zip(lines(entry)).take_while(|(old, new)| old == new).count();
        let words = |entry| lines(entry).skip(equal).flat_map(str::split_whitespace);
        words(tested).ne(words(entry))
    }

    fn is_solution(&self, kata: &Kata, language: &Language) -> bool {
        language.code(kata, &kata.standard().solver()).is_some()
            && language.given(kata, &self.entry.files) == Some(Given::Solution)
    }

    fn has_new_row(&self) -> bool {
        if self.tested.is_some_and(|it| it.table == self.entry.table) {
            return false;
        }
        let known: HashSet<&str> = self.tested.iter().flat_map(|before| before.rows()).collect();
        self.entry.rows().any(|row| !known.contains(row))
    }

    fn is_refactoring(&self) -> bool {
        let Self { entry, tested: Some(tested) } = *self else { return false };
        [tested.light(), entry.light()] == [Some(Light::Green); 2]
            && (&tested.rules, tested.own_tests) == (&entry.rules, entry.own_tests)
            && (tested.table == entry.table || entry.has_table() && tested.rows().eq(entry.rows()))
            && self.has_new_code()
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{entry, rulebook};

    /// Each light has its rows, its red rows and its code. The row `w` is wrong.
    #[test_case(("a", "", "x"), ("ab", "b", "x") => Change::NewRow)]
    #[test_case(("ab", "b", "x"), ("ab", "a", "y") => Change::Regression; "one row is mended and another broken")]
    #[test_case(("a", "a", "x"), ("a", "a", "y") => Change::Other; "the row did not pass before")]
    #[test_case(("a", "", "x"), ("aw", "", "x") => Change::WrongRow)]
    #[test_case(("w", "", "x"), ("w", "w", "y") => Change::WrongRow; "right code fails a row that a twist has made wrong")]
    #[test_case(("a", "", "x"), ("a", "", "y") => Change::Refactoring)]
    #[test_case(("a", "", "x"), ("a", "", "x\n\n") => Change::Other; "a blank line")]
    #[test_case(("a", "a", "x"), ("a", "", "y") => Change::Other; "making a row pass")]
    #[test_case(("a", "", "x"), ("ab", "", "y") => Change::NewRow; "code that comes with its row")]
    #[test_case(("a", "", "x"), ("a", "", "solution") => Change::PastedSolution)]
    #[test_case(("a", "", "x"), ("ab", "?", "y") => Change::NotRun)]
    fn a_step_is(before: (&str, &str, &str), after: (&str, &str, &str)) -> Change {
        let kata = rulebook("standard").kata;
        let [tested, entry] = [before, after].map(|(rows, red, code)| {
            let code = code.replace("solution", &kata.library(&kata.standard().solution));
            let wrong = if rows.contains('w') { entry("w", "w").red } else { Vec::new() };
            Entry { files: [("src/lib.rs".into(), code.into())].into(), wrong, ..entry(rows, red) }
        });
        Step { entry: &entry, tested: Some(&tested) }.change(&kata, &Language::Rust)
    }

    #[test_case("a", None, Light::Red => Change::OwnTestFails)]
    #[test_case("a", Some(Light::Red), Light::Green => Change::OwnTestMended; "under a red row")]
    #[test_case("", None, Light::Green => Change::Other; "a first test is no refactoring")]
    fn a_step_with_own_tests_is(red: &str, before: Option<Light>, after: Light) -> Change {
        let tested = Entry { own_tests: before, ..entry("a", red) };
        let files = [("tests/own.rs".into(), "a test".into())].into();
        let entry = Entry { own_tests: Some(after), files, ..entry("a", red) };
        Step { entry: &entry, tested: Some(&tested) }
            .change(&rulebook("standard").kata, &Language::Rust)
    }

    #[test_case("ab", "" => 1; "it passes")]
    #[test_case("a", "" => 0; "it was deleted")]
    #[test_case("ab", "?" => 0; "it was not tried")]
    fn a_red_row_is_mended(rows: &str, red: &str) -> usize {
        Step { entry: &entry(rows, red), tested: Some(&entry("ab", "b")) }.mended().len()
    }
}
