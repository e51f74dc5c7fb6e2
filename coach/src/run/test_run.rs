//! Runs `cargo test`, and finds out what passed without trusting a line that a test can break.
//!
//! The verdict is cargo's exit code. Names and counts come from `--list`, which runs no test, and
//! from the summary, which follows the last one.

use std::fs;
use std::path::Path;
use std::process::Command;

use rowkata_format::programs::referee::time_limit;

use super::cargo::{Build, Package, build, cargo};
use super::console::tell;
use super::process::{Ending, Finished, Limits, each_line, run};
use crate::model::{MEMORY_GIB, Tests, table_name};
use crate::text::error::{Result, Trouble};
use crate::text::notice;
use crate::text::style::excerpt;

const TEST_SECONDS: u64 = 15;
/// A little more than `excerpt` shows, so that it marks the cut.
const KEPT_LINES: usize = 50;

/// Where the tests of the one table are, as a learner may have other tables too.
pub struct RowTests {
    /// The name of the file in `tests/`.
    target: String,
    function: String,
}

impl RowTests {
    /// Those of the first function that follows the table's path in the file.
    pub fn of_table(root: &Path, target: &str, table: &str) -> Self {
        let code = fs::read_to_string(root.join(format!("tests/{target}.rs"))).unwrap_or_default();
        let after =
            code.split_once(&format!("\"{table}\"")).and_then(|(_, rest)| rest.split_once("fn "));
        let function = after.and_then(|(_, rest)| rest.split('(').next()).unwrap_or_default();
        Self { target: target.to_owned(), function: function.trim().to_owned() }
    }

    /// The table's lines for tests such as `rows::line_007_is_sctp`.
    fn lines(&self, tests: &[String]) -> Vec<u64> {
        let start = format!("{}::line_", self.function);
        let numbers = tests.iter().filter_map(|test| test.strip_prefix(&start)?.split('_').next());
        numbers.flat_map(str::parse).collect()
    }

    fn alone(&self) -> [&str; 2] {
        ["--test", &self.target]
    }
}

pub fn run_tests(root: &Path, kata: &str) -> Result<Tests> {
    tell(notice::TESTING);
    let rows = &RowTests::of_table(root, kata, &table_name(kata));
    let package = Package::in_folder(root)?;
    if let Build::Failed { errors } = build(cargo(&package.root, "test").arg("--no-run"))? {
        return Ok(Tests::red("the code does not compile", excerpt(&errors)));
    }
    // Captured output is held in memory, so a loop that prints has to be found without capture.
    let (transcript, finished) = Transcript::of(root, &[], Capture::Off)?;
    Ok(match finished.ending {
        Ending::OutOfTime => {
            let summary = format!(
                "a test was stopped after {} s; look for an endless loop",
                time_limit(TEST_SECONDS).as_secs()
            );
            Tests::red(summary, String::new())
        }
        Ending::OutOfMemory => {
            let summary = format!(
                "a test was stopped at {MEMORY_GIB} GiB of memory; look for an endless loop"
            );
            Tests::red(summary, String::new())
        }
        ending if ending.is_success() => confirm_green(root, rows, transcript.passed)?,
        _ => describe_red(root, rows)?,
    })
}

/// A test that calls `process::exit(0)` leaves cargo content, and the others not run.
fn confirm_green(root: &Path, rows: &RowTests, passed: usize) -> Result<Tests> {
    if passed < list(root, &[])?.len() {
        let summary = "a test ended the whole run early; look for `process::exit`";
        return Ok(Tests::red(summary, String::new()));
    }
    Ok(Tests::Green { lines: rows.lines(&list(root, &rows.alone())?) })
}

