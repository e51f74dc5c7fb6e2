//! Builds the probe around a learner's library.
//!
//! The probe's own code is `programs/probe.rs`, in `rowkata-format`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rowkata_format::{Kata, fill, glue};
use serde_json::Value;

use super::{Build, Package, build_and_run, cargo_for_own_crate, freshness, manifest};
use crate::disk;
use crate::error::{Error, Result};
use crate::model::{StartFailure, Started, fingerprint};
use crate::process::Limits;

#[derive(Clone)]
pub struct Probe {
    executable: PathBuf,
    /// The environment that `cargo run` gave it, so that the code sees what it would in a test.
    environment: Vec<(String, String)>,
    pub warnings: Vec<String>,
    pub root: PathBuf,
    /// Holds the probe's source, build and answers. It is in `target`, so `cargo clean` removes it.
    pub dir: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Speed {
    Optimised,
    AsTests,
}

impl Probe {
    pub fn build(package: &Package, kata: &Kata, speed: Speed) -> Result<Started<Self>> {
        let root = package.root.clone();
        // Folders may share a target directory, so each has a probe of its own there.
        let dir = package.target.join(format!("kata/probe-{}", fingerprint((&root, speed))));
        write_crate(&dir, package, kata)?;
        // Cargo runs in the learner's folder, so that it uses the same config as their tests.
        let mut command = cargo_for_own_crate(&dir, &root, "run")?;
        if speed == Speed::Optimised {
            command.arg("--config=profile.dev.opt-level=3");
        }
        let mut ran = match build_and_run(&mut command, &root, Limits::None)? {
            Build::Done(ran) if ran.finished.code() == Some(0) => ran,
            Build::Done(ran) => return Err(Error::ProbeDoesNotStart(ran.finished.stderr)),
            // The learner's library compiles, but the probe's call of their function does not.
            Build::Failed { target, .. } if target == "probe" => {
                return Ok(Err(StartFailure::WrongSignature));
            }
            Build::Failed { errors, .. } => {
                return Ok(Err(StartFailure::Errors(without_root(&errors, &root))));
            }
        };
        let executable = ran.executables.pop().unwrap_or_default();
        let warnings = ran.warnings.iter().map(|warning| without_root(warning, &root)).collect();
        let environment = environment(&ran.finished.stdout, package);
        Ok(Ok(Self { executable, environment, warnings, root, dir }))
    }

    /// A fingerprint that changes when any file that the probe was built from does, even one that
    /// is only read by `include_str!`.
    pub fn stamp(&self) -> Option<String> {
        freshness::stamp(&self.executable, &self.root)
    }

    pub fn command(&self, answers: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        command.arg(answers).current_dir(&self.root).envs(self.environment.iter().cloned());
        command
    }
}

/// Shortens the absolute paths in a tool's output, such as `/home/a/leap/src/lib.rs` to
/// `src/lib.rs`.
pub fn without_root(text: &str, root: &Path) -> String {
    text.replace(&*root.join("").to_string_lossy(), "")
}

fn write_crate(dir: &Path, package: &Package, kata: &Kata) -> Result<()> {
    // A JSON string is also a TOML string.
    let manifest = fill(
        include_str!("../../templates/practice/probe.toml.in"),
        &[
            ("package", &Value::from(package.name.as_str()).to_string()),
            ("path", &Value::from(package.root.to_string_lossy()).to_string()),
        ],
    );
    // With the learner's lock file, any crates that they have added keep their versions.
    let versions = fs::read_to_string(package.root.join("Cargo.lock")).unwrap_or_default();
    let mut files = glue::probe(kata);
    files.insert("Cargo.toml", &(manifest + &manifest::overrides(&package.workspace)));
    files.insert("Cargo.lock", &versions);
    disk::update_all(dir, &files)
}

/// Parses the environment that the probe has printed: names and values, with a NUL after each. The
/// variables that describe the probe's package are overridden with those of the learner's.
fn environment(printed: &str, package: &Package) -> Vec<(String, String)> {
    let words: Vec<&str> = printed.split('\0').collect();
    let root = package.root.to_string_lossy();
    let manifest = package.root.join("Cargo.toml");
    let of_package = [
        ["CARGO_MANIFEST_DIR", &root],
        ["CARGO_MANIFEST_PATH", &manifest.to_string_lossy()],
        ["CARGO_PKG_NAME", &package.name],
        ["CARGO_PKG_VERSION", &package.version],
    ];
    let pairs = words.as_chunks().0.iter().chain(&of_package);
    pairs.map(|&[name, value]| (name.to_owned(), value.to_owned())).collect()
}
