//! The work of several pairs, side by side.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::graded_table::GradedTable;
use super::history::History;
use super::journal::{Journal, Text};
use super::language::{Given, Language};
use super::record::Start;
use super::rulebook::Rulebook;
use super::ruling::Witness;

#[derive(Default)]
pub struct Room {
    pub groups: Vec<Group>,
    /// The name of each pair that could not be read, and why.
    pub damaged: Vec<(String, String)>,
}

/// The pairs who work on one kata under the same rules.
pub struct Group {
    pub book: Rulebook,
    pub witnesses: Vec<Witness>,
    pub pairs: Vec<Pair>,
}

pub struct Pair {
    pub name: String,
    pub start: Start,
    pub table: GradedTable,
    /// A bare table has none.
    pub language: Option<Language>,
    pub journal: Journal,
    /// Its source files as they were handed in, each under its path in the folder.
    pub code: BTreeMap<String, Text>,
}

impl Pair {
    pub fn main_file(&self) -> Option<&'static str> {
        self.language.as_ref()?.main_file()
    }

    /// What the code is a copy of, if anything. That can be told without a journal.
    pub fn given(&self, book: &Rulebook) -> Option<Given> {
        self.language.as_ref()?.given(&book.kata, &self.code)
    }

    pub fn history(&self, book: &Rulebook) -> History<'_> {
        History::new(&self.journal, &book.kata, &self.language.clone().unwrap_or_default())
    }
}

impl Room {
    pub fn pairs(&self) -> impl Iterator<Item = (&Group, &Pair)> {
        self.groups.iter().flat_map(|group| group.pairs.iter().map(move |pair| (group, pair)))
    }

    pub fn group_of(&mut self, book: &Rulebook) -> Option<&mut Group> {
        self.groups.iter_mut().find(|group| {
            group.book.kata.name == book.kata.name && group.book.rules.name == book.rules.name
        })
    }
}

impl Group {
    /// Each mistake that gets through somewhere, and how many pairs let it, commonest first.
    pub fn common_mistakes(&self) -> Vec<(&Witness, usize)> {
        let mut counts = Vec::new();
        for witness in &self.witnesses {
            let pairs = self.pairs.iter().filter(|pair| !pair.table.catches(witness)).count();
            counts.extend((pairs > 0).then_some((witness, pairs)));
        }
        counts.sort_by_key(|&(_, pairs)| Reverse(pairs));
        counts
    }
}
