//! Runs another program within limits of time and memory, so that it cannot hang or crash `kata`.

pub mod bytecode;
#[cfg(unix)]
mod group;
#[cfg(windows)]
mod job;
mod memory;
mod output;
pub mod shell;

use std::io::{self, BufReader, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::model::{Fault, MEMORY_GIB};
use crate::text::notice;
#[cfg(unix)]
use group::ProcessGroup;
#[cfg(windows)]
use job::ProcessGroup;
use output::{Output, tail};

/// The clock is read far more often than this. A longer gap means that the machine was asleep, and
/// the excess does not count against the time limit.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// Measuring memory scans every process on the machine. This delay lets most runs end without it.
const FIRST_MEMORY_CHECK: Duration = Duration::from_millis(300);
const BETWEEN_MEMORY_CHECKS: Duration = Duration::from_millis(100);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While this is set, every run ends at once with an error. `kata watch` sets it on a save.
pub fn set_interrupted(is_interrupted: bool) {
    IS_INTERRUPTED.store(is_interrupted, Ordering::SeqCst);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

#[derive(Clone, Copy)]
pub enum Limits {
    /// For a build, which may take any amount of time and memory.
    None,
    Memory,
    MemoryAndTime(Duration),
}

/// The program's exit status, or the limit that it exceeded.
pub type Ending = Result<ExitStatus, Fault>;

pub struct Finished {
    pub ending: Ending,
    /// The last part of the output that the caller has not already read from `Running::stdout`.
    pub stdout: String,
    /// The last part of the error output.
    pub stderr: String,
    /// How long it ran since its limits were last set.
    pub elapsed: Duration,
}

impl Finished {
    pub fn code(&self) -> Option<i32> {
        self.ending.as_ref().ok()?.code()
    }

    /// Why a test run failed: the limit that it exceeded, or else what it printed.
    pub fn complaint(&self) -> String {
        match &self.ending {
            Ok(_) => format!("{}{}", self.stdout, self.stderr),
            Err(fault) => notice::of_a_test(fault),
        }
    }
}

/// A running program. Dropping this ends it, and every process that it has started.
pub struct Running {
    pub stdout: BufReader<Output>,
    stderr: JoinHandle<io::Result<String>>,
    /// Sends new limits to the supervisor thread, which ends the program if this is dropped.
    new_limits: Sender<Limits>,
    supervisor: JoinHandle<io::Result<(Ending, Duration)>>,
}

impl Running {
    /// Starts `command` with `input` on its stdin.
    pub fn start(command: &mut Command, input: String, limits: Limits) -> io::Result<Self> {
        let (running, mut stdin) = Self::with_open_stdin(command, limits)?;
        // A program need not read all of its input.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        Ok(running)
    }

    /// Starts `command` and returns its stdin, so that the caller can send one line at a time.
    pub fn with_open_stdin(
        command: &mut Command,
        limits: Limits,
    ) -> io::Result<(Self, ChildStdin)> {
        let (stdout, to_stdout, stdout_closer) = output::pipe()?;
        let (stderr, to_stderr, stderr_closer) = output::pipe()?;
        command.stdin(Stdio::piped()).stdout(to_stdout).stderr(to_stderr);
        let mut group = ProcessGroup::start(command)?;
        let stdin = group.child.stdin.take().expect("it is piped");
        let (new_limits, received) = mpsc::channel();
        let supervisor = thread::spawn(move || {
            let ending = wait_within(&mut group, limits, &received);
            group.end()?;
            drop((stdout_closer, stderr_closer));
            ending
        });
        let stderr = thread::spawn(move || tail(stderr));
        Ok((Self { stdout: BufReader::new(stdout), stderr, new_limits, supervisor }, stdin))
    }

    /// Replaces the limits. A new time limit counts from now.
    pub fn limit(&self, limits: Limits) {
        // Sending fails if the program has ended, and then it needs no limits.
        let _ = self.new_limits.send(limits);
    }

    pub fn finish(self) -> io::Result<Finished> {
        let stdout = tail(self.stdout)?;
        let (ending, elapsed) = self.supervisor.join().expect("the supervisor does not panic")?;
        let stderr = self.stderr.join().expect("a reader does not panic")?;
        Ok(Finished { ending, stdout, stderr, elapsed })
    }

    /// Ends the program, and waits until it has gone.
    pub fn stop(self) -> io::Result<Finished> {
        self.limit(Limits::MemoryAndTime(Duration::ZERO));
        self.finish()
    }
}

/// Runs a command with no input, and waits for it to end.
pub fn run(command: &mut Command, limits: Limits) -> io::Result<Finished> {
    Running::start(command, String::new(), limits)?.finish()
}

/// Waits until the program exits or exceeds a limit. Returns which it was, and the time taken.
fn wait_within(
    group: &mut ProcessGroup,
    mut limits: Limits,
    new_limits: &Receiver<Limits>,
) -> io::Result<(Ending, Duration)> {
    let mut elapsed = Duration::ZERO;
    let mut last_poll = Instant::now();
    let mut next_memory_check = last_poll + FIRST_MEMORY_CHECK;
    loop {
        elapsed += LONGEST_GAP.min(last_poll.elapsed());
        last_poll = Instant::now();
        if let Some(status) = group.child.try_wait()? {
            return Ok((Ok(status), elapsed));
        }
        if let Limits::MemoryAndTime(time) = limits
            && elapsed >= time
        {
            return Ok((Err(Fault::Hang(time)), elapsed));
        }
        if !matches!(limits, Limits::None) && last_poll > next_memory_check {
            if memory::bytes_under(group.child.id()) > MEMORY_GIB << 30 {
                return Ok((Err(Fault::OutOfMemory), elapsed));
            }
            next_memory_check = Instant::now() + BETWEEN_MEMORY_CHECKS;
        }
        // Most runs take a few milliseconds, so we poll often at first and less often later.
        let pause = (elapsed / 20).clamp(Duration::from_micros(200), Duration::from_millis(10));
        match new_limits.recv_timeout(pause) {
            Ok(new) => {
                limits = new;
                elapsed = Duration::ZERO;
            }
            Err(RecvTimeoutError::Timeout) if !is_interrupted() => {}
            Err(_) => return Err(io::ErrorKind::Interrupted.into()),
        }
    }
}
