//! Tells by content whether a build that cargo has reused is of the files as they are now.
//!
//! Cargo goes by modification times. It trusts an old build after an older file has been moved into
//! place, and the build of a copy that shares the target directory. So beside each build of the
//! learner's code lies a stamp: a fingerprint of the build and of the files that it was made from.

use std::fs;
use std::path::{Path, PathBuf};

use super::messages::Messages;
use crate::disk;
use crate::error::Result;
use crate::model::fingerprint;

/// Stamps what cargo has just built, and returns the reused files whose stamp does not fit.
pub fn stale_files(messages: &Messages, root: &Path) -> Result<Vec<PathBuf>> {
    let mut stale = Vec::new();
    for artifact in messages.learners_artifacts() {
        let Some(file) = artifact.filenames.first() else { continue };
        let path = file.with_extension("kata-stamp");
        let stamp = stamp(file.as_ref(), root);
        if !artifact.fresh {
            disk::update(path.as_ref(), &stamp.unwrap_or_default())?;
        } else if stamp.is_none() || stamp != fs::read_to_string(&path).ok() {
            stale.extend(artifact.filenames.iter().map(PathBuf::from));
        }
    }
    Ok(stale)
}

pub fn stamp(built: &Path, root: &Path) -> Option<String> {
    let contents: Option<Vec<Vec<u8>>> =
        sources_of(built)?.iter().map(|source| fs::read(root.join(source)).ok()).collect();
    let time = built.metadata().ok()?.modified().ok()?;
    Some(fingerprint((root, time, contents.filter(|contents| !contents.is_empty())?)))
}

/// For `libpractice-1234.rlib`, rustc lists the sources in `practice-1234.d`. Cargo does
/// likewise for a program.
pub fn sources_of(built: &Path) -> Option<Vec<PathBuf>> {
    let stem = built.file_stem()?.to_str()?;
    let read_list = |stem: &str| fs::read_to_string(built.with_file_name(format!("{stem}.d"))).ok();
    let list = read_list(stem).or_else(|| read_list(stem.strip_prefix("lib")?))?;
    Some(sources(&list).into_iter().map(PathBuf::from).collect())
}

/// The list is a makefile, whose first rule has them all.
fn sources(list: &str) -> Vec<String> {
    let rule = list.lines().next().unwrap_or_default().replace("\\ ", "\0");
    rule.split_terminator(' ').skip(1).map(|path| path.replace('\0', " ")).collect()
}

#[test]
fn the_sources_are_what_the_first_target_needs() {
    let list = "/my\\ t/a.d: src/lib.rs my\\ dojo/b.rs\n\nsrc/lib.rs:\n\n# env-dep:A=b:\n";
    assert_eq!(sources(list), ["src/lib.rs", "my dojo/b.rs"]);
}
