//! The learner's history, with an entry for each test run, hint, check and so on.

use std::collections::HashSet;
use std::iter;
use std::mem::discriminant;

use rowkata_format::Kata;
use rowkata_format::programs::wire::Cells;
use serde::{Deserialize, Serialize};

use super::case::Reply;
use super::graded_table::{GradedTable, Reveal, Row};
use super::light::Light;
use super::named_tests::TestScore;
use super::settings::Settings;
use super::sources::{Sources, Text};

/// A row has been red for too long after `MANY_TRIES` test runs, or after `FEW_TRIES` that span at
/// least `LONG_SECONDS`.
const MANY_TRIES: usize = 8;
const FEW_TRIES: usize = 3;
const LONG_SECONDS: u64 = 5 * 60;
/// An entry lists at most this many red rows, and as many wrong ones.
pub const MOST_PAST_ROWS: usize = 50;
/// How many characters of a wrong answer are kept.
const LONGEST_ANSWER: usize = 200;
/// A longer pause between two entries is a break, and does not count as working time.
pub const BREAK_SECONDS: u64 = 15 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Light(Light),
    #[default]
    Hint,
    Solution,
    Check {
        right: bool,
    },
    Twist,
    /// The table, or the named tests, have been graded.
    Grade,
}

/// One thing that happened. In the journal's file, each `Text` is stored separately, and an entry
/// refers to it by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// In seconds since 1970.
    pub time: u64,
    pub event: Event,
    pub rules: String,
    /// A copy of the folder's `kata.json`, so that a journal alone shows its kata and language.
    #[serde(default, rename = "record", skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    /// The learner's source files, each under its path in the folder.
    pub files: Sources,
    /// The table's rows and `# TODO:` lines as the coach read them. It is empty if the table could
    /// not be read, and for a hint or a look at the solution.
    pub table: Text,
    /// This depends on the event. For a light, it is a checksum of all the work except the table.
    /// For a hint, it is `Hint::subject`. For a check or a grade, it is the input that was shown to
    /// the learner.
    #[serde(default)]
    pub subject: String,
    /// The rows that failed, up to `MOST_PAST_ROWS` of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub red: Vec<PastRow>,
    /// How many more rows failed than `red` lists.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub more_red: usize,
    /// Whether `red` may be incomplete, because it was cut short or some rows were not run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_partial: bool,
    /// The rows that expected a wrong answer. For a twist, these are the rows that are wrong under
    /// the new rules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<PastRow>,
    /// How many more rows were wrong than `wrong` lists.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub more_wrong: usize,
    /// The result of the learner's own tests, or `None` if there were none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_tests: Option<Light>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failed_test: Option<String>,
    /// The names of the learner's own tests that ran, one on each line.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub test_names: Text,
    /// For an amber light, the first lines of the error, without the machine's own paths.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The score of the named tests, if this is a grade that ran them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub test_score: Option<TestScore>,
    /// How much a grade revealed of an uncaught mistake. `subject` is then the input that exposes
    /// the mistake.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revealed: Option<Reveal>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// A row of the table, as the journal stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRow {
    pub input: String,
    pub expected: String,
    /// The actual answer, if the row failed and the code gave one. A panic's message is left out,
    /// as it may contain a path.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Journal {
    pub entries: Vec<Entry>,
    /// How many lines of its file could not be read.
    pub damaged_lines: usize,
}

impl PastRow {
    pub fn new(row: &Row, reply: Option<&Reply>) -> Self {
        let answer = match reply {
            Some(Reply::Answer(answer)) => Some(shortened(answer)),
            _ => None,
        };
        Self { input: row.case().input.clone(), expected: row.expected.clone(), answer }
    }

    pub fn cells(&self) -> String {
        format!("{},{}", self.input, self.expected)
    }
}

fn shortened(answer: &str) -> String {
    match answer.char_indices().nth(LONGEST_ANSWER) {
        Some((end, _)) => format!("{}…", &answer[..end]),
        None => answer.to_owned(),
    }
}

impl Entry {
    /// Adds the table and its wrong rows to the entry. A table with an empty name could not be
    /// read, and is left out.
    pub fn with_table(self, table: &GradedTable, kata: &Kata) -> Self {
        if table.name.is_empty() {
            return self;
        }
        let wrong_rows = table.wrong_rows();
        let listed = wrong_rows.iter().take(MOST_PAST_ROWS);
        Self {
            table: table.as_text(kata),
            wrong: listed.map(|row| PastRow::new(row, None)).collect(),
            more_wrong: wrong_rows.len().saturating_sub(MOST_PAST_ROWS),
            ..self
        }
    }

    pub fn light(&self) -> Option<Light> {
        if let Event::Light(light) = self.event { Some(light) } else { None }
    }

    pub fn texts(&mut self) -> impl Iterator<Item = &mut Text> {
        self.files.values_mut().chain([&mut self.table, &mut self.test_names])
    }

    /// Whether the entry's table is known. If it was on a damaged line of the journal, a `#`
    /// comment has taken its place.
    pub fn has_table(&self) -> bool {
        !self.table.is_empty() && !self.table.starts_with('#')
    }

