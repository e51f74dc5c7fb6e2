//! What a learner has done so far, and what that says of the present.

use std::collections::{BTreeMap, HashSet};
use std::iter;
use std::sync::Arc;

use rowkata_format::programs::wire::Cells;
use serde::{Deserialize, Serialize};

use super::light::Light;
use super::record::Record;
use super::step::Step;

/// A row has been red for long after this many tries, or after fewer in this many seconds.
const MANY_TRIES: usize = 8;
const FEW_TRIES: usize = 3;
const LONG_SECONDS: u64 = 5 * 60;
/// A longer pause between two entries is a break, and no time at work.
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
    /// It is kept only if it has named wrong rows, which no light may ever see.
    Grade,
}

/// A file's text, which the entries share for as long as it stays the same.
pub type Text = Arc<str>;

/// One thing that happened. On the disk, each `Text` is only the name of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// In seconds since 1970.
    pub time: u64,
    pub event: Event,
    pub rules: String,
    /// The folder's `kata.json`, so that a journal tells its kata and language. Format 3 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
    /// The learner's source files, each under its path in the folder.
    pub files: BTreeMap<String, Text>,
    /// The table's rows and `# TODO:` lines as the coach read them. It is empty if the table could
    /// not be read, and if this is no light.
    pub table: Text,
    /// What it is about: a fingerprint of what a light or a check has judged, or a hint's topic.
    #[serde(default)]
    pub subject: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub red: Vec<PastRow>,
    /// More rows may have been red than are listed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_partial: bool,
    /// The rows that expected a wrong answer. Those of a twist are wrong under its new rules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<PastRow>,
    /// There is no light if the pair had no tests of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_tests: Option<Light>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failed_test: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRow {
    pub input: String,
    pub expected: String,
    /// The code's answer to a red row, if it gave one. A panic is left out, as it may name a path.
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
    pub fn cells(&self) -> String {
        format!("{},{}", self.input, self.expected)
    }
}

impl Entry {
    pub fn light(&self) -> Option<Light> {
        if let Event::Light(light) = self.event { Some(light) } else { None }
    }

    pub fn texts(&mut self) -> impl Iterator<Item = &mut Text> {
        self.files.values_mut().chain([&mut self.table])
    }

    /// A table that was lost with a damaged line is a comment, and has no header.
    pub fn has_table(&self) -> bool {
        !self.table.is_empty() && !self.table.starts_with('#')
    }

    /// The cells of each row of its table, without the note.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.table.lines().skip(1).filter(|line| !line.starts_with('#')).map(without_note)
    }

    /// The cells of each row that the code is known to have passed.
    pub fn passed_rows(&self) -> HashSet<&str> {
        let is_known = self.light() != Some(Light::Amber) && !self.is_partial;
        let red = Vec::from_iter(self.red.iter().map(PastRow::cells));
        self.rows().filter(|&row| is_known && !red.iter().any(|red| red == row)).collect()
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

    pub fn last_step(&self) -> Option<Step<'_>> {
        let mut lights = self.lights().rev();
        let entry = lights.next()?;
        Some(Step { entry, tested: lights.find(|it| it.light() != Some(Light::Amber)) })
    }

    /// A light is news only if something has changed since the last one.
    pub fn is_news(&self, entry: &Entry) -> bool {
        let last = self.lights().next_back();
        last.is_none_or(|last| Entry { time: entry.time, ..last.clone() } != *entry)
    }

    /// Whether the latest check of this very code, under these rules, has found it right.
    pub fn is_checked(&self, code: &str) -> bool {
        let is_check = |entry: &&Entry| matches!(entry.event, Event::Check { .. });
        let latest = self.entries.iter().filter(is_check).rfind(|check| check.subject == code);
        latest.is_some_and(|check| check.event == Event::Check { right: true })
    }

    /// The topic of each hint that has been given, the first first.
    pub fn hints(&self) -> impl DoubleEndedIterator<Item = &str> {
        let hints = self.entries.iter().filter(|entry| entry.event == Event::Hint);
        hints.map(|hint| &*hint.subject).filter(|topic| !topic.is_empty())
    }

    /// Whether many tries, or a few slow ones, have not made a new row pass. Code that does not
    /// compile is no try. A row starts afresh once it was parked, or a smaller test was written.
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
    fn a_red_is_long(tries: u64, pause: u64) -> bool {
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
    fn a_check_holds_for_its_own_code_until_a_later_one_says_otherwise() {
        let check = |right| Entry {
            event: Event::Check { right },
            subject: "x".into(),
            ..Entry::default()
        };
        let mut journal = Journal { entries: vec![check(true), entry("a", "")], damaged_lines: 0 };
        assert_eq!([journal.is_checked("x"), journal.is_checked("y")], [true, false]);
        journal.entries.push(check(false));
        assert!(!journal.is_checked("x"));
    }

    #[test]
    fn the_same_light_on_the_same_files_is_no_news() {
        let journal = journal(&[("a", "")]);
        assert!(!journal.is_news(&Entry { time: 9, ..entry("a", "") }));
        assert!(journal.is_news(&entry("ab", "")));
    }
}
