//! What the coach says while it works.

use std::path::Path;

use rowkata_table::shown;

use super::error::Error;
use super::style::name;
use crate::model::{Fault, JOURNAL};

pub const WAITING: &str = if cfg!(unix) {
    "Waiting for another kata command… If Ctrl-Z has stopped one, `fg` lets it go on."
} else {
    "Waiting for another kata command…"
};
pub const TESTING: &str = "Running the tests…";
pub const WORKING: &str = "Working…";
pub const BUILDING: &str = "Building your code…";
pub const RIGHT_ALONE: &str = "One run went wrong beside others, and was right each time alone. The rest take turns.\nIf your code depends on chance, and not on a file that runs share, check again.";
pub const PRINTS: &str =
    "Your code prints. That is not shown, and it slows the check; Ctrl-C stops it.";

pub fn waiting_for_cargo(locked: &str) -> String {
    format!("Waiting for another cargo, perhaps your editor's, to unlock the {}…", shown(locked))
}

pub fn in_workspace(manifest: &Path, member: &Path) -> String {
    let (manifest, member) = (name(manifest), serde_json::Value::from(name(member)));
    format!(
        "The workspace in {manifest} takes the new folder for a member, and cannot build with it.\n\
         Add {member} to `exclude` under [workspace] there."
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
