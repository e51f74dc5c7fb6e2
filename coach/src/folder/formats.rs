//! Turns what older releases have stored into today's values. Nothing else knows of their formats.
//!
//! | format | what it changed |
//! |---|---|
//! | 2 | `kata.json` has `own_kata` and `start` |
//! | 3 | it may have `language`, and there is a journal |
//! | 4 | it has no `hints`; a line of the journal has the record, and each text in one piece |
//! | 5 | a line of the journal has no command, and may have more facts, each with a default |

use std::collections::HashMap;
use std::path::Path;

use serde_json::{Value, json};

use crate::model::{FORMAT, Language, Settings, Sources, Text};

/// `json` is a `kata.json` of any format up to today's.
pub fn settings(mut json: Value) -> serde_json::Result<Settings> {
    let format = json["format"].as_u64().unwrap_or_default();
    if format == 1 {
        json["own_kata"] = json!(false);
        json["start"] = json!("lessons");
    }
    let earlier_hints = if format <= 3 { hints_in(&json) } else { Vec::new() };
    let settings: Settings = serde_json::from_value(json)?;
    Ok(Settings { format: FORMAT, earlier_hints, ..settings })
}

/// Up to format 3, the record has the last hint's topic, and how many hints were given on that.
fn hints_in(settings: &Value) -> Vec<String> {
    const MOST_STAGES: u64 = 4;
    let topic = settings["hints"][0].as_str().unwrap_or_default();
    let given = settings["hints"][1].as_u64().unwrap_or_default().min(MOST_STAGES);
    (0..given).map(|_| topic.to_owned()).collect()
}

/// A Python folder of format 3 has a script of ours, which is not the pair's code.
pub fn is_old_glue(root: &Path, path: &str) -> bool {
    path == "support/probe.py" && root.join("support/signature.json").is_file()
}

/// A journal of format 3 tells its language only by its main file.
pub fn language_of(sources: &Sources) -> Option<Language> {
    Language::all().find(|language| language.main_file().is_some_and(|it| sources.contains_key(it)))
}

/// A journal of format 3 has a text in several pieces, and lists their names with spaces between.
/// In later formats there is one name. `lost` gives what stands in for a piece that is missing, or
/// that would make the text longer than `most_bytes`.
pub fn text_of(
    names: &str,
    pieces: &HashMap<Text, Text>,
    most_bytes: usize,
    lost: fn(&str) -> String,
) -> Text {
    let mut text = String::new();
    for name in names.split_ascii_whitespace() {
        match pieces.get(name) {
            Some(piece) if text.len() + piece.len() < most_bytes => text += piece,
            _ => text += &lost(name),
        }
    }
    text.into()
}

/// A line of a format 4 journal has the folder's commands, which may hold a token or a home path.
/// This gives the line without them, or `None` if it has none.
pub fn line_without_commands(line: &[u8]) -> Option<String> {
    let mut json: Value = serde_json::from_slice(line).ok()?;
    let stored = json.pointer_mut("/entry/record")?;
    let settings: Settings = serde_json::from_value(stored.clone()).ok()?;
    *stored = json!(settings.for_journal());
    (settings != settings.for_journal()).then(|| json.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Start;

    #[test]
    fn a_record_of_format_1_is_read_whole_and_written_in_todays_format() {
        let old = json!({ "format": 1, "hints": ["lesson 4", 2], "kata": "any", "rules": "wrap" });
        let settings = settings(old).unwrap();
        assert_eq!(settings.earlier_hints, ["lesson 4"; 2]);
        let today =
            Settings { rules: "wrap".into(), ..Settings::new("any", false, Start::Lessons) };
        assert_eq!(settings.to_json(), today.to_json());
    }
}
