//! The small parts that sentences share: colour, lists, counts and paths.

use std::fmt::Display;
use std::path::{MAIN_SEPARATOR, Path};

use anstyle::{AnsiColor, Style};
use rowkata_table::shown;

/// How many findings of one kind are listed.
pub const LISTED: usize = 20;
const AT_EACH_END: usize = 6;

/// What the coach has to say, and what it suggests.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Whole lines.
    pub body: String,
    /// It completes "Next:".
    pub next: String,
}

impl Message {
    pub fn new(body: String, next: impl Into<String>) -> Self {
        Self { body, next: next.into() }
    }

    pub fn after(self, lines: &str) -> Self {
        Self { body: format!("{lines}{}", self.body), ..self }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.body, next(&self.next))
    }
}

pub fn red(text: impl Display) -> String {
    styled(AnsiColor::Red.on_default().bold(), text)
}

pub fn green(text: impl Display) -> String {
    styled(AnsiColor::Green.on_default().bold(), text)
}

/// The line that ends each of the coach's reports.
pub fn next(advice: impl Display) -> String {
    format!("{} {advice}", styled(Style::new().bold(), "Next:"))
}

fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of another program's output, made safe for a terminal.
pub fn excerpt(output: &str) -> String {
    let mut lines = output.trim().lines();
    let first: String = lines.by_ref().take(40).map(|line| plain_line(line) + "\n").collect();
    first + if lines.next().is_some() { "…\n" } else { "" }
}

/// Both ends of a program's output, each line indented below the sentence before it. Some languages
/// put an error's message first, and some last.
pub fn both_ends(output: &str) -> String {
    let mut lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > 2 * AT_EACH_END + 1 {
        lines.splice(AT_EACH_END..lines.len() - AT_EACH_END, ["…"]);
    }
    lines.iter().map(|line| format!("\n    {}", plain_line(line))).collect()
}

fn plain_line(line: &str) -> String {
    shown(&line.replace('\t', "    "))
}

/// A line for each of the first few items, and a count of the rest.
pub fn first_few<T>(items: &[T], line: impl Fn(&T) -> String) -> String {
    at_most(LISTED, items, |item| line(item) + "\n")
}

pub fn at_most<T>(most: usize, items: &[T], lines: impl Fn(&T) -> String) -> String {
    let more = (items.len() > most).then(|| format!("  … and {} more\n", items.len() - most));
    items.iter().take(most).map(lines).chain(more).collect()
}

/// A path for a message. It has slashes on Windows too, as the coach's own paths have.
pub fn name(path: &Path) -> String {
    // A canonical path on Windows has a prefix that nobody types.
    shown(&path.to_string_lossy().trim_start_matches(r"\\?\").replace(MAIN_SEPARATOR, "/"))
}

/// A path as it has to be typed in a shell.
pub fn typed(path: &Path) -> String {
    let name = name(path);
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain {
        name
    } else if cfg!(windows) {
        // `cmd` knows no other quotes.
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

#[cfg(all(test, unix))]
#[test_case::test_case("dojo/my-leap" => "dojo/my-leap")]
#[test_case::test_case("my leap" => "'my leap'")]
#[test_case::test_case("$HOME `pwd` \"a\"" => "'$HOME `pwd` \"a\"'")]
#[test_case::test_case("pair's" => r"'pair'\''s'")]
fn a_shell_reads_a_typed_path_as_it_is(path: &str) -> String {
    typed(Path::new(path))
}
