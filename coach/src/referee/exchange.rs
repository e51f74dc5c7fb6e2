//! One run of a referee, and the blocks of lines that it writes.

use std::io::{self, BufReader, Read};
use std::path::Path;
use std::process::Command;

use rowkata_format::programs::referee::{BLOCK, LISTING_FAILED};

use super::source::Source;
use crate::error::{Error, Result};
use crate::model::Fault;
use crate::process::output::{Output, read_line};
use crate::process::{Ending, Limits, Running};

pub struct RefereeProcess<'a> {
    source: &'a Source,
    stdout: BufReader<Output>,
    running: Option<Running>,
}

impl<'a> RefereeProcess<'a> {
    pub fn start(source: &'a Source, command: &mut Command, lines: &[String]) -> Result<Self> {
        let input: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        let failed = Error::at(Path::new(command.get_program()));
        let (running, stdout) = Running::start(command, input, Limits::Memory).map_err(failed)?;
        let stdout = BufReader::new(stdout);
        Ok(Self { source, stdout, running: Some(running) })
    }

    /// The next block. If there is none, the file `at_work` is to blame.
    pub fn block(&mut self, at_work: &str) -> Result<String> {
        let failed = Error::at(Path::new("the referee"));
        if let Some(block) = self.read_block().map_err(&failed)? {
            return Ok(block);
        }
        let running = self.running.take().expect("no block is asked for after an error");
        let finished = running.finish().map_err(&failed)?;
        let last_words = finished.stderr.lines().last().unwrap_or("it ends the program").to_owned();
        let file = self.source.file(at_work);
        Err(match finished.ending {
            Ending::Exited(status) if status.code() == Some(LISTING_FAILED.into()) => {
                Error::ListingStopped { file: self.source.file("inputs.rs"), last_words }
            }
            Ending::OutOfMemory => {
                let last_words = format!("{last_words}, and it {}", Fault::OutOfMemory);
                Error::SolverStopped { file, last_words }
            }
            _ => Error::SolverStopped { file, last_words },
        })
    }

    fn read_block(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        while read_line(&mut self.stdout, &mut line)? {
            let text = String::from_utf8_lossy(&line);
            if let Some(Ok(length)) = text.trim_end().strip_prefix(BLOCK).map(str::parse) {
                let mut block = vec![0; length];
                self.stdout.read_exact(&mut block)?;
                return String::from_utf8(block).map(Some).map_err(io::Error::other);
            }
        }
        Ok(None)
    }
}
