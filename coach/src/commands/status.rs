//! `kata status`: runs the tests, and says where the learner is and what to do next.

use std::path::PathBuf;

use clap::Args;

use super::Format;
use crate::console::Report;
use crate::error::Result;
use crate::folder::{Folder, git};
use crate::open_folder::OpenFolder;
use crate::referee::catalogue;
use crate::text::status::{as_json, as_text};

#[derive(Args)]
pub struct Status {
    /// Judge by this copy of the folder's kata: a name, or the path of a kata's folder
    #[arg(long, value_name = "NAME|PATH")]
    kata: Option<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl Status {
    pub fn run(self) -> Result<Report> {
        let given_kata = self.kata.as_deref().map(catalogue::source).transpose()?;
        let mut open = OpenFolder::with_kata(Folder::here()?, given_kata)?;
        git::warn_unless_ignored(&open.folder.root);
        open.test_and_follow_up()?;
        let practice = &open.practice;
        let text = if self.format.json { as_json(practice).to_string() } else { as_text(practice) };
        Ok(Report::Yes(text))
    }
}
