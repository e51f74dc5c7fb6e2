//! Converts what older releases have stored to the current format. No other module knows the old
//! formats.
//!
//! | format | what it changed |
//! |---|---|
//! | 2 | `kata.json` has `own_kata` and `start` |
//! | 3 | it may have `language`, and there is a journal |
//! | 4 | it has no `hints`; a line of the journal has the settings, and each text in one piece |
//! | 5 | a line of the journal has no command, and may have more fields, each with a default |

use std::collections::HashMap;
use std::path::Path;

use serde_json::{Value, json};

use crate::model::{FORMAT, Language, Settings, Sources, Text};

/// Reads a `kata.json` of any format up to the current one.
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

/// Up to format 3, `kata.json` has the last hint's topic and the number of hints given on it, such
/// as `["lesson 4", 2]`. This returns the topic once for each hint.
fn hints_in(settings: &Value) -> Vec<String> {
    const MOST_STAGES: u64 = 4;
    let topic = settings["hints"][0].as_str().unwrap_or_default();
    let given = settings["hints"][1].as_u64().unwrap_or_default().min(MOST_STAGES);
    (0..given).map(|_| topic.to_owned()).collect()
}

/// Whether this is the script that format 3 put in a Python folder. It is not the learner's code.
pub fn is_old_glue(root: &Path, path: &str) -> bool {
    path == "support/probe.py" && root.join("support/signature.json").is_file()
}

/// A journal of format 3 does not store its language, so this infers it from the main file's name.
pub fn language_of(sources: &Sources) -> Option<Language> {
    Language::all().find(|language| language.main_file().is_some_and(|it| sources.contains_key(it)))
}

/// Puts a text of the journal together from its `pieces`.
///
/// Format 3 splits a text into several pieces, and `names` lists them with spaces between. In later
/// formats there is just one name. `lost` gives the placeholder for a piece that is missing, or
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
    let without_commands = settings.for_journal();
    if settings == without_commands {
        return None;
    }
    *stored = json!(without_commands);
    Some(json.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Start;

    #[test]
    fn settings_of_format_1_are_read_and_then_written_in_the_current_format() {
        let old = json!({ "format": 1, "hints": ["lesson 4", 2], "kata": "any", "rules": "wrap" });
        let settings = settings(old).unwrap();
        assert_eq!(settings.earlier_hints, ["lesson 4"; 2]);
        let current =
            Settings { rules: "wrap".into(), ..Settings::new("any", false, Start::Lessons) };
        assert_eq!(settings.to_json(), current.to_json());
    }
}
