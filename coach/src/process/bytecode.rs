//! Keeps Python from running the bytecode of an earlier save.
//!
//! Python reuses a `.pyc` if its source has the same size and was saved in the same second. So any
//! Python that the coach starts, even through a learner's command, gets a cache of our own. Before
//! each start we empty that cache, except for Python's libraries, which are slow to compile.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::disk;

/// The cache goes under `folder`, the practice folder, if the user has no home directory.
pub fn use_fresh_cache(command: &mut Command, folder: &Path) {
    let cache = disk::cache().unwrap_or_else(|_| folder.join("target")).join("bytecode");
    clear(&cache);
    command.env("PYTHONPYCACHEPREFIX", cache).env_remove("PYTHONDONTWRITEBYTECODE");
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
