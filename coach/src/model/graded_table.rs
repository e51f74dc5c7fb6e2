//! A table checked against the rules: which rows are right, which lessons they cover, and which
//! mistakes they catch.

use std::collections::BTreeSet;

use clap::ValueEnum;
use rowkata_format::Kata;
use rowkata_format::programs::wire::quoted;
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::named_tests::{TestGrading, TestScore};
use super::ruling::{Counterexample, Ruling};
use super::sources::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub line: u64,
    /// The answer that the row expects, which may be wrong. The right one is in `ruling`.
    pub expected: String,
    pub note: String,
    /// Advice to add if the row is reported as wrong, such as that a comma may have split a text in
    /// two. It is usually empty.
    pub advice: String,
    /// Whether the row has `?` as its answer, which is a request to see what the code returns.
    pub has_question_mark: bool,
    pub ruling: Ruling,
}

impl Row {
    pub fn case(&self) -> &Case {
        &self.ruling.case
    }

    pub fn cells(&self) -> String {
        format!("{},{}", self.case().input, self.expected)
    }

    pub fn is_right(&self) -> bool {
        self.expected == self.case().answer
    }

    /// The index in the rulebook of the first mistake that gives this row's answer.
    pub fn matching_mistake(&self) -> Option<usize> {
        self.ruling.mistake_that_answers(&self.expected)
    }
}

#[derive(Clone, Default)]
pub struct GradedTable {
    /// The table's name in messages. It is empty if the table could not be read.
    pub name: String,
    pub rows: Vec<Row>,
    /// The learner's list of tests to write.
    pub todos: Vec<String>,
    /// What the pair's named tests add to the rows, as far as that is known.
    pub of_tests: TestScore,
}

impl GradedTable {
    /// The rows that expect the right answer. Only these cover a lesson or catch a mistake.
    pub fn right_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.is_right())
    }

    pub fn row_on(&self, line: u64) -> Option<&Row> {
        self.rows.binary_search_by_key(&line, |row| row.line).ok().map(|index| &self.rows[index])
    }

    pub fn wrong_rows(&self) -> Vec<&Row> {
        self.rows.iter().filter(|row| !row.is_right() && !row.has_question_mark).collect()
    }

    pub fn rows_with_question_mark(&self) -> Vec<&Row> {
        self.rows.iter().filter(|row| row.has_question_mark).collect()
    }

    /// The number of the next lesson, which is the first that no row or test covers.
    pub fn next_lesson(&self) -> usize {
        self.next_lesson_without(&[])
    }

    /// The lessons that some row or test covers.
    pub fn covered_lessons(&self) -> BTreeSet<usize> {
        self.lessons_without(&[])
    }

    /// The lessons that some row or test covers, without the rows on these lines.
    fn lessons_without(&self, lines: &[u64]) -> BTreeSet<usize> {
        let rows = self.right_rows().filter(|row| !lines.contains(&row.line));
        let of_rows = rows.flat_map(|row| row.ruling.lessons_covered());
        of_rows.chain(self.of_tests.lessons.iter().copied()).collect()
    }

    /// The number of the next lesson if the rows on these lines are ignored. When every lesson is
    /// covered, it is one more than the last lesson's.
    pub fn next_lesson_without(&self, lines: &[u64]) -> usize {
        let covered = self.lessons_without(lines);
        (1..).take_while(|lesson| covered.contains(lesson)).count() + 1
    }

    pub fn catches(&self, counterexample: &Counterexample) -> bool {
        self.right_rows().any(|row| row.ruling.is_test_for(counterexample.index))
            || self.of_tests.caught.contains(counterexample.mistake.name())
    }

    /// The table as normalised CSV, whatever its file's delimiter and encoding.
    pub fn as_text(&self, kata: &Kata) -> Text {
        let mut text = kata.header() + ",note\n";
        for row in &self.rows {
            let note = row.note.replace('\n', " ");
            let note = if note.is_empty() { note } else { quoted(&note) };
            text += &format!("{},{note}\n", row.cells());
        }
        text.extend(self.todos.iter().map(|todo| format!("# TODO: {todo}\n")));
        text.into()
    }

    /// The counterexamples of the mistakes that no row or test catches.
    pub fn survivors(&self, counterexamples: &[Counterexample]) -> Vec<Counterexample> {
        counterexamples
            .iter()
            .filter(|counterexample| !self.catches(counterexample))
            .cloned()
            .collect()
    }
}

/// What `grade` gives away of a mistake that gets through.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reveal {
    /// One mistake that gets through, in words
    Mistake,
    /// That, and a row that catches it
    Row,
}

/// How a table, and any named tests, do against a kata's mistakes.
pub struct Grading {
    pub table: GradedTable,
    /// `None` if the named tests were not run.
    pub tests: Option<TestGrading>,
    pub mistakes: usize,
    pub survivors: Vec<Counterexample>,
}

impl Grading {
    pub fn new(
        mut table: GradedTable,
        tests: Option<TestGrading>,
        counterexamples: &[Counterexample],
    ) -> Self {
        table.of_tests = tests.as_ref().map(|tests| tests.score.clone()).unwrap_or_default();
        Self {
            survivors: table.survivors(counterexamples),
            mistakes: counterexamples.len(),
            table,
            tests,
        }
    }

    pub fn has_wrong_test(&self) -> bool {
        self.tests.as_ref().is_some_and(|tests| !tests.wrong.is_empty())
    }

    /// Whether this earns full marks: every mistake is caught, and every row and test is right.
    pub fn is_full(&self) -> bool {
        self.survivors.is_empty()
            && self.table.rows.iter().all(Row::is_right)
            && !self.has_wrong_test()
    }
}

#[cfg(test)]
mod tests {
    use crate::model::examples::table;

    #[test]
    fn a_wrong_row_is_no_progress() {
        assert_eq!(table(&["-++", "--+"]).next_lesson(), 3);
        assert_eq!(table(&["-++", "--+!"]).next_lesson(), 2);
    }

    #[test]
    fn the_next_lesson_is_the_first_that_no_row_or_test_covers() {
        assert_eq!(table(&[]).next_lesson(), 1);
        assert_eq!(table(&["-+-+", "--++"]).next_lesson(), 4);
        let mut table = table(&["---+", "-+++"]);
        assert_eq!(table.next_lesson(), 2);
        table.of_tests.lessons.insert(2);
        assert_eq!(table.next_lesson(), 4);
    }
}
