//! A snapshot of the files that a learner's code may depend on, for finding what has changed.

use std::collections::{BTreeMap, BTreeSet};

use super::fingerprint::checksum;

/// Limits on the size of the work. A learner may put anything in the folder, and all of it is read
/// on every save.
pub const MOST_FILES: usize = 5000;
pub const MOST_MIB: u64 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    /// A checksum of each file, by its path relative to the folder.
    pub files: BTreeMap<String, String>,
    /// The source files that `.gitignore` matches. A build command may have generated them.
    pub ignored: BTreeSet<String>,
}

impl Work {
    /// The files that differ, or that only one of the two has.
    pub fn changes(&self, other: &Self) -> BTreeSet<String> {
        let paths = self.files.keys().chain(other.files.keys());
        paths.filter(|&path| self.files.get(path) != other.files.get(path)).cloned().collect()
    }

    /// Like `changes`, but without the files that `.gitignore` matches.
    pub fn tracked_changes(&self, other: &Self) -> BTreeSet<String> {
        let mut changes = self.changes(other);
        changes.retain(|path| !self.ignored.contains(path) && !other.ignored.contains(path));
        changes
    }

    pub fn has_same_tracked_files(&self, other: &Self) -> bool {
        self.tracked_changes(other).is_empty()
    }

    pub fn checksum_without(&self, left_out: &str) -> String {
        let files = self.files.iter().filter(|(path, _)| *path != left_out);
        checksum(String::from_iter(files.map(|(path, content)| format!("{path}\0{content}\0"))))
    }
}

#[test]
fn a_file_changes_when_it_comes_goes_or_gets_other_content() {
    let work = |files: [(&str, &str); 3]| Work {
        files: files.map(|(path, content)| (path.into(), content.into())).into(),
        ignored: ["made".into()].into(),
    };
    let before = work([("same", "1"), ("old", "1"), ("made", "1")]);
    let after = work([("same", "1"), ("new", "1"), ("made", "2")]);
    assert_eq!(Vec::from_iter(before.changes(&after)), ["made", "new", "old"]);
    assert_eq!(Vec::from_iter(before.tracked_changes(&after)), ["new", "old"]);
}
