//! How a learner's code did on the table, and the light that follows from that.

use serde::{Deserialize, Serialize};

use super::case::{Fault, Reply};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Light {
    Red,
    /// Nothing could be tested.
    Amber,
    Green,
}

#[derive(Debug, PartialEq)]
pub enum Tests {
    NoRows,
    /// The machine cannot run the code. Some commands go on without it.
    NotRun,
    /// The code does not compile or start, with these errors.
    NoBuild(String),
    RedRows(RedRows),
    /// Every row is right, but `cargo test` fails, with this output.
    CargoFails(String),
    /// Every row is right, but `cargo test` had to be stopped.
    CargoStopped(Fault),
    /// The code `is_ahead` if it passes the row of the lesson that is due, too.
    Green {
        is_ahead: bool,
    },
}

#[derive(Debug, Default, PartialEq)]
pub struct RedRows {
    /// The line of each red row, and the code's reply, in the table's order.
    pub replies: Vec<(u64, Reply)>,
    /// A crash or a hang has kept some rows from being tried.
    pub is_partial: bool,
    /// What the code printed on the first of them.
    pub printed: String,
    /// `cargo test` passes all the same, so the test file does not check them.
    pub are_unchecked: bool,
}

impl Tests {
    pub fn red_lines(&self) -> Vec<u64> {
        let Self::RedRows(red) = self else { return Vec::new() };
        red.replies.iter().map(|&(line, _)| line).collect()
    }
}
