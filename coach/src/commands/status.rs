//! `kata status`.

use clap::Args;

use crate::console::Report;
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::desk::Desk;
use crate::model::next_step;
use crate::referee::source::Catalogue;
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
