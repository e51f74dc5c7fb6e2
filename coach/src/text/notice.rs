//! What the coach says while it works.

use std::path::Path;

use super::style::{excerpt, name};
use crate::error::Error;
use crate::model::{Fault, JOURNAL};

pub const WAITING: &str = if cfg!(unix) {
    "Waiting for another kata command… If Ctrl-Z has stopped one, `fg` lets it go on."
} else {
    "Waiting for another kata command…"
};
pub const TESTING: &str = "Running the tests…";
pub const WORKING: &str = "Working…";
pub const BUILDING: &str = "Building your code…";
pub const PRINTS: &str =
    "Your code prints. That is not shown, and it slows the check; Ctrl-C stops it.";

pub fn in_workspace(root: &Path, complaint: &str) -> String {
    format!(
        "{}Cargo says that of {}. If it is about the new folder, add that to `exclude` under [workspace] there.",
        excerpt(complaint),
        name(&root.join("Cargo.toml"))
    )
}

pub fn compiling(kata: &str) -> String {
    format!("Compiling the kata {kata}, once…")
}

pub fn checking(inputs: usize) -> String {
    format!("Checking: right on {} so far", super::style::counted(inputs, "input"))
}

pub fn verifying(rules: &str, inputs: usize) -> String {
    format!("The {rules} rules: {inputs} inputs")
}

pub fn not_tried(error: &Error) -> String {
    format!("{error}\nWhat cannot be read there is not tried.")
}

pub fn no_journal(error: &std::io::Error) -> String {
    format!("This step is not in {JOURNAL}: {error}. Nothing else is lost.")
}

pub fn at_import(fault: &Fault) -> String {
    format!("While it is imported, practice.py {fault}")
}
