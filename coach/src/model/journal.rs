//! What a learner has done so far, and what that says of the present.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::graded_table::Row;
use super::light::Light;

/// How many lights the coach looks back over.
const RECENT: usize = 50;
/// A row has been red for long after this many tries, or after fewer in this many seconds.
const MANY_TRIES: usize = 8;
const FEW_TRIES: usize = 3;
const LONG_SECONDS: u64 = 5 * 60;
/// A longer pause between two entries is a break, and no time at work.
pub const BREAK_SECONDS: u64 = 15 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Light(Light),
    Hint,
    Solution,
    Check { right: bool },
    Twist,
}

/// One thing that happened. `T` holds a text: `Text` in memory, and its pieces' names on the disk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<T = Text> {
    /// In seconds since 1970.
    pub time: u64,
    pub event: Event,
    pub rules: String,
    /// The learner's source files, each under its path in the folder.
    pub files: BTreeMap<String, T>,
    /// The table's rows and `# TODO:` lines as the coach read them. Only a light has these.
    pub table: T,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub red: Vec<PastRow>,
    /// More rows may have been red than are listed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_partial: bool,
    /// The rows that expected a wrong answer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<PastRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRow {
    pub input: String,
    pub expected: String,
    /// The code's answer to a red row, if it gave one. A panic is left out, as it may name a path.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

/// A text in pieces of whole lines, which its other versions share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub Vec<Arc<str>>);

#[derive(Clone, Debug, Default)]
pub struct Journal {
    pub entries: Vec<Entry>,
    /// How many lines of its file could not be read whole.
    pub damaged_lines: usize,
}

impl Text {
    /// Where a piece ends depends on its last line alone, so an edit changes only the pieces it is in.
    pub fn new(text: &str) -> Self {
        let (mut pieces, mut piece) = (Vec::new(), String::new());
        for line in text.split_inclusive('\n') {
            piece += line;
            if line.bytes().map(usize::from).sum::<usize>().is_multiple_of(8) {
                pieces.push(std::mem::take(&mut piece).into());
            }
        }
        pieces.extend((!piece.is_empty()).then(|| piece.into()));
        Self(pieces)
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|piece| piece.lines())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|piece| f.write_str(piece))
    }
}

impl<T> Entry<T> {
    pub fn light(&self) -> Option<Light> {
        if let Event::Light(light) = self.event { Some(light) } else { None }
    }

    /// The same entry, with each text held in another way.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Entry<U> {
        let Self { time, event, rules, files, table, red, is_partial, wrong } = self;
        let files = files.into_iter().map(|(path, text)| (path, convert(text))).collect();
        Entry { time, event, rules, files, table: convert(table), red, is_partial, wrong }
    }
}

impl Entry {
    fn has(&self, row: &Row) -> bool {
        self.has_cells(&row.case().input, &row.expected)
    }

    pub fn has_cells(&self, input: &str, expected: &str) -> bool {
        let cells = format!("{input},{expected},");
        self.table.lines().any(|line| line.starts_with(&cells))
    }

    /// Whether the code passed a row of the table, if that is known.
    pub fn passed(&self, input: &str, expected: &str) -> Option<bool> {
        let is_known = self.light() != Some(Light::Amber) && !self.is_partial;
        let is_red = self.red.iter().any(|red| red.input == input && red.expected == expected);
        if is_red { Some(false) } else { is_known.then_some(true) }
    }
}

