//! `kata status`.

use clap::Args;

use crate::model::next_step;
use crate::run::console::Report;
use crate::run::desk::Desk;
use crate::run::folder::Folder;
use crate::run::source::Catalogue;
use crate::text::error::Result;
use crate::text::status::{as_json, as_text};

#[derive(Args)]
pub struct Status {
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl Status {
    pub fn run(self, catalogue: &Catalogue) -> Result<Report> {
        let mut desk = Desk::open(Folder::here()?, catalogue)?;
        let (tests, practice) = (desk.tests()?, &desk.practice);
        Ok(Report::Yes(match self.json {
            true => as_json(practice, &tests).to_string(),
            false => as_text(practice, &tests, &next_step(practice, &tests)),
        }))
    }
}
