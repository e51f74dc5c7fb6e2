//! Keeps Python from running the bytecode of an earlier save.
//!
//! Python reuses a `.pyc` if its source has the same size and was saved in the same second. So any
//! Python that the coach starts, even through a learner's command, gets a cache of our own. Before
//! each start we empty that cache, except for Python's libraries, which are slow to compile.

use std::fs;
use std::path::Path;
use std::process::Command;

use ignore::WalkBuilder;

use crate::disk;
use crate::model::MOST_FILES;

/// The cache goes under `folder`, the practice folder, if the user has no home directory.
pub fn use_fresh_cache(command: &mut Command, folder: &Path) {
    let cache = disk::cache().unwrap_or_else(|_| folder.join("target")).join("bytecode");
    clear(&cache);
    command.env("PYTHONPYCACHEPREFIX", cache).env_remove("PYTHONDONTWRITEBYTECODE");
}

/// Whether a command starts Python with `-E` or `-I`, which make it ignore its environment.
pub fn ignores_our_cache(line: &str) -> bool {
    let is_such_a_flag = |word: &str| word.starts_with('-') && word.contains(['E', 'I']);
    line.contains("py") && line.split_whitespace().any(is_such_a_flag)
}

/// Empties Python's usual caches in a folder, except for those of a virtual environment.
pub fn clear_beside_sources(folder: &Path) {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).hidden(true);
    walk.filter_entry(|entry| entry.file_name() != "site-packages");
    for entry in walk.build().flatten().take(MOST_FILES) {
        let path = entry.path();
        let is_in_cache = path.parent().is_some_and(|parent| parent.ends_with("__pycache__"));
        if is_in_cache && path.extension().is_some_and(|ending| ending == "pyc") {
            let _ = fs::remove_file(path);
        }
    }
}

/// The cache has the same tree of folders as the sources. Errors are ignored, because another
/// `kata` may be clearing it at the same time.
fn clear(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let path = entry.path();
        if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            let _ = fs::remove_file(path);
        } else if !is_library(&path) {
            clear(&path);
            let _ = fs::remove_dir(path);
        }
    }
}

/// Whether this folder is for Python's libraries, such as `/usr/lib/python3.11` or
/// `C:\Python311\Lib`.
fn is_library(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_in_lib = folder.parent().is_some_and(|it| it.ends_with("lib") || it.ends_with("lib64"));
    if cfg!(windows) { name == "Lib" } else { is_in_lib && name.starts_with("python3") }
}
