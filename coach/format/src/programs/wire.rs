//! Reads and writes values as lines of cells. A line looks like a row of a CSV table, so that any
//! language can read it.
//!
//! Two answers are equal if their lines are.

use std::borrow::Cow;

mod cells;
mod lines;

pub use cells::{BadCell, Cells};
pub use lines::Lines;

/// Starts a line that has no value, but says what went wrong instead, such as a panic.
pub const FAULT: char = '\0';

/// The probe's exit code if it cannot read its inputs or write its answers.
pub const IO_FAILED: u8 = 74;

/// Starts the cell of an `Err`. A space and the message follow.
pub const ERROR: &str = "error:";

pub type Read<Value> = fn(&mut Cells) -> Result<Value, BadCell>;
pub type Write<Value> = fn(&Value, &mut Lines) -> Result<(), String>;

/// The text of a cell, without its CSV quoting.
#[inline]
pub fn unquoted(cell: &str) -> Cow<'_, str> {
    match cell.as_bytes() {
        [b'"', .., b'"'] => cell[1..cell.len() - 1].replace("\"\"", "\"").into(),
        _ => cell.into(),
    }
}

/// A text as a cell, in quotes if it needs them.
pub fn quoted(text: &str) -> String {
    if needs_quotes(text) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() }
}

fn needs_quotes(text: &str) -> bool {
    text.is_empty() || text.contains([',', '"']) || text.starts_with('#') || text != text.trim()
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('\n', r"\n")
}

/// Turns `\n` into a line break and `\\` into a backslash. Any other backslash gives `None`.
pub fn unescaped(text: &str) -> Option<String> {
    let pieces: Vec<String> = text.split(r"\\").map(|piece| piece.replace(r"\n", "\n")).collect();
    (!pieces.iter().any(|piece| piece.contains('\\'))).then(|| pieces.join(r"\"))
}
