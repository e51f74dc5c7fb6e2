//! `kata darts`: the library's `darts` module on the command line.

use clap::{Args, Subcommand, ValueEnum, value_parser};
use rowkata::darts::{Checkout, Dart, HIGHEST_SCORE, Out, Turn, checkouts, turn};
use serde_json::{Value, json};

use crate::console::Report;
use crate::error::{Error, Result};
use crate::text::style::counted;

#[derive(Args)]
pub struct Command {
    #[command(subcommand)]
    action: Action,
    /// Which darts may come last
    #[arg(long, global = true, default_value = "double")]
    out: OutName,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum OutName {
    /// A double
    Double,
    /// A double or a treble
    Master,
    /// Any dart
    Single,
}

#[derive(Subcommand)]
enum Action {
    /// List the checkouts of a score, fewest darts first
    Checkouts {
        /// The score to finish
        score: u32,
        /// How many darts are left
        #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(1..=3))]
        darts: u8,
    },
    /// Count the checkouts of all scores
    Count {
        /// Only of scores below this
        #[arg(long, value_name = "SCORE")]
        below: Option<u32>,
    },
    /// Play a turn, and print won, bust or the score left
    Turn {
        /// The score before the turn
        score: u32,
        /// One to three darts, such as S20 D10
        #[arg(required = true)]
        darts: Vec<Dart>,
    },
}

impl Command {
    pub fn run(self) -> Result<Report> {
        let out = match self.out {
            OutName::Double => Out::Double,
            OutName::Master => Out::Master,
            OutName::Single => Out::Single,
        };
        match &self.action {
            Action::Checkouts { score, darts } => Ok(self.list_checkouts(*score, *darts, out)),
            Action::Count { below } => Ok(self.count_checkouts(*below, out)),
            Action::Turn { score, darts } => self.play_turn(*score, darts, out),
        }
    }

    fn list_checkouts(&self, score: u32, darts_left: u8, out: Out) -> Report {
        let mut found = checkouts(score, out);
        found.retain(|checkout| checkout.darts().len() <= darts_left.into());
        if self.json {
            let names: Vec<Value> = found.iter().map(dart_names).collect();
            let json = json!({ "score": score, "checkouts": names });
            Report::new(!found.is_empty(), json.to_string())
        } else if found.is_empty() {
            let darts = counted(darts_left.into(), "dart");
            Report::Refused(format!("{score} has no checkout with {darts}"))
        } else {
            Report::Yes(found.iter().map(|checkout| format!("{checkout}\n")).collect())
        }
    }

    fn count_checkouts(&self, below: Option<u32>, out: Out) -> Report {
        let scores = (0..=HIGHEST_SCORE).filter(|&score| below.is_none_or(|below| score < below));
        let count: usize = scores.map(|score| checkouts(score, out).len()).sum();
        self.report(count.to_string(), json!({ "checkouts": count }))
    }

    fn play_turn(&self, score: u32, darts: &[Dart], out: Out) -> Result<Report> {
        let turn = turn(score, darts, out).map_err(Error::input)?;
        let (result, score) = match turn {
            Turn::Won => ("won", 0),
            Turn::Bust(score) => ("bust", score),
            Turn::Left(score) => ("left", score),
        };
        Ok(self.report(turn.to_string(), json!({ "result": result, "score": score })))
    }

    fn report(&self, text: String, json: Value) -> Report {
        Report::Yes(if self.json { json.to_string() } else { text })
    }
}

fn dart_names(checkout: &Checkout) -> Value {
    checkout.darts().iter().map(Dart::to_string).collect()
}
