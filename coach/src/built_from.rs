//! The files that a folder's code is built from, wherever they are. Rustc says which files it has
//! read, and Python and Node say which modules they have loaded.
//!
//! The list is stored in the folder's `target`, so that later `kata` commands can use it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::disk;

const LIST: &str = "target/kata/built-from.txt";

/// The paths are canonical: they have no symbolic link and no `..`.
pub fn read(root: &Path) -> BTreeSet<PathBuf> {
    fs::read_to_string(root.join(LIST)).unwrap_or_default().lines().map(PathBuf::from).collect()
}

/// Adds the files of one build. Nothing is ever removed, because a failed build names only the
/// files that have errors.
pub fn add(root: &Path, files: &[PathBuf]) {
    // The probe and the tests are built at the same time.
    static LOCK: Mutex<()> = Mutex::new(());
    let _guard = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
    let known = read(root);
    let mut all = known.clone();
    all.extend(files.iter().flat_map(|path| root.join(path).canonicalize()));
    if all != known {
        let lines = String::from_iter(all.iter().map(|path| format!("{}\n", path.display())));
        // The list is used to notice saves, and there are none in a folder that is read-only.
        let _ = disk::replace(&root.join(LIST), lines.as_bytes());
    }
}
