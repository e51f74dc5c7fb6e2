//! The learner's own source files, as they are now.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::{self, DirEntry};
use std::path::Path;

use glob::{MatchOptions, Pattern};
use walkdir::WalkDir;

use crate::model::{Language, Record};

/// Folders at the top that hold the coach's files or a tool's.
const NOT_THE_LEARNERS: [&str; 3] = ["support", "target", "node_modules"];
/// The endings of source files, for a folder whose language the coach does not know.
const SOURCE_ENDINGS: &str = "awk c cc cjs clj cpp cs dart erl ex exs fs go groovy h hpp hs java jl js kt kts \
    lisp lua m mjs ml nim php pl ps1 py r rb rkt rs scala scm sh swift tcl ts zig";
/// A folder may hold anything, and it is read on every save.
const MOST_ENTRIES: usize = 500;
const LARGEST_FILE: u64 = 256 << 10;

/// Each file's text under its path in the folder, which has `/` on every system.
pub type Work = BTreeMap<String, String>;

/// Hidden files and files that cannot be read are left out.
pub fn sources(root: &Path, record: &Record) -> Work {
    let mut work = Work::new();
    for top in root.read_dir().into_iter().flatten().flatten().filter(is_learners) {
        // Each has its own limit, so that one huge folder cannot hide the others.
        let entries = WalkDir::new(top.path()).sort_by_file_name().into_iter();
        for entry in
            entries.filter_entry(|it| !is_hidden(it.file_name())).take(MOST_ENTRIES).flatten()
        {
            let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
            if is_source(path, record)
                && let Some(text) = small_text(entry.path())
            {
                let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
                work.insert(parts.join("/"), text);
            }
        }
    }
    work
}

fn is_learners(top: &DirEntry) -> bool {
    let is_virtual_environment = top.path().join("pyvenv.cfg").exists();
    !is_virtual_environment && NOT_THE_LEARNERS.iter().all(|&name| top.file_name() != name)
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

fn is_source(path: &Path, record: &Record) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match &record.language {
        Language::Rust => ending == "rs",
        Language::Python => ending == "py",
        Language::Other(command) => {
            let is_named = command
                .split_whitespace()
                .any(|word| Path::new(word.trim_start_matches("./")) == path);
            is_named || SOURCE_ENDINGS.split_whitespace().any(|known| known == ending)
        }
    }
}

/// A NUL shows that a file is a built program, and no source.
fn small_text(path: &Path) -> Option<String> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= LARGEST_FILE)?;
    let bytes = fs::read(path).ok().filter(|bytes| !bytes.contains(&0))?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// The source files that lie in the folder itself, and that no `.gitignore` there names.
pub fn unignored_sources(root: &Path, record: &Record) -> Work {
    let mut work = sources(root, record);
    let is_linked = |path: &str| {
        Path::new(path).ancestors().any(|it| it != Path::new("") && root.join(it).is_symlink())
    };
    work.retain(|path, _| !is_linked(path) && !is_ignored(root, path));
    work
}

/// As in git, a file is ignored if any folder on the way to it is, and the last line that fits holds.
fn is_ignored(root: &Path, path: &str) -> bool {
    // Each line of each `.gitignore` so far, with where the path goes on from that file's folder.
    let (mut lines, mut start) = (Vec::new(), 0);
    for end in path.match_indices('/').map(|(at, _)| at).chain([path.len()]) {
        let list = small_text(&root.join(&path[..start]).join(".gitignore")).unwrap_or_default();
        lines.extend(
            list.trim_start_matches('\u{FEFF}')
                .lines()
                .map(|line| (start, line.trim_end().to_owned())),
        );
        let is_folder = end < path.len();
        let last = lines.iter().rfind(|(from, line)| fits(line, &path[*from..end], is_folder));
        if last.is_some_and(|(_, line)| !line.starts_with('!')) {
            return true;
        }
        start = end + 1;
    }
    false
}

/// Whether a line of a `.gitignore` is about a path. The crates that read such files need a regex
/// engine or a dozen other crates, which every learner would have to build.
fn fits(line: &str, path: &str, is_folder: bool) -> bool {
    let pattern = line.strip_prefix('!').unwrap_or(line);
    let pattern = if is_folder { pattern.trim_end_matches('/') } else { pattern };
    let anywhere = if pattern.contains('/') { "" } else { "**/" };
    let pattern =
        Pattern::new(&format!("{anywhere}{}", pattern.trim_start_matches('/').replace('\\', "")));
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    !line.starts_with('#')
        && !line.is_empty()
        && pattern.is_ok_and(|it| it.matches_with(path, options))
}

#[test]
fn hidden_ignored_and_other_files_are_no_work() {
    let dir = tempfile::tempdir().unwrap();
    let paths = "src/lib.rs src/old.rs src/keep_me.rs src/keep_out.rs drafts/a.rs .b.rs .git/c.rs target/d.rs notes.txt";
    for path in paths.split(' ') {
        crate::disk::update(&dir.path().join(path), "text").unwrap();
    }
    fs::write(dir.path().join(".gitignore"), "drafts/\nkeep_*\n!keep_me.rs\n").unwrap();
    fs::write(dir.path().join("src/.gitignore"), "/old.rs\n").unwrap();
    let work = unignored_sources(dir.path(), &Record::default());
    assert_eq!(work.keys().collect::<Vec<_>>(), ["src/keep_me.rs", "src/lib.rs"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_watched_but_not_kept_and_a_huge_folder_hides_nothing() {
    let (dir, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    for number in 0..=MOST_ENTRIES {
        crate::disk::update(&dir.path().join(format!("data/{number}")), "").unwrap();
    }
    std::os::unix::fs::symlink(elsewhere.path(), dir.path().join("linked.rs")).unwrap();
    assert_eq!(sources(dir.path(), &Record::default()).len(), 1);
    assert_eq!(unignored_sources(dir.path(), &Record::default()).len(), 0);
}
