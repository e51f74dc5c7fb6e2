//! Has cargo build a crate from the files as they are now.

mod freshness;
mod messages;
pub mod own_tests;
pub mod probe;
pub mod workspace;

use std::ffi::OsString;
use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use crate::disk::{self, is_same_file};
use crate::error::{Error, Result};
use crate::model::fingerprint;
use crate::process::{Finished, Limits, Running, run};
use freshness::stale_files;
use messages::{Artifact, BuildFinished, CompilerMessage, Metadata, Target};

/// Set while `kata` stands between cargo and rustc.
pub const WRAPPER_VARIABLE: &str = "KATA_WRAPS_RUSTC";

/// Whatever the user's config says. Without its lines of status, all that cargo says is a complaint.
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
pub struct Package {
    pub root: PathBuf,
    pub name: String,
    version: String,
    pub target: PathBuf,
    /// Where cargo builds the tests. It is `target`, unless a config names another directory.
    build_directory: PathBuf,
    targets: Vec<Target>,
}

impl Package {
    pub fn in_folder(root: &Path) -> Result<Self> {
        let mut command = cargo_in(root, "metadata");
        command.args(["--no-deps", "--format-version=1"]);
        let finished = run(&mut command, Limits::None).map_err(Error::NoCargo)?;
        let metadata: Metadata =
            serde_json::from_str(&finished.stdout).map_err(|_| Error::Cargo(finished.stderr))?;
        let manifest = root.join("Cargo.toml");
        let mut packages = metadata.packages.into_iter();
        let Some(package) = packages.find(|it| is_same_file(&it.manifest_path, &manifest)) else {
            return Err(Error::NoPackage(manifest));
        };
        let (name, version, targets) = (package.name, package.version, package.targets);
        let target = metadata.target_directory;
        let build_directory = metadata.build_directory.unwrap_or(target.clone());
        [&target, &build_directory].into_iter().try_for_each(|dir| disk::make_cache_folder(dir))?;
        Ok(Self { root: root.to_owned(), name, version, target, build_directory, targets })
    }

    /// A copy of the folder has the same builds in a shared directory, so they take turns.
    fn lock(&self) -> Result<fs::File> {
        let name = fingerprint((&self.name, &self.version));
        disk::lock(&self.build_directory.join(format!("kata/{name}.lock")))
    }
}

pub enum Build {
    Done(Ran),
    /// The compiler's errors, without its warnings.
    Failed {
        errors: String,
        /// The crate that has the first of them.
        target: String,
    },
}

/// What a cargo command has built, and how the rest of it went.
pub struct Ran {
    pub executables: Vec<PathBuf>,
    /// One line each.
    pub warnings: Vec<String>,
    /// Its stdout is what was printed after the build.
    pub finished: Finished,
}

/// Runs a command such as `cargo test`. The limits hold only from the end of its build.
pub fn build_and_run(command: &mut Command, root: &Path, limits: Limits) -> Result<Build> {
    let mut cargo = Invocation::build(command).map_err(Error::NoCargo)?;
    let stale = stale_files(cargo.artifacts(), root)?;
    if !stale.is_empty() {
        // Cargo builds again what it finds missing, and all that uses that.
        cargo.running.stop().map_err(Error::NoCargo)?;
        for file in stale.iter().filter(|file| file.is_file()) {
            fs::remove_file(file).map_err(Error::at(file))?;
        }
        cargo = Invocation::build(command).map_err(Error::NoCargo)?;
        stale_files(cargo.artifacts(), root)?;
    }
    cargo.finish(limits)
}

/// A cargo command that has ended its build.
struct Invocation {
    running: Running,
    messages: Vec<String>,
    is_built: bool,
}

impl Invocation {
    fn build(command: &mut Command) -> io::Result<Self> {
        let mut running = Running::start(command, String::new(), Limits::None)?;
        let (mut messages, mut is_built) = (Vec::new(), false);
        for line in (&mut running.stdout).split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            if let Ok(BuildFinished { success }) = serde_json::from_str(&line) {
                is_built = success;
                break;
            }
            messages.push(line);
        }
        Ok(Self { running, messages, is_built })
    }

    fn artifacts(&self) -> Vec<Artifact> {
        self.messages.iter().flat_map(|line| serde_json::from_str(line)).collect()
    }

    fn finish(self, limits: Limits) -> Result<Build> {
        let executables = self.artifacts().into_iter().filter_map(|it| it.executable).collect();
        self.running.limit(limits);
        let finished = self.running.finish().map_err(Error::NoCargo)?;
        let messages: Vec<CompilerMessage> =
            self.messages.iter().flat_map(|line| serde_json::from_str(line)).collect();
        if self.is_built {
            let warnings = messages.iter().filter_map(|it| it.message.as_warning()).collect();
            return Ok(Build::Done(Ran { executables, warnings, finished }));
        }
        let errors = || messages.iter().filter(|it| it.message.is_error());
        let text = String::from_iter(errors().map(|it| &*it.message.rendered));
        match errors().find(|it| !it.message.spans.is_empty()) {
            Some(first) => Ok(Build::Failed { errors: text, target: first.target.name.clone() }),
            None => Err(Error::Cargo(text + &finished.stderr)),
        }
    }
}

/// A command for a crate that the coach has written in `dir`, under the config that holds in `root`.
/// rustc keeps the checks that tests have, whatever a profile, config or `RUSTFLAGS` says.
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

/// `kata`'s `main` while it wraps rustc. Of two flags for one thing, the later one holds.
pub fn wrap_rustc(rustc: &OsString, arguments: &[OsString]) -> ExitCode {
    let checks = ["-Cdebug-assertions=on", "-Coverflow-checks=on", "-Cpanic=unwind"];
    match Command::new(rustc).args(arguments).args(checks).env_remove(WRAPPER_VARIABLE).status() {
        Ok(status) if status.success() => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}
