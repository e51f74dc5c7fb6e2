//! An open practice folder, with its referee, its table and its light.

use crate::console::show_progress;
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::journal_file::{JournalFile, check_entry, entry_now, event_now};
use crate::folder::runs::{RunEnd, RunSnapshot};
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
    /// The work that was tested to give the current light.
    pub tested: Option<Work>,
    /// The copy of the kata that the user has given in place of the folder's.
    given_kata: Option<KataSource>,
    journal_file: JournalFile,
}

impl OpenFolder {
    /// Opens the folder. The table is not read until `test` is called.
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

    /// Runs the tests and any slow follow-up work, for a command that prints one result. If the
    /// learner saves during the follow-up, it starts again.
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
        let mut runs = RunSnapshot::begin(&self.folder)?;
        let outcome = self.run_until_unchanged(&mut runs)?;
        show_progress("");
        self.record_light(&runs, outcome.as_ref().err());
        self.tested = Some(runs.work);
        outcome.and(self.follow_journal())
    }

    /// Runs the tests until no file changes during a run. The inner result is that of the last run.
    /// An outer error, such as an interruption, means that there is no light to record.
    fn run_until_unchanged(&mut self, runs: &mut RunSnapshot) -> Result<Result<()>> {
        loop {
            let outcome = self.run_once(runs);
            let end = runs.end_run(&self.folder);
            if !matches!(end, Ok(RunEnd::Current)) {
                self.runner.forget_build();
                self.practice.tests = TestResults::default();
            }
            match end? {
                RunEnd::Current => return Ok(outcome),
                RunEnd::Stale => {}
                RunEnd::KeepsChanging(path) => {
                    self.practice.tests.rows = RowResults::KeepsChanging(path);
                    return Ok(outcome);
                }
            }
        }
    }

    fn run_once(&mut self, runs: &RunSnapshot) -> Result<()> {
        self.reload_if_changed()?;
        self.practice.table = self.folder.table()?.graded(&self.referee)?;
        // If the runner gives an error, this stays, and makes the light amber.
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

    /// Grades the learner's named tests, once for each light. If they cannot be graded, they get an
    /// empty score. That is not an error, so the light is still shown.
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

    /// Runs a check, as a learner is done only if the current code has passed one.
    fn check_again(&mut self) -> Result<()> {
        let checked = check::folder(&self.folder, &self.referee, false)?;
        show_progress("");
        let entry = check_entry(&self.folder.settings, &checked.verdict, checked.sources);
        self.record(entry.with_table(&checked.table, self.referee.kata()));
        self.take_verdict(checked.verdict, checked.work);
        Ok(())
    }

    /// Keeps the verdict of a check, but only if the check and the current light are for the same
    /// work.
    pub fn take_verdict(&mut self, verdict: Verdict, checked: Work) {
        if self.tested.as_ref().is_some_and(|tested| tested.has_same_tracked_files(&checked)) {
            self.practice.verdict = Some(verdict);
            self.tested = Some(checked);
        }
    }

    /// Locks the folder, and returns whether the work is unchanged since it was last tested.
    pub fn is_up_to_date(&mut self) -> Result<bool> {
        self.folder.lock()?;
        let work = WorkFiles::find(&self.folder.root, &self.folder.settings)?.work();
        Ok(self.tested == Some(work))
    }

    /// Updates `practice` with what other commands have added to the journal, such as a check.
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

    /// Opens the folder again if its settings have changed, or a kata that is stored in it. `kata
    /// twist` or a switch of git branch can cause that.
    fn reload_if_changed(&mut self) -> Result<()> {
        let folder = Folder::open(&self.folder.root)?;
        let source = kata_source(&folder, self.given_kata.clone())?;
        if folder.settings != self.practice.settings || source.files()? != self.referee.kata().files
        {
            let mut open = Self::with_kata(folder, self.given_kata.clone())?;
            open.folder.take_lock_of(&mut self.folder);
            *self = open;
        }
        Ok(())
    }

    fn record_light(&mut self, runs: &RunSnapshot, error: Option<&Error>) {
        let error = amber::reason(&self.practice, error, &self.folder.root);
        let entry = entry_now(
            &self.folder.settings,
            Event::Light(Light::Amber),
            runs.journal_sources.clone(),
        );
        self.record(self.practice.light_entry(Entry {
            subject: runs.code_checksum(),
            error,
            ..entry
        }));
    }

    /// Adds an entry to the journal, unless it repeats the last one of its kind.
    fn record(&mut self, entry: Entry) {
        self.journal_file.refresh(&mut self.practice.journal);
        if self.practice.journal.is_news(&entry) {
            self.journal_file.append(&entry);
            self.practice.journal.entries.push(entry);
        }
    }
}

fn kata_source(folder: &Folder, given_kata: Option<KataSource>) -> Result<KataSource> {
    match given_kata {
        Some(source) => Ok(source),
        None => folder.source(),
    }
}

/// The referee of the folder's kata, under the folder's rules.
fn referee(folder: &Folder, given_kata: Option<KataSource>) -> Result<Referee> {
    let is_given = given_kata.is_some();
    let referee = Referee::new(kata_source(folder, given_kata)?)?;
    if is_given && referee.kata().name != folder.settings.kata {
        let given = referee.kata().name.clone();
        return Err(Error::OtherKata { given, of_folder: folder.settings.kata.clone() });
    }
    let path = folder.root.join(SETTINGS);
    referee
        .under(&folder.settings.rules)
        .map_err(|why| Error::DamagedSettings { path, why: why.to_string() })
}
