//! Runs a learner's code on the table's rows, and runs their own tests.

use std::fs;
use std::time::Duration;

use rowkata_format::Kata;

use super::glue::Glue;
use super::own_tests;
use super::program::Program;
use super::sweep::Sweep;
use crate::cargo::Package;
use crate::cargo::probe::{Probe, Speed};
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::runs::Runs;
use crate::model::{
    Batch, GradedTable, Language, NoStart, Rows, Started, Tests, Trial, Trials, diagnose,
    fingerprint,
};
use crate::referee::Referee;

/// It keeps what it has built, so that a new row needs no cargo.
#[derive(Default)]
pub struct Runner {
    /// Under a fingerprint of the code.
    probe: Option<(String, Probe)>,
    /// Under a fingerprint of the manifest.
    package: Option<(String, Package)>,
}

impl Runner {
    pub fn run(
        &mut self,
        folder: &Folder,
        referee: &Referee,
        table: &GradedTable,
        runs: &Runs,
    ) -> Result<Tests> {
        let mut tests = match self.program(folder, referee.kata(), &runs.code(), Speed::AsTests)? {
            Ok(program) => try_rows(&program, referee, table)?,
            Err(why) => Tests { rows: Rows::NotStarted(why), ..Tests::default() },
        };
        let compiles = !matches!(tests.rows, Rows::NotStarted(NoStart::Errors(_)));
        tests.own = own_tests::run(folder, referee.kata(), runs.sources(), compiles)?;
        Ok(tests)
    }

    /// `code` is the fingerprint of the folder's code as it is now.
    pub fn program(
        &mut self,
        folder: &Folder,
        kata: &Kata,
        code: &str,
        speed: Speed,
    ) -> Result<Started<Program>> {
        Ok(match &folder.record.language {
            Language::Rust => self.probe(folder, kata, code, speed)?.map(Program::Probe),
            Language::Kit(kit) => Ok(Program::Glue(Glue::new(kit, &folder.root)?)),
            Language::Command(line) => {
                Ok(Program::Command { line: line.clone(), dir: folder.root.clone() })
            }
        })
    }

    /// The work may have changed during a build, so what was built is not known.
    pub fn forget_build(&mut self) {
        self.probe = None;
    }

    fn probe(
        &mut self,
        folder: &Folder,
        kata: &Kata,
        code: &str,
        speed: Speed,
    ) -> Result<Started<Probe>> {
        let key = |probe: &Probe| fingerprint((code, speed, probe.sources()));
        if let Some((_, probe)) = self.probe.as_ref().filter(|(built, probe)| *built == key(probe))
        {
            return Ok(Ok(probe.clone()));
        }
        self.probe = None;
        let built = Probe::build(self.package(folder)?, kata, speed)?;
        self.probe = built.clone().ok().map(|probe| (key(&probe), probe));
        Ok(built)
    }

    fn package(&mut self, Folder { root, .. }: &Folder) -> Result<&Package> {
        let manifest = fingerprint(fs::read(root.join("Cargo.toml")).ok());
        let package = match self.package.take() {
            Some((read, package)) if read == manifest => package,
            _ => Package::in_folder(root)?,
        };
        Ok(&self.package.insert((manifest, package)).1)
    }
}

fn try_rows(program: &Program, referee: &Referee, table: &GradedTable) -> Result<Tests> {
    let mut sweep = Sweep::for_rows(program, referee);
    let mut rows = if table.rows.is_empty() { Rows::Empty } else { red_rows(&mut sweep, table)? };
    if let Rows::Red { replies, .. } = &rows
        && let Some(why) = program.failure_to_start(&replies[0].1, referee.kata())?
    {
        rows = Rows::NotStarted(why);
    }
    let warnings =
        if let Program::Probe(probe) = program { probe.warnings.clone() } else { Vec::new() };
    Ok(Tests { rows, warnings, printed: sweep.printed, ..Tests::default() })
}

/// Each row is held to its own answer, as in `cargo test`, whether or not that is right.
fn red_rows(sweep: &mut Sweep, GradedTable { rows, .. }: &GradedTable) -> Result<Rows> {
    let batch = Batch::of(rows.iter().map(|row| (&*row.case().input, &*row.expected)));
    match sweep.run(&batch, None)? {
        Trial::Right => Ok(Rows::Passed),
        Trial::Wrong(wrong) => {
            if !sweep.printed.is_empty() && batch.len > 1 {
                sweep.run(&batch.only(wrong[0].0), Some(Duration::ZERO))?;
            }
            let replies = wrong.into_iter().map(|(at, reply)| (rows[at].line, reply)).collect();
            Ok(Rows::Red { replies, is_partial: false })
        }
        stopped @ Trial::Stopped(_) => {
            let Some(failure) = diagnose(sweep, &batch, stopped)? else { return Ok(Rows::Passed) };
            let index = rows.iter().position(|row| row.cells() == failure.case.row());
            let replies = vec![(rows[index.unwrap_or_default()].line, failure.reply)];
            Ok(Rows::Red { replies, is_partial: true })
        }
    }
}
