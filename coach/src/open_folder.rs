//! An open practice folder, with its referee, its table and its light.

use crate::console::show_progress;
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::journal_file::{JournalFile, check_entry, entry_now, event_now};
use crate::folder::runs::RunSeries;
use crate::folder::work::WorkFiles;
use crate::model::{
    Entry, Event, GradedTable, JOURNAL, Light, Practice, RowResults, SETTINGS, TestResults,
    Verdict, Work,
};
use crate::process::is_interrupted;
use crate::referee::Referee;
use crate::referee::source::KataSource;
use crate::testing::runner::Runner;
use crate::testing::{check, named_tests};
use crate::text::{amber, notice};

pub struct OpenFolder {
    pub folder: Folder,
    pub referee: Referee,
    pub practice: Practice,
    pub runner: Runner,
    /// The work that the light is about.
    pub tested: Option<Work>,
    /// The copy of the kata that the user has given in place of the folder's.
    given_kata: Option<KataSource>,
    journal_file: JournalFile,
}

impl OpenFolder {
    /// Its table is empty until `test`.
    pub fn new(folder: Folder) -> Result<Self> {
        Self::with_kata(folder, None)
    }

    pub fn with_kata(folder: Folder, given_kata: Option<KataSource>) -> Result<Self> {
        let referee = referee(&folder, given_kata.clone())?;
        let (journal_file, journal) = JournalFile::read(&folder.root.join(JOURNAL));
        let practice = Practice {
            book: referee.book.clone(),
            settings: folder.settings.clone(),
            table: GradedTable::default(),
            lesson_rows: referee.lesson_rows()?,
            survivors: Vec::new(),
            journal,
            tests: TestResults::default(),
            test_grading: None,
            verdict: None,
        };
        let runner = Runner::default();
        Ok(Self { folder, referee, practice, runner, tested: None, given_kata, journal_file })
    }

    /// For a command that reports once. If the work is saved meanwhile, it starts again.
    pub fn test_and_follow_up(&mut self) -> Result<()> {
        self.test()?;
        while self.needs_follow_up() {
            self.follow_up()?;
            if self.is_up_to_date()? {
                break;
            }
            self.test()?;
        }
        Ok(())
    }

    /// Locks the folder, runs the code, and keeps the light in the journal. After an error the
    /// light is amber.
    pub fn test(&mut self) -> Result<()> {
        self.tested = None;
        self.practice.tests = TestResults::default();
        self.practice.test_grading = None;
        self.practice.verdict = None;
        self.folder.lock()?;
        show_progress(notice::TESTING);
        let mut runs = RunSeries::begin(&self.folder)?;
        let outcome = self.run_until_at_rest(&mut runs)?;
        show_progress("");
        self.record_light(&runs, outcome.as_ref().err());
        self.tested = Some(runs.work);
        outcome.and(self.follow_journal())
    }

