//! Sees that a table's file is still the one that its tests were built from.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, fs};

use rowkata_table_core::shown;

use super::verdict::Failure;

pub struct File {
    /// The path from the crate's folder.
    pub(super) path: &'static str,
    manifest_dir: &'static str,
    /// The file as it was when the tests were built.
    bytes: &'static [u8],
    /// The first test finds this out for all.
    is_stale: OnceLock<bool>,
}

impl File {
    pub const fn new(path: &'static str, manifest_dir: &'static str, bytes: &'static [u8]) -> Self {
        Self { path, manifest_dir, bytes, is_stale: OnceLock::new() }
    }

    /// Cargo goes by modification time, so it does not rebuild for an older file moved into place.
    pub(super) fn refuse_stale(&self) {
        if *self.is_stale.get_or_init(|| self.differs_on_disk()) {
            let message = format!(
                "{} is not the file that these tests were built from; save it again or `touch` it",
                shown(self.path)
            );
            Failure::Message(message).fail_the_test();
        }
    }

    /// The test program may run on a machine that does not have the table. That is no difference.
    fn differs_on_disk(&self) -> bool {
        let path = crate_folder(self.manifest_dir).join(self.path);
        fs::read(path).is_ok_and(|bytes| bytes != self.bytes)
    }
}

/// The crate may have been moved, with its build, since it was compiled in `manifest_dir`.
pub fn crate_folder(manifest_dir: &str) -> PathBuf {
    match env::var_os("CARGO_MANIFEST_DIR") {
        Some(folder) => folder.into(),
        None => manifest_dir.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_is_there_can_differ() {
        let sums = include_bytes!("../../samples/sums.csv");
        let file = |path, bytes| File::new(path, env!("CARGO_MANIFEST_DIR"), bytes);
        assert!(!file("samples/sums.csv", sums).differs_on_disk());
        assert!(file("samples/sums.csv", b"1,2,3").differs_on_disk());
        assert!(!file("samples/absent.csv", sums).differs_on_disk());
    }
}
