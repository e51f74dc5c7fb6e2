//! Has cargo build a crate from the files as they are now.

mod freshness;
pub mod manifest;
mod messages;
pub mod probe;
pub mod test;
pub mod workspace;

use std::ffi::OsString;
use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use cargo_metadata::Metadata;

use crate::built_from;
use crate::disk::{self, is_same_file};
use crate::error::{Error, Result};
use crate::model::fingerprint;
use crate::process::{Finished, Limits, Running, run};
use freshness::stale_files;
use messages::Messages;

/// This environment variable is set when cargo runs `kata` as its `RUSTC_WRAPPER`.
pub const WRAPPER_VARIABLE: &str = "KATA_WRAPS_RUSTC";

/// Enough for a line about each row of the largest table, and for the output of the failing rows.
const MOST_OUTPUT_BYTES: u64 = 32 << 20;

/// These override the user's config. With the status lines turned off, anything that cargo prints
/// to stderr is about a problem.
const PLAIN_OUTPUT: [&str; 4] = [
    "--color=never",
    "--config=term.quiet=true",
    "--config=term.verbose=false",
    "--config=term.progress.when='never'",
];

/// A command for `build_and_run`.
pub fn cargo(root: &Path, subcommand: &str) -> Command {
    let mut command = cargo_in(root, subcommand);
    command.arg("--message-format=json");
    command
}

pub fn cargo_in(root: &Path, subcommand: &str) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(root).arg(subcommand).args(PLAIN_OUTPUT).env("RUST_BACKTRACE", "0");
    command
}

/// The package in a folder.
#[derive(Clone)]
pub struct Package {
    pub root: PathBuf,
    pub name: String,
    version: String,
    pub target: PathBuf,
    /// Where cargo builds the tests. It is `target`, unless a config names another directory.
    build_directory: PathBuf,
    /// The root of the workspace, whose manifest has any `[patch]` that applies.
    workspace: PathBuf,
}

impl Package {
    pub fn in_folder(root: &Path) -> Result<Self> {
        let mut command = cargo_in(root, "metadata");
        command.args(["--no-deps", "--format-version=1"]);
        let finished = run(&mut command, Limits::None).map_err(Error::NoCargo)?;
        let metadata: Metadata =
            serde_json::from_str(&finished.stdout).map_err(|_| Error::Cargo(finished.stderr))?;
        let manifest = root.join("Cargo.toml");
        let mut packages = metadata.packages.iter();
        let Some(package) = packages.find(|it| is_same_file(it.manifest_path.as_ref(), &manifest))
        else {
            return Err(Error::NoPackage(manifest));
        };
        let target = PathBuf::from(metadata.target_directory);
        let build_directory = metadata.build_directory.map_or(target.clone(), PathBuf::from);
        disk::make_cache_folder(&target)?;
        disk::make_cache_folder(&build_directory)?;
        Ok(Self {
            root: root.to_owned(),
            name: package.name.to_string(),
            version: package.version.to_string(),
            target,
            build_directory,
            workspace: metadata.workspace_root.into(),
        })
    }

    /// Two copies of a folder write the same files in a shared build directory, so they must not
    /// build at the same time.
    fn lock(&self) -> Result<fs::File> {
        let name = fingerprint((&self.name, &self.version));
        disk::lock(&self.build_directory.join(format!("kata/{name}.lock")))
    }
}

pub enum Build {
    Done(BuildOutput),
    Failed {
        /// The compiler's errors, without its warnings.
        errors: String,
        /// The crate that has the first error.
        target: String,
    },
}

/// What a cargo command has built, and the result of anything that it ran afterwards.
pub struct BuildOutput {
    pub executables: Vec<PathBuf>,
    /// One line each.
    pub warnings: Vec<String>,
    /// Its stdout is what was printed after the build.
    pub finished: Finished,
}