/// The tests are known to end, so they can run again with each one's output kept apart.
fn describe_red(root: &Path, rows: &RowTests) -> Result<Tests> {
    let (again, finished) = Transcript::of(root, &[], Capture::On)?;
    if finished.ending.is_success() {
        let summary = "the tests are red in one run and green in the next; look for state that is \
                       kept between calls, or a result that depends on a HashMap's order";
        return Ok(Tests::red(summary, String::new()));
    }
    let output =
        if again.failures.is_empty() { finished.stderr } else { again.failures.join("\n") };
    let lines = rows.lines(&Transcript::of(root, &rows.alone(), Capture::On)?.0.failed);
    Ok(Tests::Red { summary: "the tests are red".to_owned(), output: excerpt(&output), lines })
}

/// The names of the tests that are not ignored.
fn list(root: &Path, targets: &[&str]) -> Result<Vec<String>> {
    let mut names = list_with(root, targets, &[])?;
    for ignored in list_with(root, targets, &["--ignored"])? {
        // Two test programs may each have a test of one name.
        if let Some(place) = names.iter().position(|name| *name == ignored) {
            names.swap_remove(place);
        }
    }
    Ok(names)
}

fn list_with(root: &Path, targets: &[&str], filter: &[&str]) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let mut command = cargo(root, "test");
    read_lines(command.args(targets).args(["--", "--list"]).args(filter), |line| {
        names.extend(line.strip_suffix(": test").map(str::to_owned));
    })?;
    Ok(names)
}

fn read_lines(command: &mut Command, visit: impl FnMut(&str)) -> Result<Finished> {
    let limits = Limits::MemoryAndTime(time_limit(TEST_SECONDS));
    let ran = run(command, String::new(), limits, |stdout| each_line(stdout, visit));
    Ok(ran.map_err(|error| Trouble::NoRust("cargo", error))?.1)
}

enum Capture {
    On,
    Off,
}

/// What is worth keeping of the tests' stdout.
#[derive(Default)]
struct Transcript {
    passed: usize,
    /// The start of what the failed tests printed.
    failures: Vec<String>,
    /// The names of those tests.
    failed: Vec<String>,
    is_among_failures: bool,
}

impl Transcript {
    fn of(root: &Path, targets: &[&str], capture: Capture) -> Result<(Self, Finished)> {
        let mut command = cargo(root, "test");
        command.arg("--no-fail-fast").args(targets);
        match capture {
            Capture::On => command.env("RUST_TEST_NOCAPTURE", "0"),
            Capture::Off => command.env("RUST_TEST_NOCAPTURE", "1"),
        };
        let mut transcript = Self::default();
        let finished = read_lines(&mut command, |line| transcript.add(line))?;
        Ok((transcript, finished))
    }

    fn add(&mut self, line: &str) {
        if let Some(counts) = line.strip_prefix("test result: ok. ") {
            self.passed +=
                counts.split(' ').next().and_then(|count| count.parse().ok()).unwrap_or(0);
        }
        if let Some(name) = line.strip_prefix("    ").filter(|name| name.contains("::line_")) {
            self.failed.push(name.to_owned());
        }
        if line.starts_with("---- ") || line == "failures:" {
            self.is_among_failures = line != "failures:";
        }
        if self.is_among_failures && !line.is_empty() && self.failures.len() < KEPT_LINES {
            self.failures.push(line.to_owned());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tables_own_tests_have_its_lines() {
        let rows = RowTests { target: "any".into(), function: "rows".into() };
        let names = ["rows::line_007_is_sctp", "tests::line_of_two", "helper::line_002_is_3"];
        assert_eq!(rows.lines(&names.map(str::to_owned)), [7]);
    }

    #[test]
    fn a_transcript_keeps_the_failures_and_the_count_of_passes() {
        let mut transcript = Transcript::default();
        let output = "test result: ok. 2 passed; 0 failed\nnoise test rows::line_003_is_1 ... FAILED\n\
                      failures:\n\n---- rows::line_003_is_1 stdout ----\nwhy\n\nfailures:\n    rows::line_003_is_1\n";
        output.lines().for_each(|line| transcript.add(line));
        assert_eq!((transcript.passed, transcript.failed), (2, vec!["rows::line_003_is_1".into()]));
        assert_eq!(transcript.failures, ["---- rows::line_003_is_1 stdout ----", "why"]);
    }
}
