//! `kata.json`: what the other files of a practice folder cannot tell.

use std::collections::BTreeMap;

use rowkata_format::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::language::Language;

pub const RECORD: &str = "kata.json";
pub const JOURNAL: &str = "journal.jsonl";
/// The format of a new practice folder.
pub const FORMAT: u64 = 4;
/// Where a folder has the test that asks its puzzle's question, and the data that it is about.
pub const PUZZLE_TEST: &str = "tests/puzzle.rs";
pub const PUZZLE_DATA: &str = "data.txt";
/// Where a folder carries a kata that is not built in.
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

/// A record of an older format lacks some of the keys that have a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// A folder keeps its format, so that the `kata` which made it can still open it.
    pub format: u64,
    pub kata: String,
    #[serde(default, rename = "own_kata")]
    pub is_own_kata: bool,
    pub rules: String,
    #[serde(default)]
    pub start: Start,
    #[serde(default, skip_serializing_if = "Language::is_rust")]
    pub language: Language,
    /// A line for the shell that runs the learner's own tests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
    /// A fingerprint of each source file that the learner brought along for a legacy start.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub legacy: BTreeMap<String, String>,
    /// Up to format 3: what the last hint was about, and how many were given on that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints: Option<(String, usize)>,
}

impl Record {
    pub fn new(kata: &str, is_own_kata: bool, start: Start) -> Self {
        let (kata, rules) = (kata.into(), STANDARD.into());
        Self { format: FORMAT, kata, is_own_kata, rules, start, ..Self::default() }
    }

    /// Whether a file is one that only a person writes. A command may generate source, but a function does not.
    pub fn is_learners(&self, path: &str) -> bool {
        let is_source = self.language.main_file().is_some() && self.language.is_source(path);
        is_source || path == RECORD || path == table_name(&self.kata)
    }

    pub fn to_json(&self) -> String {
        let Self { format, kata, rules, hints, .. } = self;
        match format {
            1 => json!({ "format": format, "kata": kata, "rules": rules, "hints": hints }),
            _ => json!(self),
        }
        .to_string()
            + "\n"
    }
}

pub fn table_name(kata: &str) -> String {
    format!("samples/{kata}.csv")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_1_record_is_written_back_as_it_was() {
        let text =
            "{\"format\":1,\"hints\":[\"lesson 4\",1],\"kata\":\"any\",\"rules\":\"wrap\"}\n";
        let record: Record = serde_json::from_str(text).unwrap();
        assert_eq!((record.start, record.is_own_kata), (Start::Lessons, false));
        assert_eq!(record.to_json(), text);
    }
}
