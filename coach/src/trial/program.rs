//! The program under check, and one run of it: the probe, or a command in any language.

use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rowkata_format::programs::referee::time_limit;
use rowkata_format::programs::wire::{FAULT, IO_FAILED};
use tempfile::{NamedTempFile, TempPath};

use super::python;
use crate::cargo::Build;
use crate::cargo::probe::{Probe, without_root};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::model::{Batch, Fault, Language, PYTHON_GLUE, Reply};
use crate::process::output::{Output, tail};
use crate::process::shell::{is_unknown_command, shell};
use crate::process::{Ending, Finished, Limits, Running};
use crate::text::notice;
use crate::text::style::name;

/// What a Rust function prints is read only in a run of up to this many inputs.
const MOST_HEARD: usize = 1024;

/// A line for each input, or why there is none.
type Answers = std::result::Result<String, Fault>;

#[derive(Clone)]
pub enum Program {
    Probe(Probe),
    /// A line for the shell, and the folder to run it in.
    Command {
        line: String,
        dir: PathBuf,
    },
    /// The glue of a Python folder, which speaks as a command does.
    Python {
        interpreter: PathBuf,
        root: PathBuf,
    },
}

/// A run that has begun. Dropping it ends the run.
pub struct Attempt {
    running: Running,
    stdout: Option<JoinHandle<io::Result<Vec<u8>>>>,
    /// Where the probe writes its answers.
    file: Option<TempPath>,
    time: Duration,
    most_bytes: usize,
}

/// A run that has ended.
pub struct Ended {
    pub answers: Answers,
    pub elapsed: Duration,
    /// What it printed beside its answers. That is not kept in a long run.
    pub printed: String,
    /// The shell found no such command.
    pub is_unknown: bool,
}

impl Program {
    /// The program of a folder that is not in Rust.
    pub fn of_folder(folder: &Folder) -> Result<Option<Build<Self>>> {
        let root = folder.root.clone();
        Ok(match &folder.record.language {
            Language::Rust => None,
            Language::Other(line) => {
                Some(Build::Done(Self::Command { line: line.clone(), dir: root }))
            }
            Language::Python => {
                // With no input, the glue only imports the learner's file.
                let program = Self::Python { interpreter: python::interpreter()?, root };
                Some(match program.run_on_nothing(program.call_time())?.answers {
                    Ok(_) => Build::Done(program),
                    Err(Fault::Crash { stderr, .. }) => Build::Failed { errors: stderr },
                    Err(fault) => Build::Failed { errors: notice::at_import(&fault) },
                })
            }
        })
    }

    /// A command that fails in the same way with no input at all does not start. This is what it says.
    pub fn failure_to_start(&self, reply: &Reply) -> Result<Option<String>> {
        let Reply::Fault(crash @ Fault::Crash { status, stderr }) = reply else { return Ok(None) };
        let is_alike = self.is_command()
            && self.run_on_nothing(self.call_time())?.answers.err().as_ref() == Some(crash);
        Ok(is_alike.then(|| format!("{stderr}({status})")))
    }

    /// A command may do anything before it answers, such as build the program.
    pub fn is_command(&self) -> bool {
        matches!(self, Self::Command { .. })
    }

    pub fn run_on_nothing(&self, time: Duration) -> Result<Ended> {
        self.finish(self.start(&Batch::of([]), time)?)
    }

    /// How long one input may take. A command has to start up too.
    pub fn call_time(&self) -> Duration {
        time_limit(if matches!(self, Self::Probe(_)) { 3 } else { 10 })
    }

