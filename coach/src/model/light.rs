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
    /// The compiler's, one line each.
    pub warnings: Vec<String>,
    /// What the code printed on the first red row or, if none is red, on all.
    pub printed: String,
}

#[derive(Debug, Default, PartialEq)]
pub enum RowResults {
    /// The table cannot be read.
    #[default]
    Unread,
    Empty,
    /// The machine cannot run the code. Some commands go on without it.
    NotRun,
    NotStarted(StartFailure),
    /// This file changes during every run, so no run is of the work as it is.
    NeverAtRest(String),
    Red {
        /// The line of each red row, and the code's reply, in the table's order.
        replies: Vec<(u64, Reply)>,
        /// A crash or a hang has kept some rows from being tried.
        is_partial: bool,
    },
    Passed,
}

pub type Started<T> = Result<T, StartFailure>;

/// Why code cannot be given an input.
#[derive(Clone, Debug, PartialEq)]
pub enum StartFailure {
    Errors(String),
    /// It lacks the kata's function, or has one of other types.
    OtherSignature,
    /// The command names this source file, which is not there.
    NoFile(String),
}

#[derive(Debug, Default, PartialEq)]
pub enum OwnTests {
    #[default]
    None,
    /// There are this many, and the runner has skipped them all.
    Skipped(usize),
    /// There may be some, but the code does not compile or start, or has stopped the runner.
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
    /// There is none if the tests fail as a whole.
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

    /// Whether all pass, right or wrong as the rows may be.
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
