//! Finds what the pairs have handed in, and gives each a unique name.

use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::kind::PathKind;
use crate::model::JOURNAL;

pub struct FoundPath {
    pub path: PathBuf,
    /// The path as it is shown in messages and JSON, with `/` on every system.
    pub label: String,
    /// The pair's name, which is a short form of the path.
    pub name: String,
}

pub fn all(typed: &[PathBuf]) -> Vec<FoundPath> {
    let mut paths = Vec::new();
    for path in typed.iter().flat_map(|typed| expand_pattern(typed)) {
        match PathKind::of(&path) {
            // When `kata review * --html room.html` is run again, `*` matches the page too.
            PathKind::Page | PathKind::Clutter => {}
            PathKind::Folder => {
                let inside = hand_ins_in(&path, 0);
                paths.extend(if inside.is_empty() { vec![path] } else { inside });
            }
            _ => paths.push(path),
        }
    }
    let mut seen = HashSet::new();
    paths.retain(|path| seen.insert(path.clone()));
    // Even paths from the command line are sorted, because a shell that expands `pair-*` puts
    // `pair-10` before `pair-2`.
    paths.sort_by(|one, other| alphanumeric_sort::compare_str(label(one), label(other)));
    let labels = Vec::from_iter(paths.iter().map(|path| label(path)));
    let names = short_names(&labels);
    let mut found = Vec::new();
    for (path, name) in paths.into_iter().zip(names) {
        found.push(FoundPath { label: label(&path), path, name });
    }
    found
}

fn label(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Expands a pattern such as `pair-*`, because shells on Windows do not. A path that exists, or
/// that matches nothing, is returned as it is.
fn expand_pattern(typed: &Path) -> Vec<PathBuf> {
    let paths: Vec<PathBuf> = match glob::glob(&typed.to_string_lossy()) {
        Ok(matches) if !typed.exists() => matches.flatten().collect(),
        _ => Vec::new(),
    };
    if paths.is_empty() { vec![typed.to_owned()] } else { paths }
}

/// Searches a folder and its subfolders. A table is a hand-in only at the top level, as one further
/// down is just a part of some pair's work.
fn hand_ins_in(dir: &Path, depth: usize) -> Vec<PathBuf> {
    let Ok(entries) = dir.read_dir() else { return vec![dir.to_owned()] };
    let mut found = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        let unpacked = path.with_extension("").with_extension("");
        match PathKind::of(&path) {
            _ if entry.file_name().to_string_lossy().starts_with('.') => {}
            PathKind::Folder if !path.is_symlink() => found.extend(hand_ins_in(&path, depth + 1)),
            PathKind::PracticeFolder | PathKind::Journal => found.push(path),
            PathKind::Table if depth == 0 => found.push(path),
            // An archive with no unpacked folder beside it is kept, so that the teacher is told
            // that a pair is missing.
            PathKind::Archive if !unpacked.is_dir() => found.push(path),
            _ => {}
        }
    }
    found
}

/// Space on a projector is limited, so a name leaves out the parts that all the paths share:
/// `in/a/leap` and `in/b/leap` become `a` and `b`. If that would leave a name empty, or the same as
/// another, the whole path is used.
fn short_names(paths: &[String]) -> Vec<String> {
    let is_shared = |part: &str| paths.iter().all(|path| path.split('/').any(|it| it == part));
    let short = |path: &String| {
        let parts = path.split_terminator('/').filter(|&it| it != JOURNAL && !is_shared(it));
        Vec::from_iter(parts).join("/").trim_end_matches(".jsonl").to_owned()
    };
    let shortened = Vec::from_iter(paths.iter().map(short));
    let mut names = Vec::new();
    for (name, path) in shortened.iter().zip(paths) {
        let is_unique = shortened.iter().filter(|&other| other == name).count() == 1;
        names.push(if is_unique && !name.is_empty() { name.clone() } else { path.clone() });
    }
    names
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    fn names(typed: &[&str]) -> Vec<String> {
        let typed = Vec::from_iter(typed.iter().map(PathBuf::from));
        all(&typed).into_iter().map(|found| found.name).collect()
    }

    #[test_case(&["in/a/leap", "in/b/leap"] => vec!["a", "b"])]
    #[test_case(&["in/a.jsonl", "in/b/journal.jsonl"] => vec!["a", "b"])]
    #[test_case(&["in/mon/a/", "in/tue/b/"] => vec!["mon/a", "tue/b"])]
    #[test_case(&["in/a", "in/a.jsonl", "in/b.jsonl"] => vec!["in/a", "in/a.jsonl", "b"])]
    #[test_case(&["in/a.jsonl", "in/journal.jsonl"] => vec!["a", "in/journal.jsonl"])]
    fn a_name_is_short_but_unique(typed: &[&str]) -> Vec<String> {
        names(typed)
    }

    #[test]
    fn numbers_in_names_are_sorted_by_value() {
        assert_eq!(names(&["pair-1", "pair-10", "pair-2"]), ["pair-1", "pair-2", "pair-10"]);
    }
}
