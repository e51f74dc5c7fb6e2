//! `kata status`.

use super::Format;
use crate::console::Report;
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::desk::Desk;
use crate::folder::git;
use crate::text::status::{as_json, as_text};

pub fn run(format: Format) -> Result<Report> {
    let mut desk = Desk::open(Folder::here()?)?;
    git::warn_unless_ignored(&desk.folder.root);
    desk.look()?;
    Ok(Report::Yes(match format.json {
        true => as_json(&desk.practice).to_string(),
        false => as_text(&desk.practice),
    }))
}
