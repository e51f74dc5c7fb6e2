//! The files that rustc has read to build a folder's code, wherever they are.
//!
//! The list is kept in the folder's `target`, so that every `kata` command knows of them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::freshness::sources_of;
use super::messages::Messages;
use crate::disk;

const LIST: &str = "target/kata/built-from.txt";

/// Each path is the real one, with no link and no `..`.
pub fn read(root: &Path) -> BTreeSet<PathBuf> {
    fs::read_to_string(root.join(LIST)).unwrap_or_default().lines().map(PathBuf::from).collect()
}

/// A build that fails names only the files with errors, so those of earlier builds stay listed.
pub fn add(root: &Path, messages: &Messages) {
    // The probe and the tests are built at the same time.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let known = read(root);
    let mut all = known.clone();
    all.extend(named_in(messages).iter().flat_map(|path| root.join(path).canonicalize()));
    if all != known {
        let lines = String::from_iter(all.iter().map(|path| format!("{}\n", path.display())));
        // In a folder that cannot be written to, nothing can be saved either.
        let _ = disk::replace(&root.join(LIST), lines.as_bytes());
    }
}

fn named_in(messages: &Messages) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for artifact in messages.learners_artifacts() {
        paths.push(artifact.manifest_path.clone().into());
        let built = artifact.filenames.first();
        paths.extend(built.and_then(|file| sources_of(file.as_ref())).unwrap_or_default());
    }
    for error in messages.errors() {
        paths.extend(error.message.spans.iter().map(|span| PathBuf::from(&span.file_name)));
    }
    paths
}