    pub fn start(&self, batch: &Batch, time: Duration) -> Result<Attempt> {
        let most_bytes = 4 * batch.answers.len() + batch.inputs.len() + (1 << 20);
        let (mut command, file) = match self {
            Self::Probe(probe) => {
                let file = NamedTempFile::new_in(&probe.dir)
                    .map_err(Error::at(&probe.dir))?
                    .into_temp_path();
                (probe.command(&file), Some(file))
            }
            Self::Command { line, dir } => (shell(line, dir), None),
            Self::Python { interpreter, root } => {
                let mut command = Command::new(interpreter);
                command.arg(PYTHON_GLUE).current_dir(root);
                (command, None)
            }
        };
        let is_heard = file.is_none() || batch.len <= MOST_HEARD;
        let (inputs, limits) = (batch.inputs.clone(), Limits::MemoryAndTime(time));
        let started = match is_heard {
            true => Running::start(&mut command, inputs, limits).map(|(it, out)| (it, Some(out))),
            false => Running::start_unheard(&mut command, inputs, limits).map(|it| (it, None)),
        };
        let (running, stdout) = started.map_err(|error| self.cannot_start(&error.to_string()))?;
        let read = if file.is_some() { drain } else { read_at_most };
        let stdout = stdout.map(|stdout| thread::spawn(move || read(stdout, most_bytes)));
        Ok(Attempt { running, stdout, file, time, most_bytes })
    }

    pub fn finish(&self, attempt: Attempt) -> Result<Ended> {
        let Attempt { running, stdout, file, time, most_bytes } = attempt;
        let broken = |error: io::Error| self.cannot_start(&error.to_string());
        let Finished { ending, stderr, elapsed } = running.finish().map_err(broken)?;
        let stdout = stdout.map(|reader| reader.join().expect("a reader does not panic"));
        let stdout = stdout.transpose().map_err(broken)?.unwrap_or_default();
        let answers = match (ending, self, &file) {
            (.., None) if stdout.len() > most_bytes => Err(Fault::Flood),
            (Ending::OutOfTime, ..) => Err(Fault::Hang(time)),
            (Ending::OutOfMemory, ..) => Err(Fault::OutOfMemory),
            (Ending::Exited(status), Self::Probe(probe), Some(file)) => {
                probe_answers(probe, file, status)?
            }
            (Ending::Exited(status), ..) => command_answers(&stdout, status, &stderr),
        };
        let code = if let Ending::Exited(status) = ending { status.code() } else { None };
        let printed = match self {
            Self::Probe(probe) => {
                without_root(&(String::from_utf8_lossy(&stdout) + &*stderr), &probe.root)
            }
            _ => stderr,
        };
        let is_unknown = file.is_none() && code.is_some_and(is_unknown_command);
        Ok(Ended { answers, elapsed, printed, is_unknown })
    }

    pub fn cannot_start(&self, why: &str) -> Error {
        match self {
            Self::Probe(_) => Error::ProbeDoesNotStart(why.to_owned()),
            Self::Command { line, .. } => {
                Error::CommandDoesNotStart { line: line.clone(), why: why.into() }
            }
            Self::Python { interpreter, .. } => {
                Error::CommandDoesNotStart { line: name(interpreter), why: why.into() }
            }
        }
    }
}

/// The probe writes its answers last of all, so without them it has been ended from within.
fn probe_answers(probe: &Probe, file: &TempPath, status: ExitStatus) -> Result<Answers> {
    if status.code() == Some(IO_FAILED.into()) {
        return Err(Error::at(&probe.dir)(io::ErrorKind::StorageFull.into()));
    }
    let answers = fs::read_to_string(file).map_err(Error::at(file))?;
    Ok(if answers.is_empty() || !status.success() {
        Err(Fault::Exit(status.to_string()))
    } else if answers.contains(FAULT) {
        Ok(without_root(&answers, &probe.root))
    } else {
        Ok(answers)
    })
}

fn command_answers(stdout: &[u8], status: ExitStatus, stderr: &str) -> Answers {
    if status.success() {
        return Ok(String::from_utf8_lossy(stdout).trim_start_matches('\u{FEFF}').to_owned());
    }
    Err(Fault::Crash { status: status.to_string(), stderr: stderr.to_owned() })
}

/// What a Rust function prints is no answer, and may be endless.
fn drain(stdout: Output, _: usize) -> io::Result<Vec<u8>> {
    tail(stdout).map(String::into_bytes)
}

/// One byte more shows that there were too many.
fn read_at_most(stdout: Output, bytes: usize) -> io::Result<Vec<u8>> {
    let mut output = Vec::new();
    stdout.take(bytes as u64 + 1).read_to_end(&mut output)?;
    Ok(output)
}
