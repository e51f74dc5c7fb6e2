//! Finds the files that the attribute's path stands for.

use std::env;
use std::path::{Path, PathBuf};

use rowkata_table::{fixed_folders, is_pattern, matching_files, shown};
use syn::{Error, LitStr, Result};

use crate::names;

pub struct Files {
    pub manifest_dir: String,
    /// The attribute's path, if it is a pattern.
    pub pattern: Option<String>,
    /// Each file, from `manifest_dir`. There is at least one.
    pub paths: Vec<String>,
}

impl Files {
    pub fn find(literal: &LitStr) -> Result<Self> {
        let path = literal.value();
        let span = literal.span();
        let manifest_dir = env::var("CARGO_MANIFEST_DIR").map_err(|error| {
            Error::new(span, format!("CARGO_MANIFEST_DIR: {error}; build with cargo"))
        })?;
        let root = Path::new(&manifest_dir);
        if !is_pattern(&path) || root.join(&path).is_file() {
            return Ok(Self { manifest_dir, pattern: None, paths: vec![path] });
        }
        let refuse = |why: &str| Err(Error::new(span, format!("{}: {why}", shown(&path))));
        match matching_files(root, &path) {
            Ok(paths) if paths.is_empty() => refuse(
                "no file matches; start the pattern at the folder of the crate's Cargo.toml, \
                 and use no wildcards but `*`, `?` and `**`",
            ),
            Ok(mut paths) => {
                paths.sort();
                paths.dedup();
                Ok(Self { manifest_dir, pattern: Some(path), paths })
            }
            Err(error) => refuse(&error.to_string()),
        }
    }

    pub fn full_path(&self, path: &str) -> PathBuf {
        Path::new(&self.manifest_dir).join(path)
    }

    /// A module's name for each file of a pattern. A lone table has no module of its own.
    pub fn modules(&self) -> Vec<Option<String>> {
        let Some(pattern) = &self.pattern else {
            return vec![None];
        };
        let shared = fixed_folders(pattern).len();
        let mut modules: Vec<String> =
            self.paths.iter().map(|path| names::of_file(&path[shared..])).collect();
        names::make_distinct(modules.iter_mut().collect());
        modules.into_iter().map(Some).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn modules(pattern: &str, paths: &[&str]) -> Vec<String> {
        let paths = paths.iter().map(|&path| path.to_owned()).collect();
        let files = Files { manifest_dir: String::new(), pattern: Some(pattern.to_owned()), paths };
        files.modules().into_iter().flatten().collect()
    }

    #[test]
    fn a_module_is_named_after_the_path_below_the_fixed_folders() {
        assert_eq!(modules("data/v*/*.csv", &["data/v1/Big sums.csv"]), ["v1_big_sums"]);
    }

    #[test]
    fn every_file_gets_a_module_of_its_own() {
        let paths = ["01.csv", "a-b.csv", "a_b.csv", "fn.csv", "!.csv", "__table"];
        assert_eq!(modules("*", &paths), ["file_01", "a_b", "a_b_2", "file_fn", "file", "table"]);
    }
}