    /// The inner result is that of the last run. The outer error says that no run counts.
    fn run_until_at_rest(&mut self, runs: &mut RunSeries) -> Result<Result<()>> {
        loop {
            let outcome = self.run_once(runs);
            let is_at_rest = runs.end_run(&self.folder);
            if let Ok(true) = is_at_rest {
                return Ok(outcome);
            }
            self.runner.forget_build();
            self.practice.tests = TestResults::default();
            match is_at_rest {
                Ok(_) => {}
                Err(Error::NeverAtRest(path)) => {
                    self.practice.tests.rows = RowResults::NeverAtRest(path);
                    return Ok(outcome);
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn run_once(&mut self, runs: &RunSeries) -> Result<()> {
        self.follow_settings()?;
        self.practice.table = self.folder.table()?.graded(&self.referee)?;
        self.practice.tests.rows = RowResults::NotRun;
        self.practice.tests =
            self.runner.run(&self.folder, &self.referee, &self.practice.table, runs)?;
        Ok(())
    }

    /// Whether there is slow work to do before the coach can say what comes after the light.
    pub fn needs_follow_up(&self) -> bool {
        self.practice.needs_test_grading() || self.practice.needs_check()
    }

    pub fn follow_up(&mut self) -> Result<()> {
        if self.practice.needs_test_grading() {
            self.grade_tests()?;
        }
        if self.practice.needs_check() {
            self.check_again()?;
        }
        Ok(())
    }

    /// Tests that cannot be graded count for nothing, and are no reason to hold back the light.
    pub fn grade_tests(&mut self) -> Result<()> {
        if self.practice.test_grading.is_some() || !self.practice.can_grade_tests() {
            return Ok(());
        }
        let grading = named_tests::grade(&self.folder, &self.referee, &self.practice.table);
        if is_interrupted() {
            return Err(Error::Interrupted);
        }
        self.practice.test_grading = Some(grading.map_err(|error| error.to_string()));
        let score = self.practice.graded_tests().map(|grading| grading.score.clone());
        let entry = event_now(&self.folder, Event::Grade);
        let entry = entry.with_table(&self.practice.table, self.referee.kata());
        self.record(Entry { test_score: Some(score.unwrap_or_default()), ..entry });
        self.follow_journal()
    }

    /// Only a check of the code as it is now can make a learner done.
    fn check_again(&mut self) -> Result<()> {
        let checked = check::folder(&self.folder, &self.referee, false)?;
        show_progress("");
        let entry = check_entry(&self.folder.settings, &checked.verdict, checked.sources);
        self.record(entry.with_table(&checked.table, self.referee.kata()));
        self.take_verdict(checked.verdict, checked.work);
        Ok(())
    }

    /// A verdict counts only beside a light on the same work.
    pub fn take_verdict(&mut self, verdict: Verdict, checked: Work) {
        if self.tested.as_ref().is_some_and(|tested| tested.has_same_tracked_files(&checked)) {
            self.practice.verdict = Some(verdict);
            self.tested = Some(checked);
        }
    }

    /// Whether the light is still about the work as it is. It locks the folder.
    pub fn is_up_to_date(&mut self) -> Result<bool> {
        self.folder.lock()?;
        let work = WorkFiles::find(&self.folder.root, &self.folder.settings)?.work();
        Ok(self.tested == Some(work))
    }

    /// Takes in what other commands have done, such as a check.
    pub fn follow_journal(&mut self) -> Result<()> {
        self.journal_file.refresh(&mut self.practice.journal);
        let last_check = self.practice.journal.checks(&self.folder.settings.rules).next_back();
        if last_check != Some(self.practice.is_checked()) {
            self.practice.verdict = None;
        }
        self.practice.table.of_tests = self.practice.test_score();
        let counterexamples =
            if self.practice.needs_survivors() { self.referee.counterexamples()? } else { &[] };
        self.practice.survivors = self.practice.table.survivors(counterexamples);
        Ok(())
    }

    /// A twist or another branch may have changed the record, or a kata that the folder carries.
    fn follow_settings(&mut self) -> Result<()> {
        let folder = Folder::open(&self.folder.root)?;
        let source = self.given_kata.clone().map_or_else(|| folder.source(), Ok)?;
        if folder.settings != self.practice.settings || source.files()? != self.referee.kata().files
        {
            let mut open = Self::with_kata(folder, self.given_kata.clone())?;
            open.folder.take_lock_of(&mut self.folder);
            *self = open;
        }
        Ok(())
    }

    fn record_light(&mut self, runs: &RunSeries, error: Option<&Error>) {
        let error = amber::reason(&self.practice, error, &self.folder.root);
        let entry = entry_now(&self.folder.settings, Event::Light(Light::Amber), runs.kept.clone());
        self.record(self.practice.light_entry(Entry { subject: runs.code(), error, ..entry }));
    }

    fn record(&mut self, entry: Entry) {
        self.journal_file.refresh(&mut self.practice.journal);
        if self.practice.journal.is_news(&entry) {
            self.journal_file.append(&entry);
            self.practice.journal.entries.push(entry);
        }
    }
}

/// The referee of the folder's kata, under the folder's rules.
fn referee(folder: &Folder, given_kata: Option<KataSource>) -> Result<Referee> {
    let is_given = given_kata.is_some();
    let referee = Referee::new(given_kata.map_or_else(|| folder.source(), Ok)?)?;
    if is_given && referee.kata().name != folder.settings.kata {
        let given = referee.kata().name.clone();
        return Err(Error::OtherKata { given, of_folder: folder.settings.kata.clone() });
    }
    let path = folder.root.join(SETTINGS);
    referee
        .under(&folder.settings.rules)
        .map_err(|why| Error::DamagedSettings { path, why: why.to_string() })
}
