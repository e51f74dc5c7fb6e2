//! Runs a learner's Python or JavaScript tests with their usual test runner, once or many times.

use std::fs;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, Command};
use std::time::Duration;

use serde::Deserialize;

use super::glue::Glue;
use crate::cargo::probe::without_root;
use crate::error::{Error, Result};
use crate::model::{Outcome, TestResult, TestRun};
use crate::process::{Limits, Running};

pub struct TestScript {
    pub command: Command,
    root: PathBuf,
    report: PathBuf,
    /// The process is kept between runs, as a runner may take longer to load than to run the tests.
    process: Option<(Running, ChildStdin)>,
}

/// A line of the script's report. docs/languages.md has the protocol.
#[derive(Deserialize)]
#[serde(untagged)]
enum Line {
    Missing { name: String, missing: String },
    Test(TestResult),
}

impl TestScript {
    pub fn new(glue: &Glue) -> Self {
        let report = glue.dir.path().join("report");
        let command = glue.command(&glue.script.tests_script, &report);
        Self { command, root: glue.root.clone(), report, process: None }
    }

    pub fn run(&mut self, time: Duration) -> Result<TestRun> {
        let failed = Error::at(&self.root);
        fs::write(&self.report, "").map_err(Error::at(&self.report))?;
        let exit_code = self.request_run(time).map_err(&failed)?;
        let mut run =
            TestRun { is_success: exit_code == Some(0), results: self.results()?, trouble: None };
        let is_explained = run.is_success || run.with_outcome(Outcome::Failed).next().is_some();
        if exit_code.is_none() || !is_explained {
            run.trouble = Some(without_root(&self.end().map_err(failed)?, &self.root));
        }
        Ok(run)
    }

    /// Sends the script an empty line, which starts a run, and reads back the test runner's exit
    /// code. There is none if the script has ended or has exceeded a limit.
    fn request_run(&mut self, time: Duration) -> io::Result<Option<i32>> {
        let (running, stdin) = match &mut self.process {
            Some(process) => process,
            none => none.insert(Running::with_open_stdin(&mut self.command, Limits::Memory)?),
        };
        running.limit(Limits::MemoryAndTime(time));
        // Writing fails if the script has ended. We notice that below, when there is no line to
        // read.
        let _ = writeln!(stdin);
        let mut line = String::new();
        running.stdout.read_line(&mut line)?;
        let exit_code = line.trim().parse().ok();
        if exit_code.is_some() {
            running.limit(Limits::Memory);
        }
        Ok(exit_code)
    }

    /// Ends the script, and returns why its last run has failed.
    fn end(&mut self) -> io::Result<String> {
        let Some((running, stdin)) = self.process.take() else { return Ok(String::new()) };
        drop(stdin);
        Ok(running.finish()?.complaint())
    }

    /// Reads the report. A line that does not parse is skipped, as the runner may have been stopped
    /// while writing it.
    fn results(&self) -> Result<Vec<TestResult>> {
        let report = fs::read(&self.report).map_err(Error::at(&self.report))?;
        let mut results = Vec::new();
        for line in String::from_utf8_lossy(&report).lines().flat_map(serde_json::from_str) {
            match line {
                Line::Missing { name, missing } => {
                    return Err(Error::NoTestRunner { runner: missing, test: name });
                }
                Line::Test(TestResult { name, outcome, message }) => results.push(TestResult {
                    name: without_root(&name, &self.root),
                    outcome,
                    message: without_root(&message, &self.root),
                }),
            }
        }
        Ok(results)
    }
}
