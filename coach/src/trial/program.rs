//! The program under check, and one run of it: the probe, a kit's glue, or a command.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rowkata_format::Kata;
use rowkata_format::programs::referee::time_limit;
use rowkata_format::programs::wire::{FAULT, IO_FAILED};
use tempfile::{NamedTempFile, TempPath};

use super::glue::{Glue, OTHER_SIGNATURE};
use crate::cargo::probe::{Probe, without_root};
use crate::error::{Error, Result};
use crate::model::{Batch, Fault, Language, NoStart, Reply, as_answers, as_arguments};
use crate::process::output::{Output, tail};
use crate::process::shell::{is_unknown_command, shell};
use crate::process::{Ending, Finished, Limits, Running};

/// What a function prints is read only in a run of up to this many inputs.
const MOST_HEARD: usize = 1024;

/// A line for each input, or why there is none.
type Answers = std::result::Result<String, Fault>;

pub enum Program {
    Probe(Probe),
    Glue(Glue),
    /// A line for the shell, and the folder to run it in.
    Command {
        line: String,
        dir: PathBuf,
    },
}

/// A run that has begun. Dropping it ends the run.
pub struct Attempt {
    running: Running,
    stdout: Option<JoinHandle<io::Result<Vec<u8>>>>,
    /// Where the answers are written. Only a command prints them.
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
    code: Option<i32>,
}

impl Program {
    /// A program that fails in the same way with no input at all does not start. This is why.
    pub fn failure_to_start(&self, reply: &Reply, kata: &Kata) -> Result<Option<NoStart>> {
        let Reply::Fault(crash @ Fault::Crash { status, stderr }) = reply else { return Ok(None) };
        let ended = self.run_on_nothing(self.call_time(), kata)?;
        Ok(Some(match (self, ended.code) {
            _ if ended.answers.err().as_ref() != Some(crash) => return Ok(None),
            (Self::Glue(_), Some(OTHER_SIGNATURE)) => NoStart::OtherSignature,
            // The shell has found no interpreter. A program of the folder's own is only not built yet.
            (Self::Command { .. }, Some(code))
                if is_unknown_command(code) && !stderr.contains("./") =>
            {
                return Err(self.cannot_start(stderr));
            }
            (Self::Command { line, dir }, _) => {
                missing_file(line, dir).unwrap_or(NoStart::Errors(format!("{stderr}({status})")))
            }
            _ => NoStart::Errors(stderr.clone()),
        }))
    }

    /// A command may do anything before it answers, such as build the program.
    pub fn is_command(&self) -> bool {
        matches!(self, Self::Command { .. })
    }

    pub fn run_on_nothing(&self, time: Duration, kata: &Kata) -> Result<Ended> {
        self.finish(self.start(&Batch::of([]), time, kata)?, kata)
    }

    /// How long one input may take. Another language has to start up too.
    pub fn call_time(&self) -> Duration {
        time_limit(if matches!(self, Self::Probe(_)) { 3 } else { 10 })
    }

    pub fn start(&self, batch: &Batch, time: Duration, kata: &Kata) -> Result<Attempt> {
        let most_bytes = 4 * batch.answers.len() + batch.inputs.len() + (1 << 20);
        let ((mut command, file), limits) = (self.command(kata)?, Limits::MemoryAndTime(time));
        let inputs = match self {
            Self::Glue(_) => as_arguments(kata, &batch.inputs),
            _ => batch.inputs.clone(),
        };
        let started = match file.is_none() || batch.len <= MOST_HEARD {
            true => Running::start(&mut command, inputs, limits).map(|(it, out)| (it, Some(out))),
            false => Running::start_unheard(&mut command, inputs, limits).map(|it| (it, None)),
        };
        let (running, stdout) = started.map_err(|error| self.cannot_start(&error.to_string()))?;
        let read = if file.is_some() { drain } else { read_at_most };
        let stdout = stdout.map(|stdout| thread::spawn(move || read(stdout, most_bytes)));
        Ok(Attempt { running, stdout, file, time, most_bytes })
    }