/// Runs a command such as `cargo test`. The limits apply only once the build has finished.
pub fn build_and_run(command: &mut Command, root: &Path, limits: Limits) -> Result<Build> {
    let mut cargo = Invocation::build(command).map_err(Error::NoCargo)?;
    let stale = stale_files(&cargo.messages, root)?;
    if !stale.is_empty() {
        // Deleting the stale files makes cargo rebuild them, and everything that depends on them.
        cargo.running.stop().map_err(Error::NoCargo)?;
        for file in stale.iter().filter(|file| file.is_file()) {
            fs::remove_file(file).map_err(Error::at(file))?;
        }
        cargo = Invocation::build(command).map_err(Error::NoCargo)?;
        // This call is only to stamp the new build.
        stale_files(&cargo.messages, root)?;
    }
    built_from::add(root, &cargo.messages.source_files());
    cargo.finish(limits)
}

/// A cargo command that has finished building, and may still be running tests or a program.
struct Invocation {
    running: Running,
    messages: Messages,
}

impl Invocation {
    fn build(command: &mut Command) -> io::Result<Self> {
        let mut running = Running::start(command, String::new(), Limits::None)?;
        let mut messages = Messages::default();
        for line in (&mut running.stdout).split(b'\n') {
            messages.add(&line?);
            if messages.success.is_some() {
                break;
            }
        }
        Ok(Self { running, messages })
    }

    fn finish(self, limits: Limits) -> Result<Build> {
        let Self { running, messages } = self;
        let finished = finish_with_output(running, limits).map_err(Error::NoCargo)?;
        if messages.success == Some(true) {
            let executables = messages.artifacts.iter().filter_map(|it| it.executable.clone());
            let executables = executables.map(PathBuf::from).collect();
            return Ok(Build::Done(BuildOutput {
                executables,
                warnings: messages.warnings(),
                finished,
            }));
        }
        let errors = messages.errors().filter_map(|it| it.message.rendered.clone()).collect();
        match messages.errors().find(|it| !it.message.spans.is_empty()) {
            Some(first) => Ok(Build::Failed { errors, target: first.target.name.clone() }),
            None => Err(Error::Cargo(errors + &finished.stderr)),
        }
    }
}

/// Like `Running::finish`, but keeps the start of a long output as well as its end.
fn finish_with_output(mut running: Running, limits: Limits) -> io::Result<Finished> {
    running.limit(limits);
    let mut start = Vec::new();
    (&mut running.stdout).take(MOST_OUTPUT_BYTES).read_to_end(&mut start)?;
    let mut finished = running.finish()?;
    finished.stdout.insert_str(0, &String::from_utf8_lossy(&start));
    Ok(finished)
}

/// A command that builds a crate which the coach has written in `dir`, with the cargo config of
/// `root`. Cargo calls rustc through [`wrap_rustc`], so the checks that tests have stay on,
/// whatever a profile, a config or `RUSTFLAGS` says.
pub fn cargo_for_own_crate(dir: &Path, root: &Path, subcommand: &str) -> Result<Command> {
    let mut command = cargo(root, subcommand);
    command.arg("--manifest-path").arg(dir.join("Cargo.toml"));
    command.arg("--target-dir").arg(dir.join("target")).arg("--config=profile.dev.debug=false");
    // Another folder's crate would have the same name in a shared build directory.
    command.env("CARGO_BUILD_BUILD_DIR", dir.join("target"));
    let kata = env::current_exe().map_err(Error::at(Path::new("kata")))?;
    command.env("RUSTC_WRAPPER", kata).env(WRAPPER_VARIABLE, "1");
    Ok(command)
}

/// What `kata` does as a `RUSTC_WRAPPER`. Our flags go last, as rustc lets a later flag override an
/// earlier one.
pub fn wrap_rustc(rustc: &OsString, arguments: &[OsString]) -> ExitCode {
    let checks = ["-Cdebug-assertions=on", "-Coverflow-checks=on", "-Cpanic=unwind"];
    match Command::new(rustc).args(arguments).args(checks).env_remove(WRAPPER_VARIABLE).status() {
        Ok(status) if status.success() => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}
