//! The parts of cargo's JSON that the coach reads.

use std::path::PathBuf;

use serde::Deserialize;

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
    pub targets: Vec<Target>,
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
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    /// Whether `cargo test` runs its tests, and those in its documentation.
    pub test: bool,
    pub doctest: bool,
}

#[derive(Deserialize)]
struct Profile {
    test: bool,
}

#[derive(Deserialize)]
pub struct CompilerMessage {
    pub message: Diagnostic,
    pub target: Target,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
    message: String,
    pub rendered: String,
    pub spans: Vec<Span>,
}

#[derive(Deserialize)]
pub struct Span {
    file_name: String,
    line_start: u64,
    is_primary: bool,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.level == "error"
    }

    /// As in `src/lib.rs:3: unused variable`.
    pub fn as_warning(&self) -> Option<String> {
        let span = self.spans.iter().find(|span| span.is_primary && self.level == "warning")?;
        Some(format!("{}:{}: {}", span.file_name, span.line_start, self.message))
    }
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
