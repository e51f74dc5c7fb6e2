//! `kata check`: is there an input that the learner's code gets wrong?

mod diagnosis;
mod misstep;
mod probe;
mod program;
mod sweep;
mod verdict;

use std::path::Path;

use clap::Args;

use super::batch::Batch;
use super::choice::Choice;
use super::folder::Folder;
use super::referee::Referee;
use super::sheet::Sheet;
use super::umpire::Umpire;
use crate::kata::glue::solution_name;
use crate::report::{Outcome, Report, Stop, show_progress, tell};
use diagnosis::{Alone, Failure};
use misstep::Misstep;
use probe::{Built, Probe, Speed};
use program::Program;
use sweep::Sweep;
use verdict::{Place, Verdict};

/// The note of a row that `--add` makes.
pub const FOUND_BY_CHECK: &str = "found by kata check";

#[derive(Args)]
pub struct Check {
    /// Add the failing input to the table
    #[arg(long)]
    add: bool,
    /// Check this program instead: it reads an input a line, and prints an answer a line
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    choice: Choice,
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Outcome {
        let (folder, umpire) = self.open()?;
        let verdict = self.judge(folder.as_ref(), &umpire);
        show_progress("");
        match verdict? {
            verdict if self.json => {
                Ok(Report::new(verdict.is_right(), verdict.as_json(&umpire).to_string()))
            }
            verdict @ Verdict::NoBuild { .. } => {
                Err(Stop::Refused(verdict.as_text(&umpire, self.run.is_some())))
            }
            verdict => {
                Ok(Report::new(verdict.is_right(), verdict.as_text(&umpire, self.run.is_some())))
            }
        }
    }

    /// A program in another language needs no practice folder, if it is told its kata.
    fn open(&self) -> Result<(Option<Folder>, Umpire), Stop> {
        let (source, folder) = match self.choice.source()? {
            Some(source) if self.run.is_some() && !self.add => (source, Folder::around_here()?),
            chosen => {
                let advice =
                    "To check a program anywhere else: kata check --run COMMAND --kata NAME";
                let folder = Folder::here()
                    .map_err(|stop| if self.run.is_some() { stop.and(advice) } else { stop })?;
                (chosen.unwrap_or(folder.source()), Some(folder))
            }
        };
        let folder = folder.map(Folder::locked).transpose()?;
        let umpire = self.choice.umpire(Referee::of(source)?, folder.as_ref())?;
        let is_other = |folder: &Folder| {
            folder.record.rules != umpire.rules.name || folder.record.kata != umpire.kata().name
        };
        if self.add && folder.as_ref().is_some_and(is_other) {
            return Err(Stop::bad(
                "--add would write a row that is wrong for this folder; leave it out, or change the rules with `kata twist`",
            ));
        }
        Ok((folder, umpire))
    }

    fn judge(&self, folder: Option<&Folder>, umpire: &Umpire) -> Result<Verdict, Stop> {
        let program = match (&self.run, folder) {
            (None, Some(folder)) => {
                show_progress("Building your code…");
                match Probe::build(&folder.root, umpire.kata(), Speed::Optimised)? {
                    Built::Probe(probe) => Program::Probe(probe),
                    Built::Errors(errors) => return Ok(Verdict::NoBuild { errors }),
                }
            }
            (line, _) => Program::Command(line.clone().unwrap_or_default()),
        };
        let mut sweep = Sweep::new(&program, &umpire.referee);
        let mut failure = sweep.through(umpire.referee.cases(&solution_name(&umpire.rules))?)?;
        // The table is read only now, as the learner may have edited it in the meantime.
        let folder = folder.filter(|folder| folder.record.kata == umpire.kata().name);
        let sheet = folder.map(|folder| self.sheet(folder, umpire)).transpose()?.flatten();
        let rows = sheet.as_ref().map_or(&[][..], |sheet| &sheet.examples);
        if failure.is_none() && !rows.is_empty() {
            // Each comes twice, as code that remembers an input may be wrong the second time.
            let cases = rows.iter().chain(rows).map(|row| (row.input.as_str(), row.right.as_str()));
            let batch = Batch::of(cases);
            failure = sweep.one_more(&batch)?;
            if let (None, Program::Probe(probe)) = (&failure, &program) {
                failure = unoptimised(&probe.root, umpire, &batch)?;
            }
        }
        match failure {
            Some(failure) => {
                let place = self.place(&failure, folder.zip(sheet.as_ref()), umpire)?;
                Ok(Verdict::Wrong { failure, place })
            }
            None if sweep.passed == 0 => Err(Stop::bad(format!(
                "{}: it lists no input; add some",
                umpire.referee.source.file("inputs.rs")
            ))),
            None => Ok(Verdict::Right { inputs: sweep.passed, rows: rows.len() }),
        }
    }

    /// A bad table is no reason to hold back the verdict, unless a row is to go in it.
    fn sheet(&self, folder: &Folder, umpire: &Umpire) -> Result<Option<Sheet>, Stop> {
        let file = folder.table();
        if self.add {
            return Sheet::read(&file?, umpire).map(Some);
        }
        let warn = |stop: Stop| {
            tell(format!("{}\nWhat cannot be read there is not tried.", stop.into_message()))
        };
        match file.and_then(|file| Ok((file.contents(&umpire.referee)?, file.name))) {
            Ok((contents, name)) => {
                contents.bad_lines.refuse(&name).unwrap_or_else(warn);
                Sheet::new(&name, contents.rows, contents.todos, umpire).map(Some)
            }
            Err(stop) => {
                warn(stop);
                Ok(None)
            }
        }
    }

    fn place(
        &self,
        failure: &Failure,
        table: Option<(&Folder, &Sheet)>,
        umpire: &Umpire,
    ) -> Result<Place, Stop> {
        let Some((folder, sheet)) = table.filter(|_| failure.alone == Alone::Same) else {
            return Ok(Place::None);
        };
        match Place::in_table(sheet, &failure.input) {
            Place::Free if self.add => {
                let row = format!("{},{}", failure.input, failure.right);
                Ok(Place::Added(folder.table()?.append(umpire.kata(), &row, FOUND_BY_CHECK)?))
            }
            place => Ok(place),
        }
    }
}

/// Deep recursion can overflow a test's stack and yet fit once it is optimised. Slowness is no fault.
fn unoptimised(root: &Path, umpire: &Umpire, rows: &Batch) -> Result<Option<Failure>, Stop> {
    let program = match Probe::build(root, umpire.kata(), Speed::AsTests)? {
        Built::Probe(probe) => Program::Probe(probe),
        Built::Errors(_) => {
            return Err(Stop::bad("the code changed during the check; check again"));
        }
    };
    let failure = Sweep::new(&program, &umpire.referee).one_more(rows)?;
    Ok(failure.filter(|failure| !matches!(failure.misstep, Misstep::Hung(_))))
}
