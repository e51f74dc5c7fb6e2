//! `kata list`.

use clap::Args;
use serde_json::{Value, json};

use crate::built_in;
use crate::kata::Kata;
use crate::report::{Outcome, Report, next_step};

#[derive(Args)]
pub struct List {
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self) -> Outcome {
        let katas = built_in::katas();
        if self.json {
            return Ok(Report::Yes(katas.iter().map(as_json).collect::<Value>().to_string()));
        }
        let width = katas.iter().map(|kata| kata.name.len()).max().unwrap_or_default();
        let mut text = String::new();
        for kata in &katas {
            let legacy = if kata.legacy().is_some() { " It has legacy code too." } else { "" };
            text += &format!(
                "{:width$}  {:>2} minutes  {}{legacy}\n",
                kata.name, kata.minutes, kata.summary
            );
        }
        let easiest = katas.first().map_or("KATA", |kata| &kata.name);
        Ok(Report::Yes(text + &next_step(format!("`kata new {easiest} my-{easiest}` starts one."))))
    }
}

fn as_json(kata: &Kata) -> Value {
    json!({
        "name": kata.name,
        "minutes": kata.minutes,
        "summary": kata.summary,
        "header": kata.header(),
        "lessons": kata.lessons.len(),
        "rules": kata.rules.iter().map(|rules| rules.name.as_str()).collect::<Vec<_>>(),
        "legacy": kata.legacy().is_some(),
    })
}
