//! Has cargo build a crate from the files as they are now.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use super::cargo_messages::{Artifact, CompilerMessage, Diagnostic, Metadata};
use super::disk::{Lock, is_same_file};
use super::process::{Limits, run};
use super::trouble;
use crate::model::fingerprint;
use crate::text::error::{Error, Result, Trouble};

/// Set while `kata` stands between cargo and rustc.
pub const WRAPPER_VARIABLE: &str = "KATA_WRAPS_RUSTC";

pub fn cargo(root: &Path, subcommand: &str) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(root).args([subcommand, "--quiet", "--color=never"]);
    command.env("RUST_BACKTRACE", "0");
    command
}

/// The package in a folder.
pub struct Package {
    pub root: PathBuf,
    pub name: String,
    pub target: PathBuf,
    /// A copy of the folder has the same builds in a shared target directory, so they take turns.
    _builds: Lock,
}

impl Package {
    pub fn in_folder(root: &Path) -> Result<Self> {
        let output = Output::of(cargo(root, "metadata").args(["--no-deps", "--format-version=1"]))?;
        let metadata: Metadata =
            serde_json::from_str(&output.stdout).map_err(|_| output.error())?;
        let manifest = root.join("Cargo.toml");
        let mut packages = metadata.packages.into_iter();
        let Some(package) = packages.find(|it| is_same_file(&it.manifest_path, &manifest)) else {
            return Err(Error::NoPackage(manifest));
        };
        let lock = format!("kata/{}.lock", fingerprint((&package.name, &package.version)));
        let (target, name) = (metadata.target_directory, package.name);
        Ok(Self { root: root.to_owned(), name, _builds: Lock::take(&target.join(lock))?, target })
    }
}

pub enum Build<T> {
    Done(T),
    /// The compiler's errors, without its warnings.
    Failed {
        errors: String,
    },
}

/// Runs a cargo command that builds, and returns the programs that it has built.
///
/// Cargo goes by modification times. It would trust an old build after an older file has been moved
/// into place. So the output of each library that cargo has reused is deleted, and cargo runs again.
pub fn build(command: &mut Command) -> Result<Build<Vec<PathBuf>>> {
    let mut output = Output::of(command.arg("--message-format=json"))?;
    let reused = output.artifacts().filter(|it| it.fresh && it.is_users_library());
    let files: Vec<PathBuf> = reused.flat_map(|artifact| artifact.filenames).collect();
    if !files.is_empty() {
        for file in files.iter().filter(|file| file.is_file()) {
            fs::remove_file(file).map_err(Error::at(file))?;
        }
        output = Output::of(command)?;
    }
    if output.is_success {
        let executables = output.artifacts().filter_map(|artifact| artifact.executable).collect();
        return Ok(Build::Done(executables));
    }
    match output.errors(|error| !error.spans.is_empty()) {
        errors if errors.is_empty() => Err(output.error()),
        errors => Ok(Build::Failed { errors }),
    }
}

/// Makes rustc keep the checks that tests have, whatever a profile, config or `RUSTFLAGS` says.
pub fn insist_on_checks(cargo: &mut Command) -> io::Result<()> {
    cargo.env("RUSTC_WRAPPER", env::current_exe()?).env(WRAPPER_VARIABLE, "1");
    Ok(())
}

/// `kata`'s `main` while it wraps rustc. Of two flags for one thing, the later one holds.
pub fn wrap_rustc(rustc: &OsString, arguments: &[OsString]) -> ExitCode {
    let checks = ["-Cdebug-assertions=on", "-Coverflow-checks=on", "-Cpanic=unwind"];
    match Command::new(rustc).args(arguments).args(checks).env_remove(WRAPPER_VARIABLE).status() {
        Ok(status) if status.success() => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

struct Output {
    is_success: bool,
    stdout: String,
    stderr: String,
}

impl Output {
    fn of(command: &mut Command) -> Result<Self> {
        let (stdout, finished) = run(command, String::new(), Limits::None, io::read_to_string)
            .map_err(|error| Trouble::NoRust("cargo", error))?;
        Ok(Self { is_success: finished.ending.is_success(), stdout, stderr: finished.stderr })
    }

    fn artifacts(&self) -> impl Iterator<Item = Artifact> {
        self.stdout.lines().flat_map(serde_json::from_str)
    }

    /// The text of the compiler's errors, each once: a library is compiled for its tests too.
    fn errors(&self, is_wanted: fn(&Diagnostic) -> bool) -> String {
        let mut errors: Vec<String> = Vec::new();
        for CompilerMessage { message } in self.stdout.lines().flat_map(serde_json::from_str) {
            if message.level == "error"
                && is_wanted(&message)
                && !errors.contains(&message.rendered)
            {
                errors.push(message.rendered);
            }
        }
        errors.concat()
    }

    /// A failure that points at no line of code.
    fn error(&self) -> Error {
        let complaint = self.errors(|_| true) + &self.stderr;
        trouble::of_machine(&complaint).map_or(Error::Cargo(complaint), Error::Machine)
    }
}
