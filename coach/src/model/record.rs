//! `kata.json`: what the other files of a practice folder cannot tell.

use rowkata_format::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::json;

pub const RECORD: &str = "kata.json";
pub const JOURNAL: &str = "journal.jsonl";
/// What joins a Python function to the coach.
pub const PYTHON_GLUE: &str = "support/probe.py";
/// The format of a new practice folder.
pub const FORMAT: u64 = 3;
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

/// What the learner writes in.
#[derive(Clone, Debug, Default, Hash, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Rust,
    Python,
    /// A program that this line for the shell runs.
    #[serde(rename = "run")]
    Other(String),
}

impl Language {
    pub fn is_rust(&self) -> bool {
        *self == Self::Rust
    }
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
    /// What the last hint was about, and how many have been given on that.
    pub hints: Option<(String, usize)>,
    /// The input of the learner's latest own row that `next` has answered.
    #[serde(default)]
    pub answered: String,
}

impl Record {
    pub fn new(kata: &str, is_own_kata: bool, start: Start) -> Self {
        let (kata, rules, hints) = (kata.into(), STANDARD.into(), Some((String::new(), 0)));
        Self { format: FORMAT, kata, is_own_kata, rules, start, hints, ..Self::default() }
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

    /// Counts one more hint on a topic and a row's input, and returns how many of its stages to show.
    pub fn count_hint(&mut self, topic: &str, input: &str, stages: usize) -> usize {
        let key = format!("{topic}: {input}");
        // The formats before 3 have only the topic.
        let last = self.hints.take().filter(|(last, _)| *last == key || last == topic);
        let given = last.map_or(0, |(_, given)| given).min(stages - 1) + 1;
        self.hints = Some((key, given));
        given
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

    #[test]
    fn hints_deepen_on_one_row_and_start_again_on_another() {
        let mut record = Record::default();
        let given = ["50", "50", "50", "100"].map(|input| record.count_hint("lesson 8", input, 2));
        assert_eq!(given, [1, 2, 2, 1]);
    }
}
