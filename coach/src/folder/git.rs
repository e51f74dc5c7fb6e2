//! Git would take a journal back with the code, and so erase just the red steps.

use std::path::Path;
use std::process::Command;

use crate::console::tell;
use crate::model::JOURNAL;
use crate::text::notice;

/// A new folder's `.gitignore` names the journal. An older one, or the user's own, is not ours to edit.
pub fn warn_unless_ignored(root: &Path) {
    let asked = Command::new("git").args(["check-ignore", JOURNAL]).current_dir(root).output();
    // With no repository, the exit code is 128.
    if asked.is_ok_and(|output| output.status.code() == Some(1)) {
        tell(notice::journal_under_git());
    }
}
