//! A learner's source files, as the coach holds them.

use std::collections::BTreeMap;
use std::sync::Arc;

/// A file's text. The entries of a journal share it for as long as it stays the same.
pub type Text = Arc<str>;

/// Each source file's text, by its path relative to the folder.
pub type Sources = BTreeMap<String, Text>;
