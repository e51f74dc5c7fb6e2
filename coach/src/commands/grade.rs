//! `kata grade`: which wrong solutions would a table, and any named tests, let through?

use std::path::PathBuf;

use clap::Args;

use super::Format;
use super::choice::KataChoice;
use super::recognise::has_header_of;
use crate::console::Report;
use crate::error::{Error, Result};
use crate::folder::table_file::TableFile;
use crate::folder::work::WorkFiles;
use crate::folder::{Folder, journal_file};
use crate::model::{Entry, Event, GradedTable, Grading, Language, Reveal};
use crate::referee::Referee;
use crate::scaffold::untouched::has_only_row_tests;
use crate::testing::named_tests;
use crate::text::grade::{COUNT_TESTS, TESTS_NOT_COUNTED, WRITE_CODE, as_json, as_text};
use crate::text::next::SEE_STATUS;
use crate::text::style::name;

#[derive(Args)]
pub struct Grade {
    /// A table of any kata; without it, the practice folder's
    file: Option<PathBuf>,
    /// Count your own named tests too; this runs them
    #[arg(long, conflicts_with = "file")]
    tests: bool,
    /// Say more than the count about one mistake
    #[arg(long, value_name = "WHAT")]
    reveal: Option<Reveal>,
    #[command(flatten)]
    choice: KataChoice,
    #[command(flatten)]
    format: Format,
}

impl Grade {
    pub fn run(self) -> Result<Report> {
        let (file, folder) = self.open()?;
        let referee = self.choice.referee_for(&file, folder.as_ref(), self.tests)?;
        let own_folder = folder.as_ref().filter(|folder| file.is_at(&folder.table_path()));
        let has_uncounted_tests =
            !self.tests && own_folder.is_some_and(|it| may_have_tests(it, &referee));
        let table = self.graded(&file, &referee, folder.is_some())?;
        if table.rows.is_empty() && !self.tests && !has_uncounted_tests {
            return Err(file.error(rowkata_table::Fault::NoRows.into()));
        }
        let tests = match own_folder {
            Some(folder) if self.tests => Some(named_tests::grade(folder, &referee, &table)?),
            _ => None,
        };
        let grading = Grading::new(table, tests, referee.counterexamples()?);
        if let Some(folder) = own_folder.filter(|folder| self.choice.is_that_of(folder, &referee)) {
            record(folder, &referee, &grading, self.reveal);
        }
        if self.format.json {
            let json = as_json(&referee.book, &grading, self.reveal);
            return Ok(Report::new(grading.is_full(), json.to_string()));
        }
        let next = if folder.is_some() { SEE_STATUS } else { WRITE_CODE };
        let language =
            own_folder.map(|folder| folder.settings.language.clone()).unwrap_or_default();
        let mut message = as_text(&referee.book, &grading, &language, self.reveal, next);
        if has_uncounted_tests && !grading.survivors.is_empty() {
            message.body += TESTS_NOT_COUNTED;
            if grading.table.rows.is_empty() {
                message.next = COUNT_TESTS.to_owned();
            }
        }
        Ok(Report::new(grading.is_full(), message.to_string()))
    }

    fn open(&self) -> Result<(TableFile, Option<Folder>)> {
        if let Some(path) = &self.file {
            return Ok((TableFile::open(path, name(path))?, Folder::around(path)?));
        }
        let mut folder =
            Folder::around_here()?.ok_or(Error::NoPracticeFolder(Some("kata grade FILE.csv")))?;
        if self.tests {
            folder.lock()?;
        }
        Ok((folder.table()?, Some(folder)))
    }

    /// Grades the table. If the kata was only guessed from the rows, an error names that kata, as
    /// the guess may be what is wrong.
    fn graded(
        &self,
        file: &TableFile,
        referee: &Referee,
        is_in_folder: bool,
    ) -> Result<GradedTable> {
        let is_named = self.choice.kata.is_some() || is_in_folder;
        file.graded(referee).map_err(|error| {
            if is_named || has_header_of(file, referee.kata()) {
                error
            } else {
                Error::ReadAs { kata: referee.kata().name.clone(), error: error.into() }
            }
        })
    }
}

/// Guesses from the files whether the learner has named tests. Only a test runner could say for
/// sure, but the learner's code must not run without `--tests`. A guess is enough to suggest that
/// flag.
fn may_have_tests(Folder { root, settings, .. }: &Folder, referee: &Referee) -> bool {
    let Ok(work) = WorkFiles::find(root, settings).map(|paths| paths.work()) else { return false };
    let is_test = |path: &String| settings.language.is_source(path) && path.contains("test");
    match settings.language {
        Language::Command(_) => false,
        _ if settings.test.is_some() => true,
        Language::Rust => !has_only_row_tests(root, referee.kata(), &work),
        Language::Script(_) => work.files.keys().any(is_test),
    }
}

/// Adds the grade to the journal, with anything that was revealed, so that a teacher can mark from
/// the journal alone.
pub fn record(folder: &Folder, referee: &Referee, grading: &Grading, reveal: Option<Reveal>) {
    let entry = journal_file::event_now(folder, Event::Grade);
    let shown = grading.survivors.first().filter(|_| reveal.is_some());
    let entry = Entry {
        test_score: grading.tests.as_ref().map(|tests| tests.score.clone()),
        revealed: shown.and(reveal),
        subject: shown.map(|counterexample| counterexample.case.input.clone()).unwrap_or_default(),
        ..entry.with_table(&grading.table, referee.kata())
    };
    journal_file::add(folder, &entry);
}
