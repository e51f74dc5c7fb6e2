//! One run of a referee, and the blocks of lines that it writes.

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::process::{ChildStdin, Command};

use rowkata_format::programs::referee::{BLOCK, LISTING_FAILED};

use super::Referee;
use crate::error::{Error, Result};
use crate::model::VerifyFailure;
use crate::process::{Limits, Running};

pub struct RefereeProcess<'a> {
    referee: &'a Referee,
    running: Option<Running>,
}

impl<'a> RefereeProcess<'a> {
    pub fn start(referee: &'a Referee, command: &mut Command, lines: &[String]) -> Result<Self> {
        let input: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        let failed = Error::at(Path::new(command.get_program()));
        let running = Running::start(command, input, Limits::Memory).map_err(failed)?;
        Ok(Self { referee, running: Some(running) })
    }

    /// Returns the referee's stdin too, for a task that answers each line as it arrives.
    pub fn with_open_stdin(
        referee: &'a Referee,
        command: &mut Command,
    ) -> Result<(Self, ChildStdin)> {
        let failed = Error::at(Path::new(command.get_program()));
        let (running, stdin) = Running::with_open_stdin(command, Limits::Memory).map_err(failed)?;
        Ok((Self { referee, running: Some(running) }, stdin))
    }

    /// Reads the next block. If the referee has stopped instead, the error blames `file_in_use`,
    /// the part of the kata whose code was running.
    pub fn block(&mut self, file_in_use: &str) -> Result<String> {
        let failed = Error::at(Path::new("the referee"));
        let mut running = self.running.take().expect("no block is asked for after an error");
        if let Some(block) = read_block(&mut running.stdout).map_err(&failed)? {
            self.running = Some(running);
            return Ok(block);
        }
        let finished = running.finish().map_err(&failed)?;
        let place =
            if finished.code() == Some(LISTING_FAILED.into()) { "inputs.rs" } else { file_in_use };
        let mut last_words =
            finished.stderr.lines().last().unwrap_or("it ends the program").to_owned();
        if let Err(fault) = finished.ending {
            last_words += &format!(", and it {fault}");
        }
        Err(self.referee.error([VerifyFailure::Stopped { place: place.to_owned(), last_words }]))
    }
}

/// Skips anything before the NUL that opens a block, as a solver may print to stdout too.
fn read_block(stdout: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    while stdout.skip_until(0)? > 0 {
        line.clear();
        stdout.take(64).read_until(b'\n', &mut line)?;
        let header = String::from_utf8_lossy(&line);
        if let Some(length) = header.trim_end().strip_prefix(BLOCK)
            && let Ok(length) = length.parse()
        {
            let mut block = vec![0; length];
            stdout.read_exact(&mut block)?;
            return String::from_utf8(block).map(Some).map_err(io::Error::other);
        }
    }
    Ok(None)
}

#[test]
fn a_block_is_found_after_whatever_a_solver_prints() {
    let noise = io::repeat(b'x').take(1 << 20).chain(&b"\0\xFF\n\0block 2\n7\nmore"[..]);
    let mut stdout = io::BufReader::new(noise);
    assert_eq!(read_block(&mut stdout).unwrap().as_deref(), Some("7\n"));
    assert_eq!(read_block(&mut stdout).unwrap(), None);
}
