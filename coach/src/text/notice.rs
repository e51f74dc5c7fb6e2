//! What the coach says while it works.

use std::path::Path;

use super::style::{excerpt, name};
use crate::error::Error;
use crate::model::{Fault, JOURNAL};

pub const WAITING: &str = "Waiting for another kata command…";
pub const TESTING: &str = "Running the tests…";
pub const OWN_TESTS: &str = "Running your own tests; a first build is slow…";
pub const GRADING_TESTS: &str = "Grading your tests…";
pub const WORKING: &str = "Working…";
pub const BUILDING: &str = "Building your code…";
pub const CHECKING_AGAIN: &str = "Files have changed during the check, so it starts again.";
pub const PRINTS: &str =
    "Your code prints. That is not shown, and it slows the check; Ctrl-C stops it.";

pub fn in_workspace(root: &Path, complaint: &str) -> String {
    format!(
        "{}That is what cargo says about {}. If it is about the new folder, add the folder to \
         `exclude` under [workspace] there.",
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
    format!("{error}\nThe check skips the rows that it cannot read.")
}

pub fn no_journal(error: &std::io::Error) -> String {
    format!("This step could not be saved in {JOURNAL}: {error}. Nothing else is lost.")
}

pub fn journal_under_git() -> String {
    format!(
        "Git does not ignore {JOURNAL}, so going back to a commit could erase your later steps. \
         Add the line /{JOURNAL} to .gitignore.\n\
         If it has been committed, run `git rm --cached {JOURNAL}` too."
    )
}

pub fn of_a_test(fault: &Fault) -> String {
    format!("a test {fault}")
}

/// What the journal keeps in place of the text of a very large file.
pub fn too_large(bytes: usize) -> String {
    format!("(At {} KiB, this file is too large to keep.)\n", bytes >> 10)
}

/// What is shown for a text that the journal has lost. The name keeps two lost texts distinct.
pub fn lost_text(name: &str) -> String {
    format!("# (The text {name} was on a damaged line of the journal.)\n")
}
