//! A desk is a practice folder laid open, with its referee, its table and its light.

use super::Folder;
use super::journal_file::{JournalFile, entry_now};
use super::runs::Runs;
use crate::console::show_progress;
use crate::error::{Error, Result};
use crate::model::{Event, GradedTable, JOURNAL, Light, Practice, RECORD, Rows, Tests};
use crate::referee::Referee;
use crate::text::notice;
use crate::trial::runner::Runner;

pub struct Desk {
    pub folder: Folder,
    pub referee: Referee,
    pub practice: Practice,
    pub runner: Runner,
    journal_file: JournalFile,
    /// A fingerprint of the work that the light is about.
    seen: Option<String>,
}

impl Desk {
    /// Its table is empty until `look`.
    pub fn open(folder: Folder) -> Result<Self> {
        let referee = Referee::new(folder.source()?)?.under(&folder.record.rules);
        let path = folder.root.join(RECORD);
        let referee = referee.map_err(|why| Error::DamagedRecord { path, why: why.to_string() })?;
        let (journal_file, journal) = JournalFile::read(&folder.root.join(JOURNAL));
        let practice = Practice {
            book: referee.book.clone(),
            record: folder.record.clone(),
            table: GradedTable::default(),
            lesson_rows: referee.lesson_rows()?,
            survivors: Vec::new(),
            journal,
            tests: Tests::default(),
            code: String::new(),
        };
        let runner = Runner::default();
        Ok(Self { folder, referee, practice, runner, journal_file, seen: None })
    }

    /// Locks the folder, runs the code, and keeps the light in the journal. After an error it is amber.
    pub fn look(&mut self) -> Result<()> {
        (self.seen, self.practice.tests) = (None, Tests::default());
        self.folder.lock()?;
        show_progress(notice::TESTING);
        let mut runs = Runs::begin(&self.folder)?;
        let outcome = loop {
            let outcome = self.run_once(&runs);
            match runs.end_run(&self.folder) {
                Ok(true) => break outcome,
                Ok(false) => self.forget_run(),
                Err(error) => {
                    self.forget_run();
                    // `watch` has to come to rest even so, and does on amber.
                    self.seen = matches!(error, Error::NeverAtRest(_)).then(|| runs.all());
                    return Err(error);
                }
            }
        };
        show_progress("");
        (self.seen, self.practice.code) = (Some(runs.all()), runs.code());
        self.keep_light(runs);
        outcome.and(self.follow_journal())
    }

    /// Whether the light is still about the work as it is. It locks the folder.
    pub fn is_up_to_date(&mut self) -> Result<bool> {
        self.folder.lock()?;
        self.seen.as_ref().map_or(Ok(false), |seen| Runs::is_still(&self.folder, seen))
    }

    /// Takes in what other commands have done, such as a check.
    pub fn follow_journal(&mut self) -> Result<()> {
        self.journal_file.refresh(&mut self.practice.journal);
        let witnesses =
            if self.practice.needs_survivors() { self.referee.witnesses()? } else { &[] };
        self.practice.survivors = self.practice.table.survivors(witnesses);
        Ok(())
    }

    fn run_once(&mut self, runs: &Runs) -> Result<()> {
        self.follow_record()?;
        self.practice.table = self.folder.table()?.graded(&self.referee)?;
        self.practice.tests.rows = Rows::NotRun;
        self.practice.tests =
            self.runner.run(&self.folder, &self.referee, &self.practice.table, runs)?;
        Ok(())
    }

    fn forget_run(&mut self) {
        self.runner.forget_build();
        self.practice.tests = Tests::default();
    }

    /// A twist or another branch may have changed the record, or a kata that the folder carries.
    fn follow_record(&mut self) -> Result<()> {
        let folder = Folder::open(&self.folder.root)?;
        let has_kata = folder.source()?.files()? == self.referee.kata().files;
        if folder.record != self.practice.record || !has_kata {
            let mut desk = Self::open(folder)?;
            desk.folder.lock = self.folder.lock.take();
            *self = desk;
        }
        Ok(())
    }

    fn keep_light(&mut self, runs: Runs) {
        let (event, subject) = (Event::Light(Light::Amber), runs.all());
        let entry =
            self.practice.light_entry(entry_now(&self.folder.record, event, runs.kept, subject));
        self.journal_file.refresh(&mut self.practice.journal);
        if self.practice.journal.is_news(&entry) {
            self.journal_file.append(&entry);
            self.practice.journal.entries.push(entry);
        }
    }
}