    fn command(&self, kata: &Kata) -> Result<(Command, Option<TempPath>)> {
        let file_in =
            |dir| NamedTempFile::new_in(dir).map(|it| it.into_temp_path()).map_err(Error::at(dir));
        match self {
            Self::Probe(probe) => file_in(&probe.dir).map(|it| (probe.command(&it), Some(it))),
            Self::Glue(glue @ Glue { kit, dir, .. }) => {
                let (file, signature) = (file_in(dir.path())?, &kata.signature);
                let mut command = glue.command(&kit.glue.answers, &file);
                command.args([
                    kit.identifier(&signature.function),
                    signature.parameters.len().to_string(),
                ]);
                Ok((command, Some(file)))
            }
            Self::Command { line, dir } => Ok((shell(line, dir), None)),
        }
    }

    pub fn finish(&self, attempt: Attempt, kata: &Kata) -> Result<Ended> {
        let Attempt { running, stdout, file, time, most_bytes } = attempt;
        let broken = |error: io::Error| self.cannot_start(&error.to_string());
        let Finished { ending, stderr, elapsed } = running.finish().map_err(broken)?;
        let stdout = stdout.map(|reader| reader.join().expect("a reader does not panic"));
        let stdout = stdout.transpose().map_err(broken)?.unwrap_or_default();
        let (stdout, stderr) = (String::from_utf8_lossy(&stdout), self.without_root(&stderr));
        let answers = match (ending, &file) {
            (_, None) if stdout.len() > most_bytes => Err(Fault::Flood),
            (Ending::OutOfTime, _) => Err(Fault::Hang(time)),
            (Ending::OutOfMemory, _) => Err(Fault::OutOfMemory),
            (Ending::Exited(status), _) if !status.success() && !matches!(self, Self::Probe(_)) => {
                Err(Fault::Crash { status: status.to_string(), stderr: stderr.clone() })
            }
            (Ending::Exited(status), Some(file)) => self.answers_in(file, status, kata)?,
            (Ending::Exited(_), None) => Ok(stdout.trim_start_matches('\u{FEFF}').to_owned()),
        };
        let printed = if file.is_some() { self.without_root(&stdout) + &stderr } else { stderr };
        Ok(Ended { answers, elapsed, printed, code: ending.code() })
    }

    /// The answers are written last of all, so without them the program has been ended from within.
    fn answers_in(&self, file: &TempPath, status: ExitStatus, kata: &Kata) -> Result<Answers> {
        if status.code() == Some(IO_FAILED.into()) {
            return Err(Error::at(file)(io::ErrorKind::StorageFull.into()));
        }
        let text = fs::read_to_string(file).map_err(Error::at(file))?;
        let answers = if let Self::Glue(_) = self { as_answers(kata, &text) } else { text };
        Ok(if answers.is_empty() || !status.success() {
            Err(Fault::Exit(status.to_string()))
        } else if answers.contains(FAULT) {
            Ok(self.without_root(&answers))
        } else {
            Ok(answers)
        })
    }

    fn without_root(&self, text: &str) -> String {
        match self {
            Self::Probe(Probe { root, .. }) | Self::Glue(Glue { root, .. }) => {
                without_root(text, root)
            }
            Self::Command { .. } => text.to_owned(),
        }
    }

    fn cannot_start(&self, why: &str) -> Error {
        let line = match self {
            Self::Probe(_) => return Error::ProbeDoesNotStart(why.to_owned()),
            Self::Glue(glue) => &glue.kit.title,
            Self::Command { line, .. } => line,
        };
        Error::CommandDoesNotStart { line: line.clone(), why: why.to_owned() }
    }
}

/// A source file that a command names, and that is not there.
pub fn missing_file(line: &str, dir: &Path) -> Option<NoStart> {
    let language = Language::Command(line.to_owned());
    let is_plain = |word: &str| !word.contains(['*', '$', '"', '\'', '=']);
    let is_missing =
        |word: &&str| is_plain(word) && language.is_source(word) && !dir.join(word).exists();
    let word = language.words().take_while(|&word| word != "cd").find(is_missing)?;
    Some(NoStart::NoFile(word.to_owned()))
}

/// What a function prints is no answer, and may be endless.
fn drain(stdout: Output, _: usize) -> io::Result<Vec<u8>> {
    tail(stdout).map(String::into_bytes)
}

/// One byte more shows that there were too many.
fn read_at_most(stdout: Output, bytes: usize) -> io::Result<Vec<u8>> {
    let mut output = Vec::new();
    stdout.take(bytes as u64 + 1).read_to_end(&mut output)?;
    Ok(output)
}
