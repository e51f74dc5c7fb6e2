//! Runs another program within limits, so that no fault of it outlasts or takes down `kata`.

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

/// The clock is read far more often than this, so in a longer gap the machine slept.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// A reading of memory looks at every process of the machine, so most runs should end before the first.
const BEFORE_READINGS: Duration = Duration::from_millis(300);
const BETWEEN_READINGS: Duration = Duration::from_millis(100);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While this is set, every run ends at once, with an error. A save sets it in `kata watch`.
pub fn set_interrupted(is_interrupted: bool) {
    IS_INTERRUPTED.store(is_interrupted, Ordering::SeqCst);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

#[derive(Clone, Copy)]
pub enum Limits {
    /// For a build, which takes what it takes.
    None,
    Memory,
    MemoryAndTime(Duration),
}

/// The program's own exit, or the limit that it has passed.
pub type Ending = Result<ExitStatus, Fault>;

pub struct Finished {
    pub ending: Ending,
    /// The end of what has not been read from its stdout, and the end of its stderr.
    pub stdout: String,
    pub stderr: String,
    /// The time that counts against a limit.
    pub elapsed: Duration,
}

impl Finished {
    pub fn code(&self) -> Option<i32> {
        self.ending.as_ref().ok()?.code()
    }

    /// Why tests have failed: a limit, or what they printed.
    pub fn complaint(&self) -> String {
        match &self.ending {
            Ok(_) => format!("{}{}", self.stdout, self.stderr),
            Err(fault) => notice::of_a_test(fault),
        }
    }
}

/// A program and all that it starts. Dropping this ends them.
pub struct Running {
    pub stdout: BufReader<Output>,
    stderr: JoinHandle<io::Result<String>>,
    /// Gives the supervisor new limits. Once this is gone, the supervisor ends the program.
    orders: Sender<Limits>,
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

    /// Starts a program that answers one line of its stdin at a time.
    pub fn with_open_stdin(
        command: &mut Command,
        limits: Limits,
    ) -> io::Result<(Self, ChildStdin)> {
        let (stdout, to_stdout, stdout_closer) = output::pipe()?;
        let (stderr, to_stderr, stderr_closer) = output::pipe()?;
        command.stdin(Stdio::piped()).stdout(to_stdout).stderr(to_stderr);
        let mut group = ProcessGroup::start(command)?;
        let stdin = group.child.stdin.take().expect("it is piped");
        let (orders, received) = mpsc::channel();
        let supervisor = thread::spawn(move || {
            let ending = wait_within(&mut group, limits, &received);
            group.end()?;
            drop((stdout_closer, stderr_closer));
            ending
        });
        let stderr = thread::spawn(move || tail(stderr));
        Ok((Self { stdout: BufReader::new(stdout), stderr, orders, supervisor }, stdin))
    }

    /// Sets other limits, whose time counts from now.
    pub fn limit(&self, limits: Limits) {
        // This fails if the program has ended, and then it needs none.
        let _ = self.orders.send(limits);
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

/// Runs a command that needs no input to its end.
pub fn run(command: &mut Command, limits: Limits) -> io::Result<Finished> {
    Running::start(command, String::new(), limits)?.finish()
}

/// How the program ends, and after how long.
fn wait_within(
    group: &mut ProcessGroup,
    mut limits: Limits,
    orders: &Receiver<Limits>,
) -> io::Result<(Ending, Duration)> {
    let mut elapsed = Duration::ZERO;
    let mut last_look = Instant::now();
    let mut next_reading = last_look + BEFORE_READINGS;
    loop {
        elapsed += LONGEST_GAP.min(last_look.elapsed());
        last_look = Instant::now();
        if let Some(status) = group.child.try_wait()? {
            return Ok((Ok(status), elapsed));
        }
        if let Limits::MemoryAndTime(time) = limits
            && elapsed >= time
        {
            return Ok((Err(Fault::Hang(time)), elapsed));
        }
        if !matches!(limits, Limits::None) && last_look > next_reading {
            if memory::bytes_under(group.child.id()) > MEMORY_GIB << 30 {
                return Ok((Err(Fault::OutOfMemory), elapsed));
            }
            next_reading = Instant::now() + BETWEEN_READINGS;
        }
        // Most runs take a few milliseconds, and should not be kept waiting.
        let pause = (elapsed / 20).clamp(Duration::from_micros(200), Duration::from_millis(10));
        match orders.recv_timeout(pause) {
            Ok(new) => (limits, elapsed) = (new, Duration::ZERO),
            Err(RecvTimeoutError::Timeout) if !is_interrupted() => {}
            Err(_) => return Err(io::ErrorKind::Interrupted.into()),
        }
    }
}
