//! The work of several pairs, side by side.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::graded_table::GradedTable;
use super::journal::Journal;
use super::record::{Language, Start};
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
    pub code: BTreeMap<String, String>,
}

/// Code of the kata's own that a pair has handed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given {
    Stub,
    Solution,
}

impl Pair {
    /// The file with the kata's function, if the coach knows which that is.
    pub fn main_file(&self) -> Option<&'static str> {
        match self.language {
            Some(Language::Rust) => Some("src/lib.rs"),
            Some(Language::Python) => Some("practice.py"),
            _ => None,
        }
    }

    /// What the code is a copy of, if anything. That can be told without a journal.
    pub fn given(&self, Rulebook { kata, rules, .. }: &Rulebook) -> Option<Given> {
        let code = self.code.get(self.main_file()?)?;
        let is_copy = |of: &str| code.split_whitespace().eq(kata.library(of).split_whitespace());
        if is_copy(kata.files.text("stub.rs")) {
            Some(Given::Stub)
        } else {
            is_copy(&rules.solution).then_some(Given::Solution)
        }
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
