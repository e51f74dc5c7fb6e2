//! The text files of a kata's folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::Flaw;

/// The files that every kata has, and what each one holds.
const REQUIRED: [(&str, &str); 6] = [
    ("kata.toml", "the kata's name, lessons and mistakes"),
    ("rules.md", "the rules, for the learner's README"),
    ("stub.rs", "the learner's function, with `todo!()`"),
    ("solution.rs", "the same function, right"),
    ("mistakes.rs", "a `pub fn` for each wrong solution"),
    ("inputs.rs", "a `pub fn inputs()` that lists the inputs"),
];
const OPTIONAL: [&str; 4] = ["validate.rs", "legacy.rs", "puzzle/test.rs", "puzzle/data.txt"];
const FOLDERS: [&str; 2] = ["lessons", "given"];

/// A map from each file's path to its text. The paths use `/` on every system.
#[derive(Clone, Debug, Default, Hash, PartialEq)]
pub struct Files(BTreeMap<String, String>);

impl Files {
    /// Reads the files that a kata can have, and ignores any others.
    pub fn read(folder: &Path) -> Result<Self, Flaw> {
        let mut paths: Vec<String> = REQUIRED.map(|(path, _)| path.to_owned()).into();
        paths.extend(OPTIONAL.map(str::to_owned));
        for name in FOLDERS {
            paths.extend(entries(folder, name)?.into_iter().filter(|path| path.ends_with(".rs")));
        }
        for language in entries(folder, "languages")? {
            let is_solver =
                |path: &String| path.contains("/legacy.") || path.contains("/solution.");
            paths.extend(entries(folder, &language)?.into_iter().filter(is_solver));
        }
        let mut files = Self::default();
        for path in paths.iter().filter(|path| folder.join(path).is_file()) {
            let text = fs::read_to_string(folder.join(path)).map_err(|error| {
                Flaw::new(path, format!("cannot read it: {error}; it has to be text in UTF-8"))
            })?;
            files.insert(path, &text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n"));
        }
        Ok(files)
    }

    pub fn missing(&self) -> Vec<Flaw> {
        let mut wanted = REQUIRED.to_vec();
        if self.iter().any(|(path, _)| path.starts_with("given/")) {
            wanted.push(("given/lib.rs", "a `mod` and a `pub use` for each file beside it"));
        }
        wanted.retain(|(path, _)| self.get(path).is_none());
        let flaw =
            |(path, holds)| Flaw::new(path, format!("it is missing; write it, with {holds}"));
        wanted.into_iter().map(flaw).collect()
    }

    pub fn get(&self, path: &str) -> Option<&str> {
        self.0.get(path).map(String::as_str)
    }

    /// A file's text, which is empty if there is no such file.
    pub fn text(&self, path: &str) -> &str {
        self.get(path).unwrap_or_default()
    }

    pub fn insert(&mut self, path: &str, text: &str) {
        self.0.insert(path.to_owned(), text.to_owned());
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    pub fn remove(&mut self, path: &str) -> Option<String> {
        self.0.remove(path)
    }

    /// The files in a folder such as `given/`, with their paths relative to that folder.
    pub fn in_folder(&self, folder: &str) -> Self {
        self.iter().filter_map(|(path, text)| Some((path.strip_prefix(folder)?, text))).collect()
    }

    /// Adds `files` under a folder such as `src/`, or at the top level if `folder` is empty.
    pub fn add(&mut self, folder: &str, files: impl Into<Self>) {
        for (path, text) in files.into().0 {
            self.0.insert(format!("{folder}{path}"), text);
        }
    }
}

impl<Path: Into<String>, Text: Into<String>> FromIterator<(Path, Text)> for Files {
    fn from_iter<All: IntoIterator<Item = (Path, Text)>>(files: All) -> Self {
        Self(files.into_iter().map(|(path, text)| (path.into(), text.into())).collect())
    }
}

impl From<&[(&str, &str)]> for Files {
    fn from(files: &[(&str, &str)]) -> Self {
        files.iter().copied().collect()
    }
}

/// The paths in a subfolder, except for hidden files such as macOS and editors add.
fn entries(folder: &Path, subfolder: &str) -> Result<Vec<String>, Flaw> {
    let mut paths = Vec::new();
    if folder.join(subfolder).is_dir() {
        let unreadable = |error| Flaw::new(subfolder, format!("cannot read it: {error}"));
        for entry in folder.join(subfolder).read_dir().map_err(unreadable)? {
            let name = entry.map_err(unreadable)?.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') {
                paths.push(format!("{subfolder}/{name}"));
            }
        }
    }
    Ok(paths)
}

/// Turns `//!` comments into `//`, so that the code can be included in the middle of another file.
pub fn as_part(code: &str) -> String {
    let line_as_part = |line: &str| match line.strip_prefix("//!") {
        Some(comment) => format!("//{comment}\n"),
        None => format!("{line}\n"),
    };
    code.lines().map(line_as_part).collect()
}
