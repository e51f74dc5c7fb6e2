//! How a learner's code did on the table and on their own tests.

use serde::{Deserialize, Serialize};

use super::case::Reply;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Light {
    Red,
    /// Nothing could be tested.
    Amber,
    Green,
}

#[derive(Debug, Default)]
pub struct TestResults {
    pub rows: RowResults,
    pub own: OwnTests,
    /// The compiler's warnings, one line each.
    pub warnings: Vec<String>,
    /// What the code printed for the first failing row or, if none fails, for all the rows.
    pub printed: String,
}

#[derive(Debug, Default, PartialEq)]
pub enum RowResults {
    /// The table cannot be read.
    #[default]
    Unread,
    Empty,
    /// The code could not be run on this machine. Some commands can go on without running it.
    NotRun,
    NotStarted(StartFailure),
    /// This file changes during every run, so every result is already out of date.
    KeepsChanging(String),
    Red {
        /// The line of each red row, and the code's reply, in the table's order.
        replies: Vec<(u64, Reply)>,
        /// A crash or a hang has kept some rows from being tried.
        is_partial: bool,
    },
    Passed,
}

pub type Started<T> = Result<T, StartFailure>;

/// Why the code could not be started.
#[derive(Clone, Debug, PartialEq)]
pub enum StartFailure {
    Errors(String),
    /// The kata's function is missing, or has different types.
    WrongSignature,
    /// The command names this source file, which is not there.
    NoFile(String),
}

#[derive(Debug, Default, PartialEq)]
pub enum OwnTests {
    #[default]
    None,
    /// There are this many, and the runner has skipped them all.
    Skipped(usize),
    /// There may be tests, but the code does not compile or start, or it has stopped the test
    /// runner.
    NotRun,
    /// The kata's function compiles, but `cargo test` has these errors.
    DoNotCompile(String),
    /// `ran` has the name of each test that ran. A `--test` command gives none.
    Red {
        failed: FailedTest,
        ran: Vec<String>,
    },
    Green {
        ran: Vec<String>,
    },
}

/// The first of a pair's own tests that fails.
#[derive(Debug, PartialEq)]
pub struct FailedTest {
    /// `None` if the run failed as a whole, and not in one named test.
    pub name: Option<String>,
    pub message: String,
}

impl TestResults {
    pub fn red_rows(&self) -> &[(u64, Reply)] {
        if let RowResults::Red { replies, .. } = &self.rows { replies } else { &[] }
    }

    pub fn failed_test(&self) -> Option<&FailedTest> {
        if let OwnTests::Red { failed, .. } = &self.own { Some(failed) } else { None }
    }

    /// Whether all the tests pass. This does not check that the rows expect the right answers.
    pub fn all_pass(&self) -> bool {
        match self.rows {
            RowResults::Passed => self.own.light() != Some(Light::Red),
            RowResults::Empty => self.own.light() == Some(Light::Green),
            _ => false,
        }
    }
}

impl OwnTests {
    pub fn light(&self) -> Option<Light> {
        match self {
            Self::None | Self::Skipped(_) => None,
            Self::NotRun | Self::DoNotCompile(_) | Self::Red { .. } => Some(Light::Red),
            Self::Green { .. } => Some(Light::Green),
        }
    }

    pub fn ran(&self) -> &[String] {
        match self {
            Self::Red { ran, .. } | Self::Green { ran } => ran,
            _ => &[],
        }
    }
}
