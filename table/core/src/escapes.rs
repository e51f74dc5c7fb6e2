//! Line breaks in a cell that is written on one line.

use std::fmt;

use crate::cell::shown;

/// A backslash that is not part of `\n` or `\\`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadEscape {
    /// The character after the backslash, unless the cell ends there.
    next: Option<char>,
}

/// Writes each line break as `\n`, and each backslash as `\\`.
pub fn escape(text: &str) -> String {
    text.replace('\\', r"\\").replace('\n', r"\n")
}

/// Reads `\n` as a line break, and `\\` as a backslash. A real line break stays one.
pub fn unescape(cell: &str) -> Result<String, BadEscape> {
    let mut text = String::new();
    let mut characters = cell.chars();
    while let Some(character) = characters.next() {
        if character != '\\' {
            text.push(character);
            continue;
        }
        match characters.next() {
            Some('n') => text.push('\n'),
            Some('\\') => text.push('\\'),
            next => return Err(BadEscape { next }),
        }
    }
    Ok(text)
}

impl fmt::Display for BadEscape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.next {
            Some('\n') => write!(f, "a backslash ends a line")?,
            Some(next) => write!(f, r"`\{}` is no escape", shown(&next.to_string()))?,
            None => write!(f, "a backslash ends the cell")?,
        }
        write!(f, r"; write `\\` for a backslash, or `\n` for a line break")
    }
}

impl std::error::Error for BadEscape {}
