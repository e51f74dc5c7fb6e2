//! Has cargo build the learner's code, and runs its tests.

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::report::{Stop, tell};

const TEST_SECONDS: u32 = 15;
/// How much of a failure's output is shown.
const SHOWN_LINES: usize = 40;

pub fn cargo(dir: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("cargo");
    command
        .current_dir(dir)
        .args(arguments)
        .args(["--quiet", "--color=never"])
        .stdin(Stdio::null());
    command
}

/// The JSON that a cargo command prints or, if it fails, the start of its complaint.
pub fn messages(command: &mut Command) -> Result<Result<Vec<Value>, String>, Stop> {
    let missing = |error: io::Error| {
        Stop::bad(format!("cannot run cargo: {error}; install Rust from https://rustup.rs"))
    };
    let Output { status, stdout, stderr } = command.output().map_err(missing)?;
    if !status.success() {
        return Ok(Err(excerpt(&String::from_utf8_lossy(&stderr))));
    }
    Ok(Ok(String::from_utf8_lossy(&stdout).lines().flat_map(serde_json::from_str).collect()))
}

/// The executables that a cargo command builds or, if it fails, the start of its complaint.
pub fn build(command: &mut Command, are_tests: bool) -> Result<Result<Vec<PathBuf>, String>, Stop> {
    let executable = |message: &Value| {
        message["executable"]
            .as_str()
            .filter(|_| message["profile"]["test"] == are_tests)
            .map(PathBuf::from)
    };
    let messages = messages(command.arg("--message-format=json-render-diagnostics"))?;
    Ok(messages.map(|messages| messages.iter().filter_map(executable).collect()))
}

fn excerpt(output: &str) -> String {
    let mut lines = output.trim().lines();
    let first: String =
        lines.by_ref().take(SHOWN_LINES).map(|line| rowkata_table::shown(line) + "\n").collect();
    first + if lines.next().is_some() { "…\n" } else { "" }
}

pub enum Tests {
    /// Every test passed, and this many of them were rows.
    Green { rows: usize },
    /// What is wrong in a few words, and the output that shows it.
    Red { summary: String, output: String },
}

/// Runs what `cargo test` would, but as our own children, so that a time limit can end them.
pub fn run_tests(root: &Path) -> Result<Tests, Stop> {
    tell("Running the tests…");
    let red =
        |summary: &str, output: String| Ok(Tests::Red { summary: summary.to_owned(), output });
    let executables = match build(&mut cargo(root, &["test", "--no-run"]), true)? {
        Ok(executables) => executables,
        Err(errors) => return red("the code does not compile", errors),
    };
    let mut rows = 0;
    for executable in executables {
        let (passed, output) = run_one(&executable, root).map_err(Stop::at(&executable))?;
        let failures =
            output.split_once("\nfailures:\n").map_or(&*output, |(_, failures)| failures);
        match passed {
            None => {
                return red(
                    &format!("a test was stopped after {TEST_SECONDS} s; look for an endless loop"),
                    String::new(),
                );
            }
            Some(false) => return red("the tests are red", excerpt(failures)),
            Some(true) if !output.contains("\ntest result: ok.") => {
                return red("a test ended the whole run early", excerpt(&output));
            }
            Some(true) => {
                rows += output
                    .lines()
                    .filter(|line| line.contains("::line_") && line.ends_with(" ok"))
                    .count()
            }
        }
    }
    Ok(Tests::Green { rows })
}

/// Whether a test executable passed, or `None` if it ran out of time, and its output.
fn run_one(executable: &Path, root: &Path) -> io::Result<(Option<bool>, String)> {
    let mut log = tempfile::tempfile()?;
    let mut command = Command::new(executable);
    command
        .current_dir(root)
        .env("CARGO_MANIFEST_DIR", root)
        .env("RUST_BACKTRACE", "0")
        .env_remove("RUST_TEST_NOCAPTURE");
    let mut child =
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?).spawn()?;
    for _ in 0..TEST_SECONDS * 100 {
        if let Some(status) = child.try_wait()? {
            let mut output = Vec::new();
            log.rewind()?;
            log.take(16 << 20).read_to_end(&mut output)?;
            return Ok((Some(status.success()), String::from_utf8_lossy(&output).into_owned()));
        }
        thread::sleep(Duration::from_millis(10));
    }
    child.kill()?;
    child.wait()?;
    Ok((None, String::new()))
}
