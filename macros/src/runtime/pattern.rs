//! Sees that no file has come to match a pattern since its tests were built.
//!
//! A macro can have cargo watch a file, but not a folder. So cargo does not rebuild for a new file.

use std::sync::OnceLock;

use rowkata_table_core::{matching_files, shown};

use super::file::crate_folder;
use super::verdict::Failure;

pub struct Pattern {
    text: &'static str,
    manifest_dir: &'static str,
    /// What it matched when the tests were built, in sorted order.
    files: &'static [&'static str],
    /// The file with the attribute. Saving it makes cargo rebuild.
    source: &'static str,
    /// The first test finds these out for all.
    complaints: OnceLock<Vec<String>>,
}

impl Pattern {
    pub const fn new(
        text: &'static str,
        manifest_dir: &'static str,
        files: &'static [&'static str],
        source: &'static str,
    ) -> Self {
        Self { text, manifest_dir, files, source, complaints: OnceLock::new() }
    }

    pub fn refuse_new_files(&self) {
        let complaints = self.complaints.get_or_init(|| self.complaints_about_files());
        if !complaints.is_empty() {
            Failure::Message(complaints.join("\n")).fail_the_test();
        }
    }

    /// Where the test program cannot see the folder, nothing matches and so nothing is new.
    fn complaints_about_files(&self) -> Vec<String> {
        let mut files = match matching_files(&crate_folder(self.manifest_dir), self.text) {
            Ok(files) => files,
            Err(error) => return vec![format!("{}: {error}", shown(self.text))],
        };
        files.retain(|file| self.files.binary_search(&file.as_str()).is_err());
        files.iter().map(|file| self.complaint_about(file)).collect()
    }

    fn complaint_about(&self, file: &str) -> String {
        let source = shown(self.source);
        format!("{} is new, and has no tests yet; save {source} again or `touch` it", shown(file))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_the_build_did_not_see_is_new() {
        let known = &["samples/gone.csv", "samples/sums.csv"];
        let pattern = Pattern::new("samples/*.csv", env!("CARGO_MANIFEST_DIR"), known, "t.rs");
        assert_eq!(
            pattern.complaints_about_files(),
            ["samples/quotients.csv is new, and has no tests yet; save t.rs again or `touch` it"]
        );
    }
}
