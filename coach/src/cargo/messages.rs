//! The JSON messages that cargo prints during a build.

use std::path::PathBuf;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, CompilerMessage, Message, TargetKind};

use super::freshness::sources_of;

#[derive(Default)]
pub struct Messages {
    pub artifacts: Vec<Artifact>,
    of_compiler: Vec<CompilerMessage>,
    /// Whether the build has succeeded. It is `None` until cargo's last message.
    pub success: Option<bool>,
}

impl Messages {
    /// Skips a line that is not one of cargo's messages, such as one that a macro has printed.
    pub fn add(&mut self, line: &[u8]) {
        match serde_json::from_slice(line) {
            Ok(Message::CompilerArtifact(artifact)) => self.artifacts.push(artifact),
            Ok(Message::CompilerMessage(message)) => self.of_compiler.push(message),
            Ok(Message::BuildFinished(finished)) => self.success = Some(finished.success),
            _ => {}
        }
    }

    pub fn errors(&self) -> impl Iterator<Item = &CompilerMessage> {
        self.of_compiler.iter().filter(|it| it.message.level == DiagnosticLevel::Error)
    }

    /// One line each, as in `src/lib.rs:3: unused variable`.
    pub fn warnings(&self) -> Vec<String> {
        self.of_compiler.iter().filter_map(|it| as_warning(&it.message)).collect()
    }

    /// The learner's libraries and tests, including those of any path dependency.
    pub fn learners_artifacts(&self) -> impl Iterator<Item = &Artifact> {
        self.artifacts.iter().filter(|artifact| is_learners(artifact))
    }

    /// The files that the learner's crates are built from. After a failed build, these are only the
    /// files that have errors.
    pub fn source_files(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for artifact in self.learners_artifacts() {
            paths.push(artifact.manifest_path.clone().into());
            let built = artifact.filenames.first();
            paths.extend(built.and_then(|file| sources_of(file.as_ref())).unwrap_or_default());
        }
        for error in self.errors() {
            paths.extend(error.message.spans.iter().map(|span| PathBuf::from(&span.file_name)));
        }
        paths
    }
}

fn as_warning(diagnostic: &Diagnostic) -> Option<String> {
    let span = diagnostic.spans.iter().find(|span| span.is_primary)?;
    let line = format!("{}:{}: {}", span.file_name, span.line_start, diagnostic.message);
    (diagnostic.level == DiagnosticLevel::Warning).then_some(line)
}

/// The `rowkata_` crates are path dependencies too. They are left out, as a folder's copy of them
/// does not change.
fn is_learners(artifact: &Artifact) -> bool {
    let is_program = [TargetKind::Bin, TargetKind::Example, TargetKind::CustomBuild]
        .iter()
        .any(|kind| artifact.target.kind.contains(kind));
    artifact.package_id.repr.starts_with("path+")
        && !artifact.target.name.starts_with("rowkata_")
        && (artifact.profile.test || !is_program)
}
