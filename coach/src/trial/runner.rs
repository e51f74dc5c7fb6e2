//! Runs a learner's code on the table's rows, and then `cargo test` if those are right.

use std::fs;
use std::time::Duration;

use rowkata_format::Kata;
use rowkata_format::programs::referee::time_limit;

use super::program::Program;
use super::sweep::{ROW_SECONDS, Sweep};
use crate::cargo::probe::{Probe, Speed};
use crate::cargo::{Build, Package, Ran, build_and_run, cargo};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::work::sources;
use crate::model::{
    Batch, Fault, Practice, RedRows, Reply, Tests, Trial, Trials, diagnose, fingerprint,
};
use crate::process::{Ending, Limits};
use crate::referee::Referee;
use crate::scaffold::test_file::test_file;

/// It keeps what it has built, so that a new row needs no cargo.
#[derive(Default)]
pub struct Runner {
    /// Under a fingerprint of the code.
    program: Option<(String, Probe)>,
    /// Under a fingerprint of the manifest.
    package: Option<(String, Package)>,
}

impl Runner {
    pub fn run(
        &mut self,
        folder: &Folder,
        referee: &Referee,
        practice: &Practice,
    ) -> Result<Tests> {
        match self.try_run(folder, referee, practice) {
            Err(error @ Error::CommandDoesNotStart { .. }) => Ok(Tests::NoBuild(error.to_string())),
            tests => tests,
        }
    }

    fn try_run(
        &mut self,
        folder: &Folder,
        referee: &Referee,
        practice: &Practice,
    ) -> Result<Tests> {
        let program = match self.build(folder, referee.kata())? {
            Build::Done(program) => program,
            Build::Failed { errors } => return Ok(Tests::NoBuild(errors)),
        };
        let package = self.package.as_ref().map(|(_, package)| package);
        let mut sweep = Sweep::for_rows(&program, referee);
        let mut red = red_rows(&mut sweep, practice)?;
        if let Some((_, reply)) = red.replies.first() {
            if let Some(errors) = program.failure_to_start(reply)? {
                return Ok(Tests::NoBuild(errors));
            }
            red.are_unchecked =
                package.is_some_and(|package| are_unchecked(&red, package, practice));
            return Ok(Tests::RedRows(red));
        }
        match package.map(cargo_test).transpose()? {
            None | Some(Tests::Green { .. }) => {
                Ok(Tests::Green { is_ahead: is_ahead(&mut sweep, practice)? })
            }
            Some(tests) => Ok(tests),
        }
    }

    fn build(&mut self, folder: &Folder, kata: &Kata) -> Result<Build<Program>> {
        if let Some(command) = Program::of_folder(folder)? {
            return Ok(command);
        }
        let manifest = fingerprint(fs::read(folder.root.join("Cargo.toml")).ok());
        let code = || fingerprint((&manifest, sources(&folder.root, &folder.record)));
        let before = code();
        if let Some((built, program)) = &self.program
            && *built == fingerprint((&before, program.sources()))
        {
            return Ok(Build::Done(Program::Probe(program.clone())));
        }
        self.program = None;
        let package = match self.package.take() {
            Some((read, package)) if read == manifest => package,
            _ => Package::in_folder(&folder.root)?,
        };
        let built = Probe::build(&package, kata, Speed::AsTests)?;
        if let Build::Done(program) = &built
            && code() == before
        {
            self.program = Some((fingerprint((before, program.sources())), program.clone()));
        }
        self.package = Some((manifest, package));
        Ok(built.map(Program::Probe))
    }
}

/// Each row is held to its own answer, as in `cargo test`, whether or not that is right.
fn red_rows(sweep: &mut Sweep, practice: &Practice) -> Result<RedRows> {
    let rows = &practice.table.rows;
    let batch = Batch::of(rows.iter().map(|row| (&*row.case().input, &*row.expected)));
    let mut red = RedRows::default();
    match sweep.run(&batch, None)? {
        Trial::Right => {}
        Trial::Wrong(wrong) => {
            if !sweep.printed.is_empty() && batch.len > 1 {
                sweep.run(&batch.only(wrong[0].0), Some(Duration::ZERO))?;
            }
            red.replies = wrong.into_iter().map(|(at, reply)| (rows[at].line, reply)).collect();
        }
        stopped @ Trial::Stopped(_) => {
            if let Some(failure) = diagnose(sweep, &batch, stopped)? {
                let case = (&*failure.case.input, &*failure.case.answer);
                let index = batch.pairs().position(|pair| pair == case).unwrap_or_default();
                (red.replies, red.is_partial) = (vec![(rows[index].line, failure.reply)], true);
            }
        }
    }
    Ok(RedRows { printed: sweep.printed.clone(), ..red })
}

/// The code has never been asked this, so it may well hang. So it gets only the time that
/// its pace so far suggests.
fn is_ahead(sweep: &mut Sweep, practice: &Practice) -> Result<bool> {
    match practice.due_lesson() {
        Some(lesson) => sweep.passes_quickly(&practice.row_of(lesson).case),
        None => Ok(false),
    }
}

/// Only an edited test file can pass a red row, so only then is `cargo test` run on red.
fn are_unchecked(red: &RedRows, package: &Package, practice: &Practice) -> bool {
    let kata = &practice.book.kata;
    let tests = fs::read_to_string(package.root.join(format!("tests/{}.rs", kata.name)));
    let is_edited = !tests.is_ok_and(|tests| tests.lines().eq(test_file(kata).lines()));
    is_edited
        && red.replies.iter().any(|(_, reply)| matches!(reply, Reply::Answer(_)))
        && !red.is_partial
        && matches!(cargo_test(package), Ok(Tests::Green { .. }))
}

/// Only cargo's exit code decides.
pub fn cargo_test(package: &Package) -> Result<Tests> {
    let (_turn, time) = (package.lock()?, time_limit(ROW_SECONDS));
    let limits = Limits::MemoryAndTime(time);
    let mut command = cargo(&package.root, "test");
    // A line for each row that passes would hide the test that fails.
    command.args(["--", "--quiet"]);
    Ok(match build_and_run(&mut command, &package.root, limits)? {
        Build::Failed { errors } => Tests::NoBuild(errors),
        Build::Done(Ran { stdout, finished, .. }) => match finished.ending {
            Ending::OutOfTime => Tests::CargoStopped(Fault::Hang(time)),
            Ending::OutOfMemory => Tests::CargoStopped(Fault::OutOfMemory),
            ending if ending.is_success() => Tests::Green { is_ahead: false },
            Ending::Exited(_) => Tests::CargoFails(stdout + &finished.stderr),
        },
    })
}
