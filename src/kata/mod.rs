//! A kata as a plain value, made from the text files of its folder.
//!
//! `build.rs` compiles this module too, so that built-in katas and outside ones share one reader.

pub mod files;
pub mod glue;
mod manifest;
mod read;
pub mod signature;
#[cfg(test)]
mod tests;

use std::fmt;

use files::Files;
pub use manifest::{is_name, renamed};
use signature::{Shape, Signature};

/// The name of the rules that hold without a twist.
pub const STANDARD: &str = "standard";

#[derive(Clone, Debug)]
pub struct Kata {
    pub name: String,
    pub summary: String,
    pub minutes: u32,
    /// What `inputs.rs` lists, in words.
    pub covers: String,
    pub answer_column: String,
    /// The inputs that `grade` prefers when it reveals a row.
    pub examples: Vec<String>,
    pub signature: Signature,
    pub lessons: Vec<Lesson>,
    /// The standard rules, and then each twist.
    pub rules: Vec<Rules>,
    pub mistakes: Vec<Mistake>,
    pub files: Files,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    /// From 1.
    pub number: usize,
    pub input: String,
    pub rule: String,
    pub approach: String,
    /// What to tidy once the row is green. The checkpoint shows the result.
    pub refactor: Option<String>,
    pub checkpoint: String,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub name: String,
    pub rule: String,
    pub approach: String,
    pub solution: String,
    /// The lines of that solution which the standard one lacks.
    pub change: String,
}

/// A plausible wrong solution: one function of `mistakes.rs`.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub function: String,
    /// Completes "it thinks that …".
    pub thinks: String,
    /// The names of the rules under which it is a mistake.
    pub rules: Vec<String>,
}

/// What is wrong with a kata's folder, and the remedy.
#[derive(Debug)]
pub struct Flaw {
    /// A file, perhaps with a line.
    pub place: String,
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

impl Kata {
    pub fn standard(&self) -> &Rules {
        &self.rules[0]
    }

    pub fn rules_named(&self, name: &str) -> Result<&Rules, String> {
        self.rules.iter().find(|rules| rules.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.rules.iter().map(|rules| rules.name.as_str()).collect();
            format!("{} has no rules {name:?}; choose from {}", self.name, names.join(", "))
        })
    }

    /// Tangled code that is right, for a learner to refactor.
    pub fn legacy(&self) -> Option<&str> {
        self.files.get("legacy.rs")
    }

    /// Each column of a table, with the answer's last.
    pub fn columns(&self) -> Vec<(String, &Shape)> {
        let mut columns = self.signature.columns();
        columns.push((self.answer_column.clone(), &self.signature.answer));
        columns
    }

    pub fn header(&self) -> String {
        self.columns().into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(",")
    }

    /// A whole `src/lib.rs`: what the learner is given, and then `code`.
    pub fn library(&self, code: &str) -> String {
        let title = format!("//! {} The rules are in README.md.\n", self.summary);
        let parts = [title, as_part(self.files.text("given/lib.rs")), as_part(code)];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Rules {
    pub fn is_standard(&self) -> bool {
        self.name == STANDARD
    }
}

/// A file's code, fit to stand in the middle of another file, where `//!` is not allowed.
pub fn as_part(code: &str) -> String {
    let line_as_part = |line: &str| match line.strip_prefix("//!") {
        Some(comment) => format!("//{comment}\n"),
        None => format!("{line}\n"),
    };
    code.lines().map(line_as_part).collect()
}

pub fn checkpoint_path(number: usize) -> String {
    format!("lessons/{number:02}.rs")
}
