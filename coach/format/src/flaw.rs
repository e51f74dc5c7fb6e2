//! What is wrong with a kata's folder.

use std::fmt;

#[derive(Debug, PartialEq)]
pub struct Flaw {
    /// A file, perhaps with a line.
    pub place: String,
    /// What is wrong, and how to fix it.
    pub why: String,
}

impl Flaw {
    pub fn new(place: impl Into<String>, why: impl Into<String>) -> Self {
        Self { place: place.into(), why: why.into() }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.why)
    }
}
