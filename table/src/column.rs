//! The columns that a caller wants, and how a header may spell them.

use crate::cell::narrow;

/// A column that the caller wants from every row.
#[derive(Clone, Debug)]
pub struct Column {
    /// The name that messages use.
    pub name: String,
    /// Other names that a header may use.
    pub aliases: Vec<String>,
    /// What the column must hold.
    pub need: Need,
}

/// What a column must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Text in every row.
    Value,
    /// A cell in every row, which may be empty.
    Cell,
    /// A cell that may be empty or, at the end of a row, left off.
    Optional,
    /// Nothing: a table may lack it. It must be the last column, and is read only where there is
    /// no header.
    Nothing,
}

impl Column {
    /// A column with one name and text in every row.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), aliases: Vec::new(), need: Need::Value }
    }

    /// Whether a header could call it `name`.
    pub fn is_called(&self, name: &str) -> bool {
        self.keys().contains(&key(name))
    }

    /// The [`key`] of each of its names.
    pub(crate) fn keys(&self) -> Vec<String> {
        self.aliases.iter().chain([&self.name]).map(|name| key(name)).collect()
    }
}

/// A name without its case, width and spacing, so that `Card 1` is `card1`.
pub(crate) fn key(name: &str) -> String {
    narrow(name).to_lowercase().replace(|c: char| c.is_whitespace() || c == '_' || c == '-', "")
}

/// Whether a header's cell is `note` or `notes`.
pub(crate) fn is_note(name: &str) -> bool {
    matches!(&*key(name), "note" | "notes")
}

/// The columns that every table must have.
pub(crate) fn required(columns: &[Column]) -> &[Column] {
    match columns.split_last() {
        Some((last, others)) if last.need == Need::Nothing => others,
        _ => columns,
    }
}

/// How many fields a row needs if it has `columns` in their order.
pub(crate) fn fewest_fields(columns: &[Column]) -> usize {
    let last = required(columns).iter().rposition(|column| column.need != Need::Optional);
    last.map_or(0, |last| last + 1)
}

/// The header that names `columns`.
pub(crate) fn names(columns: &[Column]) -> String {
    columns.iter().map(|column| column.name.as_str()).collect::<Vec<_>>().join(",")
}
