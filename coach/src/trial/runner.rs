//! Runs a learner's code on the table's rows, and runs their own tests.

use std::fs;
use std::time::Duration;

use rowkata_format::Kata;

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
        let program = match folder.record.language {
            Language::Rust => self.probe(folder, referee.kata(), &runs.code())?.map(Program::Probe),
            _ => Program::of(folder, referee.kata(), Speed::AsTests)?,
        };
        let mut tests = match program {
            Ok(program) => try_rows(&program, referee, table)?,
            Err(why) => Tests { rows: Rows::NotStarted(why), ..Tests::default() },
        };
        let compiles = !matches!(tests.rows, Rows::NotStarted(NoStart::Errors(_)));
        tests.own = own_tests::run(folder, referee.kata(), runs.sources(), compiles)?;
        Ok(tests)
    }

    /// The work may have changed during a build, so what was built is not known.
    pub fn forget_build(&mut self) {
        self.probe = None;
    }

    fn probe(&mut self, folder: &Folder, kata: &Kata, code: &str) -> Result<Started<Probe>> {
        let key = |probe: &Probe| probe.stamp().map(|stamp| fingerprint((code, stamp)));
        if let Some((_, probe)) =
            self.probe.as_ref().filter(|(built, it)| Some(built) == key(it).as_ref())
        {
            return Ok(Ok(probe.clone()));
        }
        self.probe = None;
        let manifest = fingerprint(fs::read(folder.root.join("Cargo.toml")).ok());
        let package = match self.package.take() {
            Some((read, package)) if read == manifest => package,
            _ => Package::in_folder(&folder.root)?,
        };
        let built = Probe::build(&package, kata, Speed::AsTests)?;
        self.probe = built.clone().ok().and_then(|probe| Some((key(&probe)?, probe)));
        self.package = Some((manifest, package));
        Ok(built)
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
