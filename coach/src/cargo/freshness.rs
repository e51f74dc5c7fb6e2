//! Checks that a build which cargo has reused matches the present contents of the source files.
//!
//! Cargo only compares modification times. So it wrongly reuses a build after an older file has
//! been moved into place, or when a copy of the folder shares the target directory. To detect that,
//! we store a stamp beside each build of the learner's code: a fingerprint of the build and its
//! sources.

use std::fs;
use std::path::{Path, PathBuf};

use super::messages::Messages;
use crate::disk;
use crate::error::Result;
use crate::model::fingerprint;

/// Stamps what cargo has just built, and returns the reused files whose stamp does not match.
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

/// A fingerprint of the folder's path, the time of the build, and the contents of its sources. It
/// is `None` if the sources are unknown or cannot be read.
pub fn stamp(built: &Path, root: &Path) -> Option<String> {
    let mut contents = Vec::new();
    for source in sources_of(built)? {
        contents.push(fs::read(root.join(source)).ok()?);
    }
    if contents.is_empty() {
        return None;
    }
    let time = built.metadata().ok()?.modified().ok()?;
    Some(fingerprint((root, time, contents)))
}

/// The source files of a build. For `libpractice-1234.rlib`, rustc lists them in `practice-1234.d`.
/// Cargo writes such a list for an executable too.
pub fn sources_of(built: &Path) -> Option<Vec<PathBuf>> {
    let stem = built.file_stem()?.to_str()?;
    let read_list = |stem: &str| fs::read_to_string(built.with_file_name(format!("{stem}.d"))).ok();
    let list = read_list(stem).or_else(|| read_list(stem.strip_prefix("lib")?))?;
    Some(sources(&list).into_iter().map(PathBuf::from).collect())
}

/// The list is a makefile whose first rule names every source, as in `a.d: src/lib.rs src/b.rs`. A
/// space within a path has a backslash before it.
fn sources(list: &str) -> Vec<String> {
    let rule = list.lines().next().unwrap_or_default().replace("\\ ", "\0");
    rule.split_terminator(' ').skip(1).map(|path| path.replace('\0', " ")).collect()
}

#[test]
fn the_sources_are_what_the_first_target_needs() {
    let list = "/my\\ t/a.d: src/lib.rs my\\ dojo/b.rs\n\nsrc/lib.rs:\n\n# env-dep:A=b:\n";
    assert_eq!(sources(list), ["src/lib.rs", "my dojo/b.rs"]);
}
