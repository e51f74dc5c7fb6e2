//! `kata status`.

use clap::Args;

use crate::console::Report;
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::desk::Desk;
use crate::folder::git;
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
        git::warn_unless_ignored(&desk.folder.root);
        desk.look()?;
        Ok(Report::Yes(match self.json {
            true => as_json(&desk.practice).to_string(),
            false => as_text(&desk.practice),
        }))
    }
}
