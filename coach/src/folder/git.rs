//! Keeps the journal out of git. If git tracked it, reverting the code would revert the journal
//! too, and so erase the red steps that led to the revert.

use std::path::Path;
use std::process::Command;

use crate::console::print_notice;
use crate::model::JOURNAL;
use crate::text::notice;

/// Warns if the folder is in a git repository that does not ignore the journal. `kata new` writes a
/// `.gitignore` that does, but we never edit an older one or the user's own.
pub fn warn_unless_ignored(root: &Path) {
    let result = Command::new("git").args(["check-ignore", JOURNAL]).current_dir(root).output();
    // The exit code is 1 if the file is not ignored, and 128 if there is no repository.
    if result.is_ok_and(|output| output.status.code() == Some(1)) {
        print_notice(notice::journal_under_git());
    }
}
