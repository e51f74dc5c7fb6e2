//! Runs a learner's code on a batch of inputs, through the probe, a language's script or a command.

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
    /// Its `stdout` and `stderr` hold what the program printed apart from its answers.
    pub finished: Finished,
}

impl Program {
    /// The program for a folder's code. Rust code is built first.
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

    /// Why the program cannot start, if that is the cause of `reply`. We conclude that it cannot
    /// start if it crashes in the same way with no input at all.
    pub fn failure_to_start(&self, reply: &Reply, kata: &Kata) -> Result<Option<StartFailure>> {
        let Reply::Fault(Fault::Crash { status, stderr }) = reply else { return Ok(None) };
        let ended = self.run(&Batch::of([]), self.call_time(), kata)?;
        let exit_code = ended.finished.code();
        if !ended.answers.is_err_and(|fault| fault.is_crash_with(status, stderr)) {
            return Ok(None);
        }
        let failure = match (self, exit_code) {
            (Self::Glue(_), Some(OTHER_SIGNATURE)) => StartFailure::WrongSignature,
            // The shell cannot find a tool, such as an interpreter. A missing `./program` is
            // different: it has just not been built yet.
            (Self::Command { .. }, Some(code))
                if is_unknown_command(code) && !stderr.contains("./") =>
            {
                return Err(self.cannot_start(stderr));
            }
            (Self::Command { line, dir }, _) => missing_file(line, dir)
                .unwrap_or(StartFailure::Errors(format!("{stderr}({status})"))),
            _ => StartFailure::Errors(stderr.clone()),
        };
        Ok(Some(failure))
    }

    /// Whether this is a `--run` command, which may do anything before it answers, such as a build.
    pub fn is_command(&self) -> bool {
        matches!(self, Self::Command { .. })
    }

    /// How long one input may take. A script or a command gets longer, as it has to start up too.
    pub fn call_time(&self) -> Duration {
        time_limit(if matches!(self, Self::Probe(_)) { 3 } else { 10 })
    }

    pub fn run(&self, batch: &Batch, time: Duration, kata: &Kata) -> Result<ProgramRun> {
        let limits = Limits::MemoryAndTime(time);
        let file_in = |dir| {
            let file = NamedTempFile::new_in(dir).map_err(Error::at(dir));
            file.map(NamedTempFile::into_temp_path)
        };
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
                glue.note_modules();
                let as_cells = |it: String| without_root(&as_answers(kata, &it), &glue.root);
                Ok(ProgramRun { answers: ended.answers.map(as_cells), ..ended })
            }
            Self::Command { line, dir } => {
                run_command(shell(line, dir), batch, limits).map_err(|it| self.cannot_start(&it))
            }
        }
    }

    /// Runs the probe or a script. It writes its answers to `file`, because the learner's code may
    /// print to stdout. It does that last of all, so an empty file means that the learner's code
    /// has ended the process.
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

/// Finds a source file that the command line names but that does not exist. Words after a `cd` are
/// not checked, as they are relative to another folder.
pub fn missing_file(line: &str, dir: &Path) -> Option<StartFailure> {
    let language = Language::Command(line.to_owned());
    let is_plain = |word: &str| !word.contains(['*', '$', '"', '\'', '=']);
    let is_missing =
        |word: &&str| is_plain(word) && language.is_source(word) && !dir.join(word).exists();
    let word = language.words().take_while(|&word| word != "cd").find(is_missing)?;
    Some(StartFailure::NoFile(word.to_owned()))
}

fn run_command(mut command: Command, batch: &Batch, limits: Limits) -> io::Result<ProgramRun> {
    // Reading stops well beyond the expected size, in case the program prints without end.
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
