//! The command line.

mod cards;
mod count;
mod darts;

use clap::Parser;

use crate::coach;
use crate::report::Outcome;

/// Practise test-driven development on katas in which a table row is a test
#[derive(Parser)]
#[command(name = "kata", version, after_help = "Start with: kata list")]
pub enum Command {
    #[command(flatten)]
    Coach(coach::Command),
    /// Judge and count hands of six cards
    Cards(cards::Command),
    /// List and count checkouts, and play a turn
    Darts(darts::Command),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Coach(command) => command.run(),
            Self::Cards(command) => command.run(),
            Self::Darts(command) => command.run(),
        }
    }
}
