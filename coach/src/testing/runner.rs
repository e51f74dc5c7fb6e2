//! Runs a learner's code on the table's rows, and runs their own tests.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use rowkata_format::Kata;

use super::own_tests;
use super::program::Program;
use super::search::InputSearch;
use crate::cargo::Package;
use crate::cargo::probe::{Probe, Speed};
use crate::console::show_progress;
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::runs::RunSnapshot;
use crate::model::{
    Batch, BatchResult, BatchRunner, GradedTable, Language, OwnTests, Reply, RowResults,
    StartFailure, Started, TestResults, diagnose, fingerprint,
};
use crate::referee::Referee;
use crate::scaffold::untouched::has_only_row_tests;
use crate::text::notice;

/// Keeps the latest build, so that cargo need not run when only the table has changed.
#[derive(Default)]
pub struct Runner {
    /// The probe, with a fingerprint of the code that it was built from.
    probe: Option<(String, Probe)>,
    /// The package, with a fingerprint of its `Cargo.toml`.
    package: Option<(String, Package)>,
}

impl Runner {
    pub fn run(
        &mut self,
        folder: &Folder,
        referee: &Referee,
        table: &GradedTable,
        runs: &RunSnapshot,
    ) -> Result<TestResults> {
        let Folder { root, settings, .. } = folder;
        let kata = referee.kata();
        let needs_cargo_test = settings.language.is_rust()
            && settings.test.is_none()
            && !has_only_row_tests(root, kata, &runs.work);
        if needs_cargo_test {
            return self.run_beside_cargo_test(folder, referee, table, runs);
        }
        let mut tests = self.run_rows(folder, referee, table, runs)?;
        tests.own = match (&settings.test, &settings.language) {
            (Some(line), _) => own_tests::with_command(line, root)?,
            (None, Language::Script(script)) => own_tests::with_script(script, root)?,
            (None, _) => OwnTests::None,
        };
        // If the code does not load, the learner's tests fail for the same reason. Report it once.
        let has_errors = matches!(tests.rows, RowResults::NotStarted(StartFailure::Errors(_)));
        if has_errors && tests.failed_test().is_some() {
            tests.own = OwnTests::NotRun;
        }
        Ok(tests)
    }

    /// Runs the rows and `cargo test` at the same time, which is safe as their builds share no
    /// files.
    fn run_beside_cargo_test(
        &mut self,
        folder: &Folder,
        referee: &Referee,
        table: &GradedTable,
        runs: &RunSnapshot,
    ) -> Result<TestResults> {
        show_progress(notice::OWN_TESTS);
        let package = self.package(&folder.root)?.clone();
        thread::scope(|scope| {
            let cargo_test = scope.spawn(|| own_tests::with_cargo(&package));
            let mut tests = self.run_rows(folder, referee, table, runs)?;
            let compiled = cargo_test.join().expect("running cargo does not panic")?;
            tests.own = own_tests::without_row_tests(compiled, &tests.rows, referee.kata());
            Ok(tests)
        })
    }

    fn run_rows(
        &mut self,
        folder: &Folder,
        referee: &Referee,
        table: &GradedTable,
        runs: &RunSnapshot,
    ) -> Result<TestResults> {
        let program = match folder.settings.language {
            Language::Rust => {
                self.probe(folder, referee.kata(), &runs.code_checksum())?.map(Program::Probe)
            }
            _ => Program::of(folder, referee.kata(), Speed::AsTests)?,
        };
        match program {
            Ok(program) => try_rows(&program, referee, table),
            Err(why) => {
                Ok(TestResults { rows: RowResults::NotStarted(why), ..TestResults::default() })
            }
        }
    }

    /// Makes the next run build again, for example because a file changed during the last build.
    pub fn forget_build(&mut self) {
        self.probe = None;
    }

    fn probe(&mut self, folder: &Folder, kata: &Kata, code: &str) -> Result<Started<Probe>> {
        let key = |probe: &Probe| probe.stamp().map(|stamp| fingerprint((code, stamp)));
        if let Some((built, probe)) = &self.probe
            && key(probe).as_ref() == Some(built)
        {
            return Ok(Ok(probe.clone()));
        }
        self.probe = None;
        let built = Probe::build(self.package(&folder.root)?, kata, Speed::AsTests)?;
        if let Ok(probe) = &built {
            self.probe = key(probe).map(|key| (key, probe.clone()));
        }
        Ok(built)
    }

    fn package(&mut self, root: &Path) -> Result<&Package> {
        let manifest = fingerprint(fs::read(root.join("Cargo.toml")).ok());
        let package = match self.package.take() {
            Some((known, package)) if known == manifest => package,
            _ => Package::in_folder(root)?,
        };
        Ok(&self.package.insert((manifest, package)).1)
    }
}

fn try_rows(program: &Program, referee: &Referee, table: &GradedTable) -> Result<TestResults> {
    let mut search = InputSearch::for_rows(program, referee);
    let mut rows =
        if table.rows.is_empty() { RowResults::Empty } else { compare_rows(&mut search, table)? };
    // With no rows there is no reply, so a script is run without input to see whether it loads.
    let first_wrong_reply = match (&rows, program) {
        (RowResults::Red { replies, .. }, _) => Some(replies[0].1.clone()),
        (RowResults::Empty, Program::Glue(_)) => {
            let ended = program.run(&Batch::of([]), program.call_time(), referee.kata())?;
            ended.answers.err().map(Reply::Fault)
        }
        _ => None,
    };
    if let Some(reply) = first_wrong_reply
        && let Some(why) = program.failure_to_start(&reply, referee.kata())?
    {
        rows = RowResults::NotStarted(why);
    }
    let warnings =
        if let Program::Probe(probe) = program { probe.warnings.clone() } else { Vec::new() };
    Ok(TestResults { rows, warnings, printed: search.printed, ..TestResults::default() })
}

/// Compares the code's answers with those that the rows expect, as `cargo test` does, even where a
/// row expects a wrong answer.
fn compare_rows(
    search: &mut InputSearch,
    GradedTable { rows, .. }: &GradedTable,
) -> Result<RowResults> {
    let batch = Batch::of(rows.iter().map(|row| (&*row.case().input, &*row.expected)));
    match search.run(&batch, None)? {
        BatchResult::Right => Ok(RowResults::Passed),
        BatchResult::Wrong(wrong) => {
            // Run the first failing row alone, so that `printed` has the output of just that row.
            if !search.printed.is_empty() && batch.len > 1 {
                search.run(&batch.only(wrong[0].0), Some(Duration::ZERO))?;
            }
            let replies = wrong.into_iter().map(|(at, reply)| (rows[at].line, reply)).collect();
            Ok(RowResults::Red { replies, is_partial: false })
        }
        stopped @ BatchResult::Stopped(_) => {
            let Some(failure) = diagnose(search, &batch, stopped)? else {
                return Ok(RowResults::Passed);
            };
            let index = rows.iter().position(|row| row.cells() == failure.case.row());
            let replies = vec![(rows[index.unwrap_or_default()].line, failure.reply)];
            Ok(RowResults::Red { replies, is_partial: true })
        }
    }
}
