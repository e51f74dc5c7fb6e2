//! Sees that a table is still the one that its tests were built from.

use std::mem::ManuallyDrop;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Table {
    /// What messages call the file.
    pub name: &'static str,
    /// The file, from `manifest_dir`.
    pub path: &'static str,
    pub manifest_dir: &'static str,
    /// The file as it was when the tests were built.
    pub bytes: &'static [u8],
    /// Whether a test has compared `bytes` with the file, and found no change.
    pub is_fresh: AtomicBool,
}

impl Table {
    /// Cargo goes by modification time, so it does not rebuild for an older file moved into place.
    pub fn refuse_stale(&self) {
        if !self.is_fresh.load(Ordering::Relaxed) && self.differs_on_disk() {
            std::println!(
                "{} is not the file that these tests were built from; save it again or `touch` it",
                self.name
            );
            fail();
        }
        self.is_fresh.store(true, Ordering::Relaxed);
    }

    /// The test program may run on a machine that does not have the table. That is no difference.
    fn differs_on_disk(&self) -> bool {
        match std::fs::read(self.root().join(self.path)) {
            Ok(bytes) => bytes != self.bytes,
            Err(error) => {
                // It owns no memory. The code that drops one would be compiled after every edit.
                let _kept = ManuallyDrop::new(error);
                false
            }
        }
    }

    /// The crate's folder. It may have been moved, with its build, since it was compiled.
    pub fn root(&self) -> std::path::PathBuf {
        match std::env::var_os("CARGO_MANIFEST_DIR") {
            Some(folder) => folder.into(),
            None => Path::new(self.manifest_dir).to_path_buf(),
        }
    }
}

/// Fails the test. The fault is not in the code, so a source position or backtrace would mislead.
pub fn fail() -> ! {
    std::panic::resume_unwind(Box::new(()))
}
