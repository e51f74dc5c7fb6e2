//! Whether a cargo workspace takes a folder below it for a member.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use serde::Deserialize;

#[derive(Deserialize)]
struct Manifest {
    workspace: Workspace,
}

#[derive(Deserialize)]
pub struct Workspace {
    #[serde(default)]
    members: Vec<PathBuf>,
    #[serde(default)]
    exclude: Vec<PathBuf>,
}

impl Workspace {
    pub fn from_manifest(text: &str) -> Option<Self> {
        toml::from_str(text).ok().map(|manifest: Manifest| manifest.workspace)
    }

    /// The folder's path is from the workspace's root.
    pub fn has_member(&self, folder: &Path) -> bool {
        self.members.iter().any(|member| matches(plain(member), folder))
            && !self.exclude.iter().any(|excluded| folder.starts_with(plain(excluded)))
    }
}

/// Without a `./` before it or a `/` after it.
fn plain(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path).components().as_path()
}

fn matches(member: &Path, folder: &Path) -> bool {
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    Pattern::new(&member.to_string_lossy()).is_ok_and(|it| it.matches_path_with(folder, options))
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    #[test_case("members = ['ex/*']" => true; "by a pattern")]
    #[test_case("members = ['./ex/*/']" => true; "by a pattern with a dot and a slash")]
    #[test_case("members = ['*']" => false; "a star is one folder deep")]
    #[test_case("members = ['ex/*']\nexclude = ['ex/leap']" => false; "excluded")]
    #[test_case("members = ['ex/*']\nexclude = ['ex/le']" => true; "another is excluded")]
    #[test_case("" => false; "no members")]
    fn a_folder_is_a_member(keys: &str) -> bool {
        let workspace = Workspace::from_manifest(&format!("[workspace]\n{keys}")).unwrap();
        workspace.has_member(Path::new("ex/leap"))
    }
}
