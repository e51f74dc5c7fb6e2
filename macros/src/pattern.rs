//! Finds the files that match a pattern such as `tests/data/*.csv`.
//!
//! The generated tests look for new files with a copy of this code. They cannot use a crate such as
//! `glob`, as the user does not depend on it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, is_separator};

pub const WILDCARDS: [char; 2] = ['*', '?'];

/// The paths from `root` of the matching files, in sorted order.
pub fn matching_files(root: &Path, pattern: &str) -> io::Result<Vec<String>> {
    let mut parts: Vec<&str> = pattern.split(is_separator).collect();
    if parts.last() == Some(&"**") {
        parts.push("*");
    }
    let mut files = files_below(root, "", &parts)?;
    files.sort();
    files.dedup();
    Ok(files)
}

/// The files that `parts` lead to from `folder`, which is empty or ends in a slash.
fn files_below(root: &Path, folder: &str, parts: &[&str]) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    match parts {
        [] => {}
        ["**", rest @ ..] => {
            files = files_below(root, folder, rest)?;
            for path in matching_paths(root, folder, "*")? {
                // A link could lead back up, and the search would never end.
                if !root.join(&path).is_symlink() {
                    files.extend(files_below(root, &(path + "/"), parts)?);
                }
            }
        }
        [last] => {
            files = matching_paths(root, folder, last)?;
            files.retain(|path| is_meant_as_file(&root.join(path)));
        }
        [first, rest @ ..] => {
            for path in matching_paths(root, folder, first)? {
                files.extend(files_below(root, &(path + "/"), rest)?);
            }
        }
    }
    Ok(files)
}

/// A broken link counts, so that it is reported and not passed over.
fn is_meant_as_file(path: &Path) -> bool {
    path.is_file() || (path.is_symlink() && !path.exists())
}

/// The entries of `folder` that match one part of a pattern.
fn matching_paths(root: &Path, folder: &str, part: &str) -> io::Result<Vec<String>> {
    if !part.contains(WILDCARDS) {
        return Ok(std::vec![folder.to_owned() + part]);
    }
    let mut paths = Vec::new();
    for name in names_in(&root.join(folder))? {
        // Editors and macOS leave hidden files, such as `._sums.csv`, beside the real ones.
        let is_hidden = name.starts_with('.') && !part.starts_with('.');
        if !is_hidden && is_match(part, &name) {
            paths.push(folder.to_owned() + &name);
        }
    }
    Ok(paths)
}

/// The names in a folder. What is no folder has none.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error)
            if std::matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            return Ok(Vec::new());
        }
        Err(error) => return Err(error),
    };
    entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

/// `*` stands for any text, and `?` for one character.
fn is_match(part: &str, name: &str) -> bool {
    let (mut part_rest, mut name_rest) = (part.chars(), name.chars());
    match (part_rest.next(), name_rest.next()) {
        (None, None) => true,
        (Some('*'), None) => is_match(part_rest.as_str(), name),
        (Some('*'), Some(_)) => {
            is_match(part_rest.as_str(), name) || is_match(part, name_rest.as_str())
        }
        (Some(wanted), Some(found)) if wanted == found || wanted == '?' => {
            is_match(part_rest.as_str(), name_rest.as_str())
        }
        _ => false,
    }
}
