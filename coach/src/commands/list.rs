//! `kata list`.

use clap::Args;
use serde_json::Value;

use crate::console::Report;
use crate::referee::source::Catalogue;
use crate::text::catalogue::{as_json, list};

#[derive(Args)]
pub struct List {
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, catalogue: &Catalogue) -> Report {
        let katas = catalogue.katas();
        Report::Yes(match self.json {
            true => katas.iter().map(as_json).collect::<Value>().to_string(),
            false => list(&katas),
        })
    }
}
