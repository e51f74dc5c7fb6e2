//! Finds the tables that match a pattern such as `tests/data/*.csv`.

use std::fmt;
use std::path::{Path, PathBuf, is_separator};

use glob::{MatchOptions, Pattern, glob};

use crate::shown;

const WILDCARDS: [char; 2] = ['*', '?'];

/// Editors and macOS leave hidden files, such as `._sums.csv`, beside the real ones.
const NO_HIDDEN_FILES: MatchOptions = MatchOptions {
    case_sensitive: true,
    require_literal_separator: true,
    require_literal_leading_dot: true,
};

/// Why a pattern's files cannot be listed. `Display` gives the cause and the remedy.
#[derive(Debug)]
pub enum PatternError {
    /// The wildcards make no sense, as in `a**b`.
    Syntax(glob::PatternError),
    /// A folder cannot be read.
    Unreadable(glob::GlobError),
}

/// Whether a path has a wildcard.
pub fn is_pattern(path: &str) -> bool {
    path.contains(WILDCARDS)
}

/// The folders before the first wildcard, such as `tests/data/` for `tests/data/*/sums.csv`.
pub fn fixed_folders(pattern: &str) -> &str {
    let before_wildcard = pattern.split(WILDCARDS).next().unwrap_or_default();
    before_wildcard.trim_end_matches(|c| !is_separator(c))
}

/// The paths of the matching files, relative to `root`. Each starts with the [`fixed_folders`].
///
/// They come in no fixed order. If the pattern has `**` twice, a file may be listed twice.
pub fn matching_files(root: &Path, pattern: &str) -> Result<Vec<String>, PatternError> {
    let fixed = fixed_folders(pattern);
    let folder = root.join(fixed);
    let mut wildcards = pattern[fixed.len()..].replace(is_separator, "/");
    if wildcards.ends_with("**") {
        wildcards += "/*";
    }
    // This refuses a `**` inside a name.
    Pattern::new(&escape_brackets(&wildcards))?;

    let mut files = Vec::new();
    for path in matches_at_any_depth(&folder, &wildcards)? {
        // A broken link counts, so that it is reported and not silently skipped.
        if !path.is_dir() {
            files.push(format!("{fixed}{}", below(&folder, &path)));
        }
    }
    Ok(files)
}

/// Expands `**` itself, because `glob` would follow a looping link and list files repeatedly.
fn matches_at_any_depth(folder: &Path, wildcards: &str) -> Result<Vec<PathBuf>, PatternError> {
    let Some((before, after)) = wildcards.split_once("**/") else {
        return matches(folder, wildcards);
    };
    let tops = match before.strip_suffix('/') {
        Some(before) => matches(folder, before)?,
        None => vec![folder.to_owned()],
    };
    let mut paths = Vec::new();
    for top in tops {
        for folder in folders_from(&top, &[])? {
            paths.extend(matches_at_any_depth(&folder, after)?);
        }
    }
    Ok(paths)
}

/// `top` and each folder below it, following links. `above` has the canonical paths of the folders
/// on the way to `top`, so that a link back to one of them is not followed.
fn folders_from(top: &Path, above: &[PathBuf]) -> Result<Vec<PathBuf>, PatternError> {
    let real_path = top.canonicalize().unwrap_or_else(|_| top.to_owned());
    if !top.is_dir() || above.contains(&real_path) {
        return Ok(Vec::new());
    }
    let above = [above, &[real_path]].concat();
    let mut folders = vec![top.to_owned()];
    for entry in matches(top, "*")? {
        folders.extend(folders_from(&entry, &above)?);
    }
    Ok(folders)
}

/// The files and folders below `folder` that match `wildcards`.
fn matches(folder: &Path, wildcards: &str) -> Result<Vec<PathBuf>, PatternError> {
    let pattern = Pattern::new(&escape_brackets(wildcards))?;
    let escaped_folder = Pattern::escape(&folder.join("").to_string_lossy());
    let mut paths = Vec::new();
    for path in glob(&format!("{escaped_folder}{pattern}"))? {
        let path = path?;
        // We filter hidden files here. If `glob` does it, it panics at a name that is not Unicode.
        if pattern.matches_with(&below(folder, &path), NO_HIDDEN_FILES) {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// To `glob`, a bracket opens a set of characters. Here it is part of a name.
fn escape_brackets(wildcards: &str) -> String {
    wildcards.replace('[', "[[]")
}

/// The rest of `path` after `folder`, with the same slashes on every system.
fn below(folder: &Path, path: &Path) -> String {
    let rest = path.strip_prefix(folder).unwrap_or(path);
    rest.to_string_lossy().replace(is_separator, "/")
}

impl From<glob::PatternError> for PatternError {
    fn from(error: glob::PatternError) -> Self {
        Self::Syntax(error)
    }
}

impl From<glob::GlobError> for PatternError {
    fn from(error: glob::GlobError) -> Self {
        Self::Unreadable(error)
    }
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Syntax(error) => write!(f, "{}; write `**` alone between slashes", error.msg),
            Self::Unreadable(error) => {
                let folder = shown(&error.path().to_string_lossy());
                write!(f, "cannot list {folder}: {}; check its permissions", error.error())
            }
        }
    }
}

impl std::error::Error for PatternError {}
