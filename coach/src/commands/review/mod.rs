//! `kata review`: how each pair of a room worked, on one screen or as a page.
//!
//! The files are other people's, so they are only read.

mod find;
mod grader;
mod hand_in;
mod kind;

use std::path::{Path, PathBuf};

use clap::Args;

use super::Format;
use super::choice::KataChoice;
use crate::console::Report;
use crate::disk;
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::text::page::page;
use crate::text::review::{Reveal, as_json, as_text};
use find::FoundPath;
use grader::RoomGrader;
use kind::PathKind;

#[derive(Args)]
pub struct Review {
    /// Journals, practice folders, folders of those, or bare tables; without any, your own folder
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also write a page for the projector, which needs no server or network
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the rows to discuss with their answers
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    choice: KataChoice,
    #[command(flatten)]
    format: Format,
}

impl Review {
    pub fn run(self) -> Result<Report> {
        let room = RoomGrader::new(&self.choice)?.judge_all(&self.hand_ins()?);
        if let Some(path) = &self.html {
            write_page(path, &page(&room))?;
        }
        let text = if self.format.json {
            as_json(&room).to_string()
        } else {
            as_text(&room, self.reveal(), self.html.as_deref())
        };
        Ok(if room.damaged.is_empty() { Report::Yes(text) } else { Report::Partial(text) })
    }

    fn reveal(&self) -> Reveal {
        if self.answers {
            Reveal::Answers
        } else if self.paths.is_empty() {
            Reveal::Nothing
        } else {
            Reveal::Inputs
        }
    }

    fn hand_ins(&self) -> Result<Vec<FoundPath>> {
        if !self.paths.is_empty() {
            return Ok(find::all(&self.paths));
        }
        let path =
            Folder::around_here()?.ok_or(Error::NoPracticeFolder(Some("kata review DIR...")))?.root;
        let name = path.file_name().unwrap_or_default().display().to_string();
        Ok(vec![FoundPath { label: name.clone(), name, path }])
    }
}

/// Writes the page. It may replace an earlier page, but no other file.
fn write_page(path: &Path, page: &str) -> Result<()> {
    if disk::is_taken(path) && PathKind::of(path) != PathKind::Page {
        return Err(Error::NotOurPage(path.to_owned()));
    }
    disk::replace(path, page.as_bytes())
}
