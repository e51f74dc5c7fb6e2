//! `kata cards`: the library's `cards` module on the command line.

use std::io;
use std::path::PathBuf;

use clap::{Args, Subcommand};
use rowkata::cards::{Hand, RankOrder, Role, Tally};
use serde_json::{Value, json};

use super::count::count;
use crate::console::Report;
use crate::error::{Error, Result};

#[derive(Args)]
pub struct Command {
    #[command(subcommand)]
    action: Action,
    /// The rank order: any three neighbours in it are a run
    #[arg(long, global = true, default_value_t = RankOrder::STANDARD)]
    ranks: RankOrder,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Print the role of a hand, or - for none
    Judge {
        /// Six cards, such as S9,H9,S10,H10,SJ,HJ
        #[arg(required = true)]
        hand: Vec<String>,
        /// Also say why
        #[arg(long)]
        explain: bool,
    },
    /// Count the roles in a file of hands or a sample table
    Count {
        /// One hand a line; without a file, or with -, standard input
        file: Option<PathBuf>,
        /// Count every possible hand
        #[arg(long, conflicts_with = "file")]
        all: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<Report> {
        let order = &self.ranks;
        let (text, json) = match self.action {
            Action::Judge { hand, explain } => {
                let hand = hand.join(",").parse().map_err(Error::input)?;
                judge(hand, order, explain)
            }
            Action::Count { all: true, .. } => {
                totals(Hand::all().map(|hand| order.judge(hand)).collect())
            }
            Action::Count { file: Some(path), .. } if path.as_os_str() != "-" => {
                let name = path.to_string_lossy();
                let file = rowkata_table::open(&path)
                    .map_err(|error| Error::input(error.in_file(&name)))?;
                totals(count(file, &name, order)?)
            }
            Action::Count { .. } => totals(count(io::stdin().lock(), "stdin", order)?),
        };
        Ok(Report::Yes(if self.json { json.to_string() } else { text }))
    }
}

fn judge(hand: Hand, order: &RankOrder, explain: bool) -> (String, Value) {
    let role = order.judge(hand);
    let mut text = role.to_string();
    let mut json = json!({ "hand": hand.to_string(), "role": role.to_string() });
    if explain {
        text += &format!("\n{}", order.explain(hand));
        json["why"] = order.explain(hand).into();
    }
    (text, json)
}

fn totals(tally: Tally) -> (String, Value) {
    let counts = Role::ALL.into_iter().map(|role| (role.to_string(), tally.count(role)));
    (tally.to_string(), counts.collect())
}
