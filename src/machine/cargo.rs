//! Has cargo build a crate from the files as they are now.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use serde_json::Value;

use super::disk::{Lock, code_of, is_same_file};
use super::process::{Limits, run};
use super::trouble;
use crate::report::{Stop, excerpt, name};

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
    pub fn in_folder(root: &Path) -> Result<Self, Stop> {
        let output = Output::of(cargo(root, "metadata").args(["--no-deps", "--format-version=1"]))?;
        let Some(metadata) = output.messages.first().filter(|_| output.is_success) else {
            return Err(output.trouble());
        };
        let is_here = |package: &&Value| {
            let manifest = Path::new(text(&package["manifest_path"]));
            is_same_file(manifest, &root.join("Cargo.toml"))
        };
        let Some(package) = items(&metadata["packages"]).iter().find(is_here) else {
            let manifest = name(&root.join("Cargo.toml"));
            return Err(Stop::bad(format!("{manifest}: it has no [package]; restore that")));
        };
        let (name, target) =
            (text(&package["name"]), Path::new(text(&metadata["target_directory"])));
        let lock = format!("kata/{}.lock", code_of((name, text(&package["version"]))));
        Ok(Self {
            root: root.to_owned(),
            name: name.to_owned(),
            target: target.to_owned(),
            _builds: Lock::take(&target.join(lock))?,
        })
    }
}

pub enum Build {
    Done {
        executables: Vec<PathBuf>,
    },
    /// The compiler's errors, without its warnings.
    Failed {
        errors: String,
    },
}

/// Runs a cargo command that builds, and sees that it compiles the user's own libraries anew.
///
/// Cargo goes by modification times, so it would trust an old build after an older file has been
/// moved into place. A library whose output is gone is built again, as is all that uses it.
pub fn build(command: &mut Command) -> Result<Build, Stop> {
    let mut output = Output::of(command.arg("--message-format=json"))?;
    let reused = output.reused_files();
    if !reused.is_empty() {
        for file in reused.iter().filter(|file| file.is_file()) {
            fs::remove_file(file).map_err(Stop::at(file))?;
        }
        output = Output::of(command)?;
    }
    if output.is_success {
        let executables =
            output.messages.iter().filter_map(|message| message["executable"].as_str());
        return Ok(Build::Done { executables: executables.map(PathBuf::from).collect() });
    }
    match output.errors(|error| !items(&error["spans"]).is_empty()) {
        errors if errors.is_empty() => Err(output.trouble()),
        errors => Ok(Build::Failed { errors: excerpt(&errors) }),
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
    messages: Vec<Value>,
    stderr: String,
}

impl Output {
    fn of(command: &mut Command) -> Result<Self, Stop> {
        let (stdout, finished) = run(command, String::new(), Limits::None, io::read_to_string)
            .map_err(|error| trouble::no_rust("cargo", &error))?;
        Ok(Self {
            is_success: finished.ending.is_success(),
            messages: stdout.lines().flat_map(serde_json::from_str).collect(),
            stderr: finished.stderr,
        })
    }

    /// The outputs of the user's own libraries that cargo took for up to date.
    fn reused_files(&self) -> Vec<PathBuf> {
        let reused = self.messages.iter().filter(|message| message["fresh"] == true);
        let files = reused.filter(|message| is_users_library(message));
        files
            .flat_map(|message| items(&message["filenames"]))
            .map(|file| text(file).into())
            .collect()
    }

    /// The text of the compiler's errors, each once: a library is compiled for its tests too.
    fn errors(&self, is_wanted: fn(&Value) -> bool) -> String {
        let mut errors: Vec<&str> = Vec::new();
        for diagnostic in self.messages.iter().map(|message| &message["message"]) {
            let error = text(&diagnostic["rendered"]);
            if diagnostic["level"] == "error" && is_wanted(diagnostic) && !errors.contains(&error) {
                errors.push(error);
            }
        }
        errors.concat()
    }

    /// A failure that points at no line of code.
    fn trouble(&self) -> Stop {
        let complaint = self.errors(|_| true) + &self.stderr;
        trouble::of_machine(&complaint).unwrap_or_else(|| {
            let complaint = excerpt(&complaint);
            Stop::bad(format!("cargo failed, but not on a line of Rust; mend this:\n{complaint}"))
        })
    }
}

/// The macro and its reader are on a path too, but a folder's copy of them does not change.
fn is_users_library(artifact: &Value) -> bool {
    let target = &artifact["target"];
    text(&artifact["package_id"]).starts_with("path+")
        && !text(&target["name"]).starts_with("rowkata_")
        && items(&target["kind"])
            .iter()
            .any(|kind| text(kind).ends_with("lib") || kind == "proc-macro")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
