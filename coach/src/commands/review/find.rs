//! Finds what the pairs have handed in, and gives each a name of its own.

use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::kind::PathKind;
use crate::model::JOURNAL;

pub struct FoundPath {
    pub path: PathBuf,
    /// The path as messages and JSON have it.
    pub label: String,
    pub name: String,
}

pub fn all(typed: &[PathBuf]) -> Vec<FoundPath> {
    let mut paths = Vec::new();
    for path in typed.iter().flat_map(|typed| matching(typed)) {
        match PathKind::of(&path) {
            // `kata review * --html room.html` finds its own page the second time.
            PathKind::Page | PathKind::Clutter => {}
            PathKind::Folder => {
                let inside = below(&path, 0);
                paths.extend(if inside.is_empty() { vec![path] } else { inside });
            }
            _ => paths.push(path),
        }
    }
    let mut seen = HashSet::new();
    paths.retain(|path| seen.insert(path.clone()));
    // Typed paths are sorted too, as a shell that expands `pair-*` puts `pair-10` before `pair-2`.
    paths.sort_by(|one, other| alphanumeric_sort::compare_str(label(one), label(other)));
    let labels = Vec::from_iter(paths.iter().map(|path| label(path)));
    let named = short_names(&labels).into_iter().zip(labels);
    paths
        .into_iter()
        .zip(named)
        .map(|(path, (name, label))| FoundPath { path, label, name })
        .collect()
}

fn label(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// No shell on Windows expands a pattern such as `pair-*`. A path that exists is no pattern.
fn matching(typed: &Path) -> Vec<PathBuf> {
    let matches = glob::glob(&typed.to_string_lossy()).ok().filter(|_| !typed.exists());
    let paths: Vec<PathBuf> = matches.into_iter().flatten().flatten().collect();
    if paths.is_empty() { vec![typed.to_owned()] } else { paths }
}

/// A table counts only at the top, as one further down is a part of some pair's work.
fn below(dir: &Path, depth: usize) -> Vec<PathBuf> {
    let Ok(entries) = dir.read_dir() else { return vec![dir.to_owned()] };
    let mut found = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        let unpacked = path.with_extension("").with_extension("");
        match PathKind::of(&path) {
            _ if entry.file_name().to_string_lossy().starts_with('.') => {}
            PathKind::Folder if !path.is_symlink() => found.extend(below(&path, depth + 1)),
            PathKind::PracticeFolder | PathKind::Journal => found.push(path),
            PathKind::Table if depth == 0 => found.push(path),
            // Until it is unpacked beside itself, some pair is missing.
            PathKind::Archive if !unpacked.is_dir() => found.push(path),
            _ => {}
        }
    }
    found
}

/// Room on a wall is dear, so a name leaves out the parts that every path has.
/// A name that would then be empty, or the same as another, is the whole path.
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
    fn a_name_is_short_but_its_own(typed: &[&str]) -> Vec<String> {
        names(typed)
    }

    #[test]
    fn numbers_in_names_are_sorted_by_value() {
        assert_eq!(names(&["pair-1", "pair-10", "pair-2"]), ["pair-1", "pair-2", "pair-10"]);
    }
}