    /// The cells of each row of its table, without the note.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.table.lines().skip(1).filter(|line| !line.starts_with('#')).map(without_note)
    }

    /// The cells of each row that the code is known to have passed.
    pub fn passed_rows(&self) -> HashSet<&str> {
        if self.light() == Some(Light::Amber) || self.is_partial {
            return HashSet::new();
        }
        let red = Vec::from_iter(self.red.iter().map(PastRow::cells));
        self.rows().filter(|&row| !red.iter().any(|red| red == row)).collect()
    }
}

fn without_note(line: &str) -> &str {
    let mut cells = Cells::new(line);
    let note = iter::from_fn(|| cells.next_as_written()).last().unwrap_or_default();
    &line[..line.len().saturating_sub(note.len() + 1)]
}

impl Journal {
    pub fn lights(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.light().is_some())
    }

    /// Whether an entry differs from the last one of its kind, and so is worth adding. The time is
    /// ignored. So is the subject, which changes even with a file that the journal does not store.
    pub fn is_news(&self, entry: &Entry) -> bool {
        let is_of_its_kind = |old: &&Entry| discriminant(&old.event) == discriminant(&entry.event);
        let Some(last) = self.entries.iter().rfind(is_of_its_kind) else { return true };
        Entry { time: entry.time, subject: entry.subject.clone(), ..last.clone() } != *entry
    }

    /// The latest entry in which the named tests were graded under these rules. There is none if a
    /// later light was green without any named test, as the tests that were graded are gone.
    pub fn last_test_grade(&self, rules: &str) -> Option<&Entry> {
        let has_no_tests = |it: &Entry| it.light() == Some(Light::Green) && it.own_tests.is_none();
        let mut latest_first = self.entries.iter().rev().take_while(|entry| !has_no_tests(entry));
        latest_first.find(|entry| entry.test_score.is_some() && entry.rules == rules)
    }

    /// Whether a check or a grade has led the learner to this input.
    pub fn has_shown(&self, input: &str) -> bool {
        let can_show = |entry: &&Entry| matches!(entry.event, Event::Check { .. } | Event::Grade);
        self.entries.iter().filter(can_show).any(|entry| entry.subject == input)
    }

    /// How many mistakes `grade` has revealed, and for how many of those it has shown a row too.
    pub fn revealed(&self) -> (usize, usize) {
        let mut all = HashSet::new();
        let mut with_row = HashSet::new();
        for entry in &self.entries {
            if entry.revealed.is_some() {
                all.insert(&entry.subject);
            }
            if entry.revealed == Some(Reveal::Row) {
                with_row.insert(&entry.subject);
            }
        }
        (all.len(), with_row.len())
    }

    /// For each check under these rules, whether it found the code right.
    pub fn checks(&self, rules: &str) -> impl DoubleEndedIterator<Item = bool> {
        self.entries.iter().filter_map(move |entry| match entry.event {
            Event::Check { right } if entry.rules == rules => Some(right),
            _ => None,
        })
    }

    /// The subject of each hint that has been given, oldest first.
    pub fn hints(&self) -> impl DoubleEndedIterator<Item = &str> {
        let hints = self.entries.iter().filter(|entry| entry.event == Event::Hint);
        hints.map(|hint| &*hint.subject).filter(|topic| !topic.is_empty())
    }

    /// Whether the learner seems stuck on this row: it has failed many times running, or a few
    /// times over several minutes.
    ///
    /// Code that does not compile is not counted as a try. The count starts again after the row has
    /// been put aside, or after the learner has written a smaller failing test.
    pub fn is_long_red(&self, cells: &str) -> bool {
        let lights = self.lights().rev().filter(|entry| entry.light() != Some(Light::Amber));
        let is_try = |entry: &&Entry| {
            entry.own_tests != Some(Light::Red) && entry.red.iter().any(|red| red.cells() == cells)
        };
        let times: Vec<u64> = lights.take_while(is_try).map(|entry| entry.time).collect();
        let pauses = times.windows(2).map(|pair| pair[0].saturating_sub(pair[1]));
        let seconds: u64 = pauses.filter(|&pause| pause <= BREAK_SECONDS).sum();
        times.len() >= MANY_TRIES || (times.len() >= FEW_TRIES && seconds >= LONG_SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{entry, journal};

    #[test_case(2, 600 => false; "two tries")]
    #[test_case(4, 20 => false; "four quick ones")]
    #[test_case(4, 100 => true; "four in five minutes")]
    #[test_case(4, 86_400 => false; "four with breaks between")]
    #[test_case(8, 1 => true; "eight")]
    fn a_row_has_been_red_for_too_long(tries: u64, pause: u64) -> bool {
        let entries = (0..tries).map(|number| Entry { time: number * pause, ..entry("a", "a") });
        Journal { entries: entries.collect(), damaged_lines: 0 }.is_long_red("a,right")
    }

    #[test]
    fn a_pair_that_writes_smaller_tests_is_not_stuck() {
        let mut journal = journal(&[("a", "a"); 9]);
        journal.entries[4].own_tests = Some(Light::Red);
        assert!(!journal.is_long_red("a,right"));
    }

    #[test]
    fn the_same_light_on_the_same_files_is_not_worth_adding() {
        let journal = journal(&[("a", "")]);
        assert!(!journal.is_news(&Entry { time: 9, ..entry("a", "") }));
        assert!(journal.is_news(&entry("ab", "")));
    }
}
