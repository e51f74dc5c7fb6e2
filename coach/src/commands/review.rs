//! `kata review`: a room's tables on one screen.
//!
//! The folders are other people's, so only their records and tables are read.

use std::path::{Path, PathBuf};

use clap::Args;

use super::choice::Choice;
use crate::model::{Group, Pair, RECORD, Room};
use crate::run::console::Report;
use crate::run::folder::Folder;
use crate::run::referee::Referee;
use crate::run::source::Catalogue;
use crate::run::table_file::TableFile;
use crate::run::witness::witnesses;
use crate::text::error::{Error, Result};
use crate::text::review::{as_json, as_text};
use crate::text::style::name;

#[derive(Args)]
pub struct Review {
    /// Practice folders, or bare tables
    #[arg(required = true, value_name = "DIR")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self, catalogue: &Catalogue) -> Result<Report> {
        // A flaw in the kata of `--kata` is no pair's, and stops the command.
        self.choice.source(catalogue)?.map(Referee::new).transpose()?;
        let mut room = Room::default();
        for path in &self.paths {
            if let Err(error) = self.read(path, catalogue, &mut room) {
                room.damaged.push((name(path), error.to_string()));
            }
        }
        let text = if self.json { as_json(&room).to_string() } else { as_text(&room) };
        Ok(if room.damaged.is_empty() { Report::Yes(text) } else { Report::Partial(text) })
    }

    fn read(&self, path: &Path, catalogue: &Catalogue, room: &mut Room) -> Result<()> {
        let (file, folder) = open(path)?;
        let record = folder.as_ref().map(|folder| folder.record.clone()).unwrap_or_default();
        if record.is_own_kata && self.choice.kata.is_none() {
            return Err(Error::CarriedKata);
        }
        let referee = self.choice.referee_for(&file, folder.as_ref(), catalogue)?;
        let pair = Pair { name: name(path), start: record.start, table: file.graded(&referee)? };
        if let Some(group) = room.group_of(&referee.book) {
            group.pairs.push(pair);
        } else {
            let witnesses = witnesses(&referee)?;
            room.groups.push(Group { book: referee.book, witnesses, pairs: vec![pair] });
        }
        Ok(())
    }
}

fn open(path: &Path) -> Result<(TableFile, Option<Folder>)> {
    if !path.is_dir() {
        return Ok((TableFile::open(path, name(path))?, Folder::around(path)?));
    }
    if !path.join(RECORD).is_file() {
        return Err(Error::NoRecord);
    }
    let folder = Folder::open(path)?;
    let table = folder.table_path();
    // Reading a pipe that was left there would never end.
    if !table.is_file() {
        return Err(Error::NoTable(table));
    }
    Ok((TableFile::open(&table, name(&table))?, Some(folder)))
}
