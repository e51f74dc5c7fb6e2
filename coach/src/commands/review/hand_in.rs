//! Reads what one pair has handed in. A folder is its journal, with newer files on top.

use std::path::Path;

use super::kind::PathKind;
use crate::error::{Error, Result};
use crate::folder::journal_file::JournalFile;
use crate::folder::table_file::TableFile;
use crate::folder::work::WorkFiles;
use crate::folder::{Folder, formats};
use crate::model::{GradedTable, JOURNAL, Journal, Language, Settings, Sources};
use crate::referee::Referee;
use crate::text::style::name;

#[derive(Default)]
pub struct HandIn {
    pub settings: Option<Settings>,
    pub rules: Option<String>,
    /// The record of a practice folder that a bare table lies in.
    pub around: Option<Settings>,
    pub journal: Journal,
    /// The newest comes last.
    pub tables: Vec<TableFile>,
    pub code: Sources,
    /// What is wrong with a part of it.
    pub problems: Vec<Error>,
}

impl HandIn {
    pub fn read(path: &Path) -> Result<Self> {
        match PathKind::of(path) {
            PathKind::PracticeFolder => Self::of_folder(path),
            PathKind::Folder => path.read_dir().map_err(Error::at(path)).and(Err(Error::NoHandIn)),
            PathKind::Archive => Err(Error::Archive),
            PathKind::Journal => match Self::of_journal(path) {
                hand_in if hand_in.journal.entries.is_empty() => Err(Error::EmptyJournal),
                hand_in => Ok(hand_in),
            },
            _ => Self::of_table(path),
        }
    }

    /// A practice folder's own table stands for that folder.
    fn of_table(path: &Path) -> Result<Self> {
        let table = TableFile::open(path, name(path))?;
        match Folder::around(path)? {
            Some(folder) if table.is_at(&folder.table_path()) => Self::of_folder(&folder.root),
            folder => Ok(Self {
                tables: vec![table],
                around: folder.map(|it| it.settings),
                ..Self::default()
            }),
        }
    }

    fn of_journal(path: &Path) -> Self {
        let (_, journal) = JournalFile::read(path);
        let last = journal.entries.last();
        let table = journal.entries.iter().rfind(|entry| entry.has_table());
        Self {
            settings: journal.entries.iter().rev().find_map(|entry| entry.settings.clone()),
            rules: last.map(|entry| entry.rules.clone()),
            tables: Vec::from_iter(table.map(|it| TableFile::of_text(&it.table, name(path)))),
            code: last.map(|entry| entry.files.clone()).unwrap_or_default(),
            journal,
            ..Self::default()
        }
    }

    fn of_folder(root: &Path) -> Result<Self> {
        let mut hand_in = Self::of_journal(&root.join(JOURNAL));
        hand_in.add_files(root).or_else(|error| hand_in.do_without(error))?;
        Ok(hand_in)
    }

    fn add_files(&mut self, root: &Path) -> Result<()> {
        let folder = Folder::open(root)?;
        let table = folder.table_path();
        let settings = self.settings.insert(folder.settings);
        self.rules = Some(settings.rules.clone());
        // Reading a pipe that was left there would never end.
        if !table.is_file() {
            return Err(Error::NoTable(table));
        }
        self.tables.push(TableFile::open(&table, name(&table))?);
        self.code = WorkFiles::find(root, settings)?.kept_sources();
        Ok(())
    }

    /// The newest table that can be read.
    pub fn graded_table(&mut self, referee: &Referee) -> Result<GradedTable> {
        while let Some(table) = self.tables.pop() {
            match table.graded(referee) {
                Ok(table) => return Ok(table),
                Err(error) => self.do_without(error)?,
            }
        }
        Ok(GradedTable::default())
    }

    /// Damage loses only itself, as long as there is a journal to go by.
    fn do_without(&mut self, error: Error) -> Result<()> {
        if self.journal.entries.is_empty() {
            return Err(error);
        }
        self.problems.push(error);
        Ok(())
    }

    pub fn language(&self) -> Option<Language> {
        let recorded = self.settings.as_ref().map(|settings| settings.language.clone());
        recorded.or_else(|| formats::language_of(&self.code))
    }
}
