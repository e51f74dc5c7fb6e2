//! The program under check, and one run of it: the probe, a kit's glue, or a command.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rowkata_format::Kata;
use rowkata_format::programs::referee::time_limit;
use rowkata_format::programs::wire::{FAULT, IO_FAILED};
use tempfile::NamedTempFile;

use super::glue::{Glue, OTHER_SIGNATURE};
use crate::cargo::Package;
use crate::cargo::probe::{Probe, Speed, without_root};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::model::{
    Batch, Fault, Language, Reply, StartFailure, Started, as_answers, as_arguments,
};
use crate::process::shell::{is_unknown_command, shell};
use crate::process::{Finished, Limits, Running};

pub enum Program {
    Probe(Probe),
    Glue(Glue),
    /// A line for the shell, and the folder to run it in.
    Command {
        line: String,
        dir: PathBuf,
    },
}

/// A run that has ended.
pub struct ProgramRun {
    /// A line for each input, or why there is none.
    pub answers: std::result::Result<String, Fault>,
    /// Its output is what it printed beside its answers.
    pub finished: Finished,
}

impl Program {
    /// A folder's code, built if it has to be.
    pub fn of(
        Folder { root, settings, .. }: &Folder,
        kata: &Kata,
        speed: Speed,
    ) -> Result<Started<Self>> {
        Ok(match &settings.language {
            Language::Rust => {
                Probe::build(&Package::in_folder(root)?, kata, speed)?.map(Self::Probe)
            }
            Language::Script(script) => Ok(Self::Glue(Glue::new(script, root)?)),
            Language::Command(line) => Ok(Self::Command { line: line.clone(), dir: root.clone() }),
        })
    }

    /// A program that fails in the same way with no input at all does not start. This is why.
    pub fn failure_to_start(&self, reply: &Reply, kata: &Kata) -> Result<Option<StartFailure>> {
        let Reply::Fault(Fault::Crash { status, stderr }) = reply else { return Ok(None) };
        let ended = self.run(&Batch::of([]), self.call_time(), kata)?;
        Ok(Some(match (self, ended.finished.code()) {
            _ if !ended.answers.is_err_and(|it| it.is_crash_with(status, stderr)) => {
                return Ok(None);
            }
            (Self::Glue(_), Some(OTHER_SIGNATURE)) => StartFailure::OtherSignature,
            // The shell has found no interpreter. A program of the folder's own is only not built yet.
            (Self::Command { .. }, Some(code))
                if is_unknown_command(code) && !stderr.contains("./") =>
            {
                return Err(self.cannot_start(stderr));
            }
            (Self::Command { line, dir }, _) => missing_file(line, dir)
                .unwrap_or(StartFailure::Errors(format!("{stderr}({status})"))),
            _ => StartFailure::Errors(stderr.clone()),
        }))
    }

    /// A command may do anything before it answers, such as build the program.
    pub fn is_command(&self) -> bool {
        matches!(self, Self::Command { .. })
    }

    /// How long one input may take. Another language has to start up too.
    pub fn call_time(&self) -> Duration {
        time_limit(if matches!(self, Self::Probe(_)) { 3 } else { 10 })
    }

    pub fn run(&self, batch: &Batch, time: Duration, kata: &Kata) -> Result<ProgramRun> {
        let limits = Limits::MemoryAndTime(time);
        let file_in =
            |dir| NamedTempFile::new_in(dir).map(|it| it.into_temp_path()).map_err(Error::at(dir));
        match self {
            Self::Probe(probe) => {
                let file = file_in(&probe.dir)?;
                self.run_function(probe.command(&file), batch.inputs.clone(), &file, limits)
            }
            Self::Glue(glue) => {
                let file = file_in(glue.dir.path())?;
                let inputs = as_arguments(kata, &batch.inputs);
                let ended =
                    self.run_function(glue.answers_command(kata, &file), inputs, &file, limits)?;
                let as_cells = |it: String| without_root(&as_answers(kata, &it), &glue.root);
                Ok(ProgramRun { answers: ended.answers.map(as_cells), ..ended })
            }
            Self::Command { line, dir } => {
                run_command(shell(line, dir), batch, limits).map_err(|it| self.cannot_start(&it))
            }
        }
    }

    /// A function's answers go to a file, as stdout is the learner's. They are written last of all,
    /// so without them the program has been ended from within.
    fn run_function(
        &self,
        mut command: Command,
        inputs: String,
        file: &Path,
        limits: Limits,
    ) -> Result<ProgramRun> {
        let running = Running::start(&mut command, inputs, limits);
        let mut finished =
            running.and_then(Running::finish).map_err(|it| self.cannot_start(&it))?;
        let root = command.get_current_dir().expect("it runs in the learner's folder");
        finished.stdout = without_root(&finished.stdout, root);
        finished.stderr = without_root(&finished.stderr, root);
        let answers = match &finished.ending {
            Err(fault) => Err(fault.clone()),
            Ok(status) if !status.success() && matches!(self, Self::Glue(_)) => {
                Err(crash(&finished, status))
            }
            Ok(status) if status.code() == Some(IO_FAILED.into()) => {
                return Err(Error::at(file)(io::ErrorKind::StorageFull.into()));
            }
            Ok(status) => match fs::read_to_string(file).map_err(Error::at(file))? {
                text if text.is_empty() || !status.success() => {
                    Err(Fault::Exit(status.to_string()))
                }
                text if text.contains(FAULT) => Ok(without_root(&text, root)),
                text => Ok(text),
            },
        };
        Ok(ProgramRun { answers, finished })
    }

    fn cannot_start(&self, why: &impl ToString) -> Error {
        let line = match self {
            Self::Probe(_) => return Error::ProbeDoesNotStart(why.to_string()),
            Self::Glue(glue) => &glue.script.title,
            Self::Command { line, .. } => line,
        };
        Error::CommandDoesNotStart { line: line.clone(), why: why.to_string() }
    }
}

/// A source file that a command names, and that is not there.
pub fn missing_file(line: &str, dir: &Path) -> Option<StartFailure> {
    let language = Language::Command(line.to_owned());
    let is_plain = |word: &str| !word.contains(['*', '$', '"', '\'', '=']);
    let is_missing =
        |word: &&str| is_plain(word) && language.is_source(word) && !dir.join(word).exists();
    let word = language.words().take_while(|&word| word != "cd").find(is_missing)?;
    Some(StartFailure::NoFile(word.to_owned()))
}

fn run_command(mut command: Command, batch: &Batch, limits: Limits) -> io::Result<ProgramRun> {
    let most_bytes = 4 * batch.answers.len() + batch.inputs.len() + (1 << 20);
    let mut running = Running::start(&mut command, batch.inputs.clone(), limits)?;
    let mut printed = Vec::new();
    if (&mut running.stdout).take(most_bytes as u64).read_to_end(&mut printed)? == most_bytes {
        return Ok(ProgramRun { answers: Err(Fault::Flood), finished: running.stop()? });
    }
    let finished = running.finish()?;
    let answers = match &finished.ending {
        Err(fault) => Err(fault.clone()),
        Ok(status) if !status.success() => Err(crash(&finished, status)),
        Ok(_) => Ok(String::from_utf8_lossy(&printed).trim_start_matches('\u{FEFF}').to_owned()),
    };
    Ok(ProgramRun { answers, finished })
}

fn crash(finished: &Finished, status: &ExitStatus) -> Fault {
    Fault::Crash { status: status.to_string(), stderr: finished.stderr.clone() }
}
