//! Runs `cargo test`, and reads what Rust's test harness prints.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use super::{Build, Package, build_and_run, cargo};
use crate::error::Result;
use crate::model::{Outcome, TestResult, TestRun, fingerprint};
use crate::process::{Finished, Limits};

/// A run, or the compiler's errors.
pub type TestRunOrErrors = std::result::Result<TestRun, String>;

/// The command that a learner would type. It goes on after a failure, so that a failing row does
/// not hide the results of other tests.
pub fn command(package: &Package) -> Command {
    let mut command = cargo(&package.root, "test");
    // When cargo is quiet, the harness prints a dot in place of each test's name.
    command.args(["--no-fail-fast", "--config=term.quiet=false"]);
    command
}

/// The package for a copy of `original` in `root`, and the command that tests it.
///
/// Cargo runs in the original's folder, to find the same config and toolchain. The copy has its own
/// target directory, because cargo would confuse the two packages' builds.
pub fn of_copy(original: &Package, root: &Path) -> (Package, Command) {
    let target = original.target.join(format!("kata/tests-{}", fingerprint(&original.root)));
    let mut command = command(original);
    command.arg("--manifest-path").arg(root.join("Cargo.toml")).arg("--target-dir").arg(&target);
    command.env("CARGO_BUILD_BUILD_DIR", &target).arg("--config=profile.dev.debug=false");
    // The stand-in gets the test's name from its thread. The harness names a thread after its test
    // only if it may use more than one thread.
    if thread::available_parallelism().is_ok_and(|cores| cores.get() == 1) {
        command.env("RUST_TEST_THREADS", env::var_os("RUST_TEST_THREADS").unwrap_or("2".into()));
    }
    let build_directory = target.clone();
    (Package { root: root.to_owned(), target, build_directory, ..original.clone() }, command)
}

pub fn run(package: &Package, command: &mut Command, time: Duration) -> Result<TestRunOrErrors> {
    let _lock = package.lock()?;
    Ok(match build_and_run(command, &package.root, Limits::MemoryAndTime(time))? {
        Build::Done(ran) => Ok(test_run(&ran.finished)),
        Build::Failed { errors, .. } => Err(errors),
    })
}

fn test_run(finished: &Finished) -> TestRun {
    let is_success = finished.code() == Some(0);
    let results = results(&finished.stdout);
    let is_explained = results.iter().any(|result| result.outcome == Outcome::Failed)
        && finished.ending.is_ok()
        && !has_crashed(finished);
    TestRun {
        is_success,
        results,
        trouble: (!is_success && !is_explained).then(|| trouble(finished)),
    }
}

/// Cargo names each target that fails, but one that crashes prints no summary. So there has been a
/// crash if there are more failed targets than summaries of a failure.
fn has_crashed(finished: &Finished) -> bool {
    let failed_targets = finished.stderr.matches("test failed, to rerun pass").count();
    failed_targets > finished.stdout.matches("\ntest result: FAILED").count()
}

/// The limit that was exceeded, or else cargo's stderr without its indented progress lines.
fn trouble(finished: &Finished) -> String {
    if finished.ending.is_err() {
        return finished.complaint();
    }
    Vec::from_iter(finished.stderr.lines().filter(|line| !line.starts_with("   "))).join("\n")
}

/// Parses the harness's output. That has a line such as `test NAME ... ok` for each test, and then
/// a section with the output of each failed test.
fn results(output: &str) -> Vec<TestResult> {
    let mut results: Vec<TestResult> =
        output.split("\n---- ").skip(1).filter_map(failure).collect();
    let with_output: HashSet<String> = results.iter().map(|result| result.name.clone()).collect();
    for (name, outcome) in output.lines().filter_map(outcome_on_line) {
        if outcome != Outcome::Failed || !with_output.contains(name) {
            results.push(TestResult { name: name.to_owned(), outcome, message: String::new() });
        }
    }
    results
}

fn outcome_on_line(line: &str) -> Option<(&str, Outcome)> {
    let (name, word) = line.split_once("test ")?.1.split_once(" ... ")?;
    let outcome = match word {
        _ if word.starts_with("ignored") => Outcome::Skipped,
        _ if word.ends_with("ok") => Outcome::Passed,
        _ if word.ends_with("FAILED") => Outcome::Failed,
        _ => return None,
    };
    Some((name.trim_end_matches(" - should panic"), outcome))
}

/// Parses the section of one failed test, which is the text after `---- `.
fn failure(section: &str) -> Option<TestResult> {
    let (name, output) = section.split_once(" stdout ----\n")?;
    let lines = output.lines().take_while(|&line| line != "failures:");
    let kept = lines.filter(|line| !line.is_empty() && !line.contains("RUST_BACKTRACE"));
    let message = Vec::from_iter(kept).join("\n");
    Some(TestResult { name: name.to_owned(), outcome: Outcome::Failed, message })
}

#[test]
fn each_test_has_its_outcome_and_a_failure_has_its_message() {
    let output = "running 4 tests\ntest a ... ignored, later\ntest b::c ... FAILED\n\
        test d - should panic ... ok\ntest e ... FAILED\n\nfailures:\n\n\
        ---- b::c stdout ----\n\npanicked\nnote: RUST_BACKTRACE\n\nfailures:\n    b::c\n";
    let mut expected = crate::model::examples::test_run("b::c- a? d+ e-").results;
    expected[0].message = "panicked".into();
    assert_eq!(results(output), expected);
}
