//! The parts of cargo's JSON that the coach reads.

use std::path::PathBuf;

use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<Member>,
    pub target_directory: PathBuf,
    /// Cargo has had one since 1.91.
    pub build_directory: Option<PathBuf>,
}

#[derive(Deserialize)]
pub struct Member {
    pub name: String,
    pub version: String,
    pub manifest_path: PathBuf,
}

/// The last of cargo's own messages. What follows it is the output of what cargo runs.
#[derive(Deserialize)]
pub struct BuildFinished {
    pub success: bool,
}

#[derive(Deserialize)]
pub struct Artifact {
    package_id: String,
    target: Target,
    profile: Profile,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Cargo has taken an earlier build for up to date.
    pub fresh: bool,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Profile {
    test: bool,
}

#[derive(Deserialize)]
pub struct CompilerMessage {
    pub message: Diagnostic,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    pub level: String,
    pub rendered: String,
    pub spans: Vec<IgnoredAny>,
}

impl Artifact {
    /// Whether it is a library or a test of the learner's. The macro and its reader are on a path
    /// too, but a folder's copy of them does not change.
    pub fn is_learners(&self) -> bool {
        let is_library = |kind: &String| kind.ends_with("lib") || kind == "proc-macro";
        self.package_id.starts_with("path+")
            && !self.target.name.starts_with("rowkata_")
            && (self.profile.test || self.target.kind.iter().any(is_library))
    }
}
