//! A practice folder's settings, which are stored in `kata.json`.

use std::collections::BTreeMap;

use rowkata_format::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::language::Language;

pub const SETTINGS: &str = "kata.json";
pub const JOURNAL: &str = "journal.jsonl";
/// The only format that is written. `folder/formats.rs` reads the older ones.
pub const FORMAT: u64 = 5;
/// The paths of the test that solves a kata's puzzle, and of the puzzle's data.
pub const PUZZLE_TEST: &str = "tests/puzzle.rs";
pub const PUZZLE_DATA: &str = "data.txt";
/// The path of the folder's copy of its kata, if that is not built in.
pub const OWN_KATA: &str = "support/kata";

/// Who writes the rows, and what code there is at first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    #[default]
    Lessons,
    OwnRows,
    Legacy,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub format: u64,
    pub kata: String,
    #[serde(rename = "own_kata")]
    pub is_own_kata: bool,
    pub rules: String,
    pub start: Start,
    #[serde(default, skip_serializing_if = "Language::is_rust")]
    pub language: Language,
    /// A shell command that runs the learner's own tests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
    /// A checksum of each source file that the learner brought along for a legacy start.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub legacy: BTreeMap<String, String>,
    /// The topic of each hint that was given before the journal counted them.
    #[serde(skip)]
    pub earlier_hints: Vec<String>,
}

impl Settings {
    pub fn new(kata: &str, is_own_kata: bool, start: Start) -> Self {
        let kata = kata.into();
        let rules = STANDARD.into();
        Self { format: FORMAT, kata, is_own_kata, rules, start, ..Self::default() }
    }

    /// Whether a change to this file must be the learner's doing. That does not hold for source
    /// files under `--run`, because the command may generate them.
    pub fn is_learners(&self, path: &str) -> bool {
        let is_source = self.language.main_file().is_some() && self.language.is_source(path);
        is_source || path == SETTINGS || path == table_name(&self.kata)
    }

    pub fn to_json(&self) -> String {
        format!("{}\n", json!(self))
    }

    /// The settings to store in the journal. The `--run` and `--test` commands are left out,
    /// because a journal is handed in, and a command may contain a token or a home path.
    pub fn for_journal(&self) -> Self {
        let language = match &self.language {
            Language::Command(_) => Language::Command(String::new()),
            known => known.clone(),
        };
        let settings = Self::new(&self.kata, self.is_own_kata, self.start);
        Self { format: self.format, rules: self.rules.clone(), language, ..settings }
    }
}

pub fn table_name(kata: &str) -> String {
    format!("samples/{kata}.csv")
}
