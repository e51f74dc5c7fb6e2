//! Reads what one pair has handed in. For a practice folder, the journal is read first, and the
//! folder's current files then take precedence over it.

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
    /// If only a table was handed in, the settings of the practice folder that contains it.
    pub enclosing_folder: Option<Settings>,
    pub journal: Journal,
    /// The versions of the table: the journal's last one, and then the file.
    pub tables: Vec<TableFile>,
    pub code: Sources,
    /// Errors that affect only a part of the hand-in.
    pub problems: Vec<Error>,
}

impl HandIn {
    pub fn read(path: &Path) -> Result<Self> {
        match PathKind::of(path) {
            PathKind::PracticeFolder => Self::of_folder(path),
            PathKind::Folder => {
                // A folder that cannot be read is reported as such, and not as empty.
                path.read_dir().map_err(Error::at(path))?;
                Err(Error::NoHandIn)
            }
            PathKind::Archive => Err(Error::Archive),
            PathKind::Journal => {
                let hand_in = Self::of_journal(path);
                if hand_in.journal.entries.is_empty() {
                    Err(Error::EmptyJournal)
                } else {
                    Ok(hand_in)
                }
            }
            _ => Self::of_table(path),
        }
    }

    /// If the path is a practice folder's own table, the whole folder is read.
    fn of_table(path: &Path) -> Result<Self> {
        let table = TableFile::open(path, name(path))?;
        match Folder::around(path)? {
            Some(folder) if table.is_at(&folder.table_path()) => Self::of_folder(&folder.root),
            folder => Ok(Self {
                tables: vec![table],
                enclosing_folder: folder.map(|it| it.settings),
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
        if let Err(error) = hand_in.add_files(root) {
            hand_in.note_problem(error)?;
        }
        Ok(hand_in)
    }

    fn add_files(&mut self, root: &Path) -> Result<()> {
        let folder = Folder::open(root)?;
        let table = folder.table_path();
        let settings = self.settings.insert(folder.settings);
        self.rules = Some(settings.rules.clone());
        // The table has to be a regular file, as reading a named pipe could block for ever.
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
                Err(error) => self.note_problem(error)?,
            }
        }
        Ok(GradedTable::default())
    }

    /// Notes an error and carries on, if there is a journal to fall back on. Otherwise it returns
    /// the error.
    fn note_problem(&mut self, error: Error) -> Result<()> {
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
