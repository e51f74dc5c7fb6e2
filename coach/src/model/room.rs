//! The work that several pairs have handed in, for `kata review` to compare.

use std::cmp::Reverse;

use rowkata_format::{Kata, Mistake};

use super::{
    Counterexample, Entry, Event, GivenCode, GradedTable, Journal, Language, Light, Row, Rulebook,
    Sources, Start, Timeline, WrongRow,
};

#[derive(Default)]
pub struct Room {
    pub groups: Vec<Group>,
    /// The path of each thing that could not be read, and why.
    pub damaged: Vec<(String, String)>,
}

/// The pairs who work on one kata, each under its own rules.
pub struct Group {
    /// This is never empty.
    pub pairs: Vec<Pair>,
}

pub struct Pair {
    pub name: String,
    /// The path of what the pair has handed in.
    pub path: String,
    pub book: Rulebook,
    pub counterexamples: Vec<Counterexample>,
    pub start: Start,
    /// `None` if the pair has handed in only a table.
    pub language: Option<Language>,
    pub table: GradedTable,
    pub journal: Journal,
    /// The latest version of the pair's source files.
    pub code: Sources,
    pub wrong_rows: Vec<WrongRow>,
}

/// A mistake that some pairs' tests do not catch.
pub struct LetThrough<'a> {
    /// A counterexample under the rules of one of those pairs, preferably the standard rules.
    pub counterexample: &'a Counterexample,
    pub book: &'a Rulebook,
    /// How many pairs do not catch it.
    pub pairs: usize,
    /// How many pairs work under rules that make it a mistake.
    pub out_of: usize,
}

impl Room {
    pub fn add(&mut self, pair: Pair) {
        match self.groups.iter_mut().find(|group| group.kata().name == pair.book.kata.name) {
            Some(group) => group.pairs.push(pair),
            None => self.groups.push(Group { pairs: vec![pair] }),
        }
    }

    pub fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.groups.iter().flat_map(|group| &group.pairs)
    }
}

impl Group {
    pub fn kata(&self) -> &Kata {
        &self.pairs[0].book.kata
    }

    /// The mistakes that some pair does not catch, the most commonly missed first.
    pub fn let_through(&self) -> Vec<LetThrough<'_>> {
        let mistakes = self.kata().mistakes.iter();
        let mut found = Vec::from_iter(mistakes.filter_map(|mistake| self.tally(mistake)));
        found.sort_by_key(|it| Reverse(it.pairs));
        found
    }

    fn tally(&self, mistake: &Mistake) -> Option<LetThrough<'_>> {
        let missing = || self.pairs.iter().filter(|pair| pair.catches(mistake) == Some(false));
        let first = missing().min_by_key(|pair| !pair.book.rules.is_standard())?;
        Some(LetThrough {
            counterexample: first.counterexample(mistake)?,
            book: &first.book,
            pairs: missing().count(),
            out_of: self.pairs.iter().filter_map(|pair| pair.counterexample(mistake)).count(),
        })
    }
}

impl Pair {
    /// Whether the pair's tests catch this mistake, or `None` if it is not a mistake under their
    /// rules.
    pub fn catches(&self, mistake: &Mistake) -> Option<bool> {
        self.counterexample(mistake).map(|counterexample| self.table.catches(counterexample))
    }

    fn counterexample(&self, mistake: &Mistake) -> Option<&Counterexample> {
        self.counterexamples.iter().find(|counterexample| counterexample.mistake == *mistake)
    }

    /// Whether this file may hold the kata's function. Any file may, if the coach does not know the
    /// language.
    pub fn is_main_file(&self, path: &str) -> bool {
        self.language.as_ref().and_then(Language::main_file).is_none_or(|main| main == path)
    }

    /// Whether the latest check of the last code, under the pair's rules, has found it right.
    pub fn last_verdict(&self) -> Option<bool> {
        let entries = self.journal.entries.iter().rev();
        let mut on_last_code =
            entries.filter(|it| it.rules == self.book.rules.name && it.files == self.code);
        on_last_code.find_map(|entry| match entry.event {
            Event::Check { right } => Some(right),
            _ => None,
        })
    }

    /// Whether the named tests were last graded on the last code, or `None` if they never were.
    pub fn are_tests_graded_on_last_code(&self) -> Option<bool> {
        Some(self.journal.last_test_grade(&self.book.rules.name)?.files == self.code)
    }

    /// Whether the last light is green, every mistake is caught, and a check has found the last
    /// code right. A pair that started from legacy code had all that before any refactoring.
    pub fn is_done(&self) -> bool {
        let last_light = self.journal.lights().next_back().and_then(Entry::light);
        last_light == Some(Light::Green)
            && self.last_verdict() == Some(true)
            && self.table.rows.iter().all(Row::is_right)
            && self.table.of_tests.wrong == 0
            && (self.table.of_tests.tests == 0
                || self.are_tests_graded_on_last_code() == Some(true))
            && self.table.survivors(&self.counterexamples).is_empty()
            && self.start != Start::Legacy
    }

    /// Whether some entry had more wrong rows than the journal lists.
    pub fn has_unlisted_wrong_rows(&self) -> bool {
        self.journal.entries.iter().any(|entry| entry.more_wrong > 0)
    }

    pub fn given(&self) -> Option<GivenCode> {
        self.language.as_ref()?.given(&self.book.kata, &self.code)
    }

    pub fn timeline(&self) -> Timeline<'_> {
        Timeline::new(&self.journal, &self.book.kata, &self.language.clone().unwrap_or_default())
    }
}
