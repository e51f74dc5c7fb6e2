//! A desk is a practice folder laid open, with its referee and its table.

use super::Folder;
use super::journal_file::{JournalFile, entry_now};
use crate::console::tell;
use crate::error::{Advice, Result};
use crate::model::{Event, GradedTable, Light, Practice, Tests, Witness};
use crate::process::is_interrupted;
use crate::referee::Referee;
use crate::referee::source::Catalogue;
use crate::referee::witness::witnesses;
use crate::text::notice;
use crate::trial::runner::Runner;

pub struct Desk {
    pub folder: Folder,
    pub referee: Referee,
    pub practice: Practice,
    runner: Runner,
    witnesses: Option<Vec<Witness>>,
}

impl Desk {
    pub fn open(folder: Folder, catalogue: &Catalogue) -> Result<Self> {
        let mut desk = Self::without_table(folder, catalogue)?;
        desk.read_table().map(|()| desk)
    }

    /// Its table is empty until `read_table`.
    pub fn without_table(folder: Folder, catalogue: &Catalogue) -> Result<Self> {
        let referee = Referee::new(folder.source(catalogue)?)?;
        let referee =
            referee.under(&folder.record.rules).map_err(|it| it.and(Advice::ResetRules))?;
        let practice = Practice {
            book: referee.book.clone(),
            record: folder.record.clone(),
            table: GradedTable::default(),
            lesson_rows: referee.lesson_rows()?,
            survivors: Vec::new(),
            journal: Default::default(),
        };
        Ok(Self { folder, referee, practice, runner: Runner::default(), witnesses: None })
    }

    pub fn read_table(&mut self) -> Result<()> {
        self.practice.table = self.folder.table()?.graded(&self.referee)?;
        self.practice.survivors = match self.practice.due_lesson() {
            Some(_) => Vec::new(),
            None => {
                let witnesses = self.witnesses()?;
                self.practice.table.survivors(&witnesses)
            }
        };
        Ok(())
    }

    /// They are searched for only once.
    pub fn witnesses(&mut self) -> Result<Vec<Witness>> {
        if self.witnesses.is_none() {
            self.witnesses = Some(witnesses(&self.referee)?);
        }
        Ok(self.witnesses.clone().unwrap_or_default())
    }

    /// Runs the code, and keeps the light in the journal if it is news.
    pub fn tests(&mut self) -> Result<Tests> {
        let (mut file, journal) = JournalFile::read(&self.folder.root);
        self.practice.journal = journal;
        if self.practice.table.rows.is_empty() {
            return Ok(Tests::NoRows);
        }
        tell(notice::TESTING);
        let now = || entry_now(&self.folder, Event::Light(Light::Amber));
        let before = now();
        let tests = self.runner.run(&self.folder, &self.referee, &self.practice)?;
        let entry = self.practice.light_entry(&tests, before);
        // After a save during the run, it is not known which version the light is about.
        let is_sure = !is_interrupted() && now().files == entry.files;
        if is_sure && self.practice.journal.is_news(&entry) {
            file.append(&entry);
            self.practice.journal.entries.push(entry);
        }
        Ok(tests)
    }
}
