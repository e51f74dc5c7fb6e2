//! A table's comment lines.

use crate::record::Record;

/// A comment line that the reader skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// The line that an editor shows.
    pub line: u64,
    /// Its words, without the `#`, the spaces around them or any empty cells after them.
    pub text: String,
    /// The line as it was written.
    pub written: String,
}

impl Comment {
    pub(crate) fn new(record: &Record, unquoted: &str, mark: &str, delimiter: char) -> Self {
        let words = unquoted.split_once(mark).map_or(unquoted, |(_, words)| words);
        let text = words.trim_end_matches(|c: char| c == delimiter || c.is_whitespace()).trim();
        Self { line: record.line, text: text.to_owned(), written: record.text.clone() }
    }
}

/// Whether a line starts with `# TODO:` or `#TODO:`.
pub fn is_todo(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|words| words.trim_start().starts_with("TODO:"))
}