impl Journal {
    pub fn lights(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.light().is_some())
    }

    /// A light is news only if something has changed since the last one.
    pub fn is_news(&self, entry: &Entry) -> bool {
        let is_same = |last: &Entry| {
            (last.event, &last.rules, &last.files, &last.table)
                == (entry.event, &entry.rules, &entry.files, &entry.table)
        };
        !self.lights().next_back().is_some_and(is_same)
    }

    /// Whether a check has found the code of the latest light right, under that light's rules.
    pub fn is_checked(&self) -> bool {
        let check = self.entries.iter().rfind(|entry| matches!(entry.event, Event::Check { .. }));
        check.zip(self.lights().next_back()).is_some_and(|(check, light)| {
            check.event == Event::Check { right: true }
                && (&check.rules, &check.files) == (&light.rules, &light.files)
        })
    }

    /// The recent lights on a table with this row, the latest first. A typo may have hidden it between.
    fn lights_with(&self, row: &Row) -> impl Iterator<Item = &Entry> {
        self.lights().rev().take(RECENT).filter(|entry| entry.has(row))
    }

    pub fn was_green(&self, row: &Row) -> bool {
        self.lights_with(row)
            .any(|entry| entry.passed(&row.case().input, &row.expected) == Some(true))
    }

    pub fn was_red(&self, row: &Row) -> bool {
        self.lights_with(row)
            .any(|entry| entry.passed(&row.case().input, &row.expected) == Some(false))
    }

    /// Whether many tries, or a few slow ones, have not made a new row pass. Code that does not
    /// compile is no try, and a row that was parked starts afresh.
    pub fn is_long_red(&self, row: &Row) -> bool {
        let since = self.lights().rev().take(RECENT).take_while(|entry| entry.has(row));
        let tries = since.filter(|entry| entry.light() == Some(Light::Red));
        let times: Vec<u64> = tries.map(|entry| entry.time).collect();
        let pauses = times.windows(2).map(|pair| pair[0].saturating_sub(pair[1]));
        let seconds: u64 = pauses.filter(|&pause| pause <= BREAK_SECONDS).sum();
        times.len() >= MANY_TRIES || (times.len() >= FEW_TRIES && seconds >= LONG_SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{entry, journal, table};

    #[test]
    fn an_edit_changes_few_pieces_of_a_text() {
        let lines: String = (0..200).map(|number| format!("line {number}\n")).collect();
        let (before, after) = (Text::new(&lines), Text::new(&lines.replace("line 100\n", "new\n")));
        assert_eq!(before.to_string(), lines);
        assert!(after.0.iter().filter(|piece| !before.0.contains(piece)).count() <= 2);
    }

    #[test_case(&[("a", ""), ("a", "a")] => true; "it passed before")]
    #[test_case(&[("ab", "b"), ("ab", "ab"), ("ab", "a")] => true; "it passed beside a red row")]
    #[test_case(&[("b", ""), ("ab", "a")] => false; "it is new")]
    #[test_case(&[("a", ""), ("b", ""), ("ab", "a")] => true; "a typo had hidden it")]
    #[test_case(&[("a", "?"), ("a", "a")] => false; "the code did not compile")]
    fn a_red_row_was_green(lights: &[(&str, &str)]) -> bool {
        journal(lights).was_green(&table(&["a"]).rows[0])
    }

    #[test_case(2, 600 => false; "two tries")]
    #[test_case(4, 20 => false; "four quick ones")]
    #[test_case(4, 100 => true; "four in five minutes")]
    #[test_case(4, 86_400 => false; "four with breaks between")]
    #[test_case(8, 1 => true; "eight")]
    fn a_red_is_long(tries: u64, pause: u64) -> bool {
        let entries = (0..tries).map(|number| Entry { time: number * pause, ..entry("a", "a") });
        Journal { entries: entries.collect(), damaged_lines: 0 }.is_long_red(&table(&["a"]).rows[0])
    }

    #[test]
    fn a_check_holds_until_the_code_changes() {
        let mut journal = journal(&[("a", "")]);
        journal.entries.push(Entry { event: Event::Check { right: true }, ..entry("", "") });
        journal.entries.push(entry("ab", ""));
        assert!(journal.is_checked());
        let files = [("src/lib.rs".to_owned(), Text::new("other"))].into();
        journal.entries.push(Entry { files, ..entry("ab", "") });
        assert!(!journal.is_checked());
    }

    #[test]
    fn the_same_light_on_the_same_files_is_no_news() {
        let journal = journal(&[("a", "")]);
        assert!(!journal.is_news(&Entry { time: 9, ..entry("a", "") }));
        assert!(journal.is_news(&entry("ab", "")));
    }
}
