//! Why a light is amber, in a form for the journal. A learner hands the journal in, so the text
//! must give away nothing about their machine: no folder, and no password in a command.

use std::env;
use std::path::Path;

use super::light::{headline, of_red_rows};
use crate::cargo::probe::without_root;
use crate::error::Error;
use crate::model::{Language, Light, Practice, RowResults, Settings};

const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 200;
/// Shorter words of a command are kept. They hold no secret, and replacing `-q` or `sh` everywhere
/// would garble the rest of the text.
const SHORTEST_SECRET: usize = 4;

pub fn reason(practice: &Practice, error: Option<&Error>, root: &Path) -> Option<String> {
    let text = match (error, &practice.tests.rows) {
        (Some(error), _) => error.to_string(),
        (None, RowResults::Empty) => headline(practice),
        (None, _) => of_red_rows(practice),
    };
    if practice.light() != Light::Amber || text.is_empty() {
        return None;
    }
    let mut text = without_root(&text, root);
    if let Some(home) = env::home_dir().filter(|home| home.parent().is_some()) {
        text = text.replace(&*home.to_string_lossy(), "~");
    }
    Some(first_lines(&without_commands(text, &practice.settings)))
}

/// Hides each word of the `--run` and `--test` commands, except for the names of source files.
fn without_commands(mut text: String, settings: &Settings) -> String {
    let run = if let Language::Command(line) = &settings.language { line } else { "" };
    let commands = format!("{run} {}", settings.test.as_deref().unwrap_or_default());
    for word in commands.split([' ', '=', '"', '\'']) {
        if word.len() >= SHORTEST_SECRET && !settings.language.is_source(word) {
            text = text.replace(word, "…");
        }
    }
    text
}

fn first_lines(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines().take(MOST_LINES) {
        let line = Vec::from_iter(line.split(' ').map(without_folders)).join(" ");
        let rest = if line.chars().count() > LONGEST_LINE { "…" } else { "" };
        lines.push(String::from_iter(line.chars().take(LONGEST_LINE)) + rest);
    }
    if text.lines().count() > MOST_LINES {
        lines.push("…".to_owned());
    }
    lines.join("\n")
}

/// Shortens a full path to its file name: `"/opt/me/main.py",` becomes `"…/main.py",`.
fn without_folders(word: &str) -> String {
    let start = word.trim_start_matches(['"', '\'', '`', '(', '~']);
    let is_full_path = start.starts_with('/') || start.contains(":/") || start.contains(":\\");
    match word.rsplit_once(['/', '\\']) {
        Some((folders, name)) if is_full_path && folders.contains(char::is_alphanumeric) => {
            format!("{}…/{name}", &word[..word.len() - start.len()])
        }
        _ => word.to_owned(),
    }
}

#[test]
fn no_folder_and_no_word_of_a_command_is_kept() {
    let language = Language::Command("TOKEN=abc123 ruby /opt/me/main.rb".into());
    let text = "\"/opt/me/main.rb\", C:\\me\\a.rb src/b.rb // abc123".to_owned();
    let kept = first_lines(&without_commands(text, &Settings { language, ..Settings::default() }));
    assert_eq!(kept, "\"…/main.rb\", …/a.rb src/b.rb // …");
}
