//! Sees that no file has come to match a pattern since its tests were built.
//!
//! A macro can have cargo watch a file, but not a folder. So cargo does not rebuild for a new file.

use std::sync::atomic::{AtomicBool, Ordering};

use super::cell::shown;
use super::pattern::matching_files;
use super::table::{Table, fail};

pub struct Pattern {
    pub text: &'static str,
    /// What it matched when the tests were built, in sorted order.
    pub files: &'static [&'static str],
    /// The file with the attribute. Saving it makes cargo rebuild.
    pub source: &'static str,
}

impl Pattern {
    pub fn refuse_new_files(&self, table: &Table) {
        static IS_FRESH: AtomicBool = AtomicBool::new(false);
        if IS_FRESH.load(Ordering::Relaxed) {
            return;
        }
        let mut has_new_files = false;
        // As with a table, the test program may run where it cannot see the folder.
        for file in matching_files(&table.root(), self.text).unwrap_or_default() {
            if self.files.binary_search(&file.as_str()).is_err() {
                let (file, source) = (shown(&file), shown(self.source));
                std::println!(
                    "{file} is new, and has no tests yet; save {source} again or `touch` it"
                );
                has_new_files = true;
            }
        }
        if has_new_files {
            fail();
        }
        IS_FRESH.store(true, Ordering::Relaxed);
    }
}
