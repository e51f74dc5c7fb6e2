//! `kata review`: how each pair of a room worked, on one screen or as a page.
//!
//! The folders are other people's, so they are only read.

mod page_file;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::Args;

use super::choice::Choice;
use crate::console::Report;
use crate::error::{Advice, Error, Result};
use crate::folder::Folder;
use crate::folder::journal_file::JournalFile;
use crate::folder::table_file::TableFile;
use crate::folder::work::Paths;
use crate::model::{Group, JOURNAL, Journal, Pair, RECORD, Room};
use crate::referee::Referee;
use crate::referee::slips::beliefs_in;
use crate::referee::source::Catalogue;
use crate::referee::witness::witnesses;
use crate::text::page::page;
use crate::text::review::{Reveal, as_json, as_text, damaged_journal};
use crate::text::style::name;

#[derive(Args)]
pub struct Review {
    /// Practice folders, or bare tables; without any, your own folder
    #[arg(value_name = "DIR")]
    paths: Vec<PathBuf>,
    /// Also write a page for the projector, which needs no server or network
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the rows to discuss with their answers
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    choice: Choice,
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

/// What has been read so far.
#[derive(Default)]
struct Reading {
    room: Room,
    /// One for each kata in the room, by its name.
    referees: BTreeMap<String, Referee>,
}

impl Review {
    pub fn run(self, catalogue: &Catalogue) -> Result<Report> {
        // A flaw in the kata of `--kata` is no pair's, and stops the command.
        self.choice.source(catalogue)?.map(Referee::new).transpose()?;
        let mut reading = Reading::default();
        for (name, path) in self.named_paths()? {
            if let Err(error) = self.read(&name, &path, catalogue, &mut reading) {
                reading.room.damaged.push((name, error.to_string()));
            }
        }
        if let Some(path) = &self.html {
            reading.write_page(path)?;
        }
        let room = &reading.room;
        let text = match self.json {
            true => as_json(room).to_string(),
            false => as_text(room, self.reveal(), self.html.as_deref()),
        };
        Ok(if room.damaged.is_empty() { Report::Yes(text) } else { Report::Partial(text) })
    }

    fn reveal(&self) -> Reveal {
        match self.paths[..] {
            _ if self.answers => Reveal::Answers,
            [] => Reveal::Nothing,
            _ => Reveal::Inputs,
        }
    }

    fn named_paths(&self) -> Result<Vec<(String, PathBuf)>> {
        if self.paths.is_empty() {
            let root = Folder::here().map_err(|error| error.and(Advice::ReviewAnywhere))?.root;
            return Ok(vec![(name(root.file_name().unwrap_or_default().as_ref()), root)]);
        }
        let paths = self.paths.iter().flat_map(|typed| matching(typed));
        // `kata review * --html room.html` finds its own page the second time.
        let paths = paths.filter(|path| !page_file::is_page(path));
        Ok(paths.map(|path| (name(&path), path)).collect())
    }

    fn read(
        &self,
        name: &str,
        path: &Path,
        catalogue: &Catalogue,
        into: &mut Reading,
    ) -> Result<()> {
        let (file, folder) = open(path)?;
        let record = folder.as_ref().map(|folder| folder.record.clone()).unwrap_or_default();
        if record.is_own_kata && self.choice.kata.is_none() {
            return Err(Error::CarriedKata);
        }
        let referee = self.choice.referee_for(&file, folder.as_ref(), catalogue)?;
        let mut pair = Pair {
            name: name.to_owned(),
            start: record.start,
            table: file.graded(&referee)?,
            language: None,
            journal: Journal::default(),
            code: BTreeMap::new(),
        };
        // Any other table that lies in a folder has no part in that folder's history.
        if let Some(folder) = folder.filter(|folder| file.is_at(&folder.table_path())) {
            pair.journal = JournalFile::read(&folder.root.join(JOURNAL)).1;
            pair.code = Paths::find(&folder.root, &record)?.kept_sources();
            pair.language = Some(record.language);
        }
        into.add(pair, referee)
    }
}

impl Reading {
    fn add(&mut self, pair: Pair, referee: Referee) -> Result<()> {
        if let lines @ 1.. = pair.journal.damaged_lines {
            self.room.damaged.push((format!("{} ({JOURNAL})", pair.name), damaged_journal(lines)));
        }
        if let Some(group) = self.room.group_of(&referee.book) {
            group.pairs.push(pair);
        } else {
            let (book, witnesses) = (referee.book.clone(), witnesses(&referee)?);
            self.referees.insert(book.kata.name.clone(), referee);
            self.room.groups.push(Group { book, witnesses, pairs: vec![pair] });
        }
        Ok(())
    }

    fn write_page(&mut self, path: &Path) -> Result<()> {
        let mut beliefs = Vec::new();
        for (kata, referee) in &self.referees {
            match beliefs_in(&self.room, referee) {
                Ok(found) => beliefs.extend(found),
                Err(error) => self.room.damaged.push((kata.clone(), error.to_string())),
            }
        }
        page_file::write(path, &page(&self.room, &beliefs))
    }
}

/// No shell on Windows expands a pattern such as `pair-*`. A path that exists is no pattern.
fn matching(typed: &Path) -> Vec<PathBuf> {
    let matches = glob::glob(&typed.to_string_lossy()).ok().filter(|_| !typed.exists());
    let paths: Vec<PathBuf> = matches.into_iter().flatten().flatten().collect();
    if paths.is_empty() { vec![typed.to_owned()] } else { paths }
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
