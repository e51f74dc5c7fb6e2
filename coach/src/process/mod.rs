//! Runs another program within limits, so that no fault of it outlasts or takes down `kata`.

#[cfg(unix)]
mod janitor;
#[cfg(windows)]
mod job;
mod memory;
pub mod output;
pub mod shell;

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::model::{Fault, MEMORY_GIB, Stopwatch};
use crate::text::notice;
#[cfg(unix)]
use janitor::Family;
#[cfg(windows)]
use job::Family;
use memory::Gauge;
use output::{Closer, Output, tail};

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

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
}

impl Ending {
    pub fn is_success(self) -> bool {
        self.code() == Some(0)
    }

    pub fn code(self) -> Option<i32> {
        if let Self::Exited(status) = self { status.code() } else { None }
    }
}

pub struct Finished {
    pub ending: Ending,
    /// What has been kept of its stderr.
    pub stderr: String,
    /// The time that counts against a limit.
    pub elapsed: Duration,
}

impl Finished {
    /// Why tests that had this much time have failed: a limit, or what they printed.
    pub fn complaint(&self, stdout: &str, time: Duration) -> String {
        match self.ending {
            Ending::OutOfTime => notice::of_a_test(&Fault::Hang(time)),
            Ending::OutOfMemory => notice::of_a_test(&Fault::OutOfMemory),
            Ending::Exited(_) => format!("{stdout}{}", self.stderr),
        }
    }
}

/// A program and all that it starts. Dropping this ends them.
pub struct Running {
    /// Gives the supervisor new limits. Once this is gone, the supervisor ends the program.
    orders: Option<Sender<Limits>>,
    supervisor: Option<JoinHandle<io::Result<(Ending, Duration)>>>,
    stderr: Option<JoinHandle<io::Result<String>>>,
}

impl Running {
    /// Starts `command` with `input` on its stdin. The caller reads its stdout.
    pub fn start(
        command: &mut Command,
        input: String,
        limits: Limits,
    ) -> io::Result<(Self, Output)> {
        let (stdout, to_stdout, stdout_closer) = output::pipe()?;
        let (stderr, to_stderr, stderr_closer) = output::pipe()?;
        command.stdout(to_stdout).stderr(to_stderr);
        let mut running = Self::spawn(command, input, limits, vec![stdout_closer, stderr_closer])?;
        running.stderr = Some(thread::spawn(move || tail(stderr)));
        Ok((running, stdout))
    }

    /// For a program whose printing is of no interest.
    pub fn start_unheard(command: &mut Command, input: String, limits: Limits) -> io::Result<Self> {
        Self::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()), input, limits, Vec::new())
    }

    fn spawn(
        command: &mut Command,
        input: String,
        limits: Limits,
        closers: Vec<Closer>,
    ) -> io::Result<Self> {
        let mut family = Family::start(command.stdin(Stdio::piped()))?;
        if let Some(mut stdin) = family.child.stdin.take() {
            // A program need not read all of its input.
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let (orders, received) = mpsc::channel();
        let supervisor = thread::spawn(move || {
            let ending = wait_within(&mut family, limits, &received);
            family.end()?;
            drop(closers);
            ending
        });
        Ok(Self { orders: Some(orders), supervisor: Some(supervisor), stderr: None })
    }

    /// Sets other limits, whose time counts from now.
    pub fn limit(&self, limits: Limits) {
        // This fails if the program has ended, and then it needs none.
        let _ = self.orders.as_ref().map(|orders| orders.send(limits));
    }

    pub fn finish(mut self) -> io::Result<Finished> {
        let supervisor = self.supervisor.take().expect("only `finish` and `drop` take it");
        let (ending, elapsed) = supervisor.join().expect("the supervisor does not panic")?;
        let stderr = self.stderr.take().map(|it| it.join().expect("a reader does not panic"));
        Ok(Finished { ending, stderr: stderr.transpose()?.unwrap_or_default(), elapsed })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.orders = None;
        if let Some(supervisor) = self.supervisor.take() {
            let _ = supervisor.join();
        }
    }
}

/// Runs `command` to its end, while `read` takes what it needs from its stdout.
pub fn run<T>(
    command: &mut Command,
    input: String,
    limits: Limits,
    read: impl FnOnce(Output) -> io::Result<T>,
) -> io::Result<(T, Finished)> {
    let (running, stdout) = Running::start(command, input, limits)?;
    Ok((read(stdout)?, running.finish()?))
}

/// How the program ends, and after how long.
fn wait_within(
    family: &mut Family,
    mut limits: Limits,
    orders: &Receiver<Limits>,
) -> io::Result<(Ending, Duration)> {
    let mut stopwatch = Stopwatch::start(Instant::now());
    let mut gauge = Gauge::new(family.child.id());
    loop {
        let elapsed = stopwatch.read(Instant::now());
        if let Some(status) = family.child.try_wait()? {
            return Ok((Ending::Exited(status), elapsed));
        }
        if matches!(limits, Limits::MemoryAndTime(time) if elapsed > time) {
            return Ok((Ending::OutOfTime, elapsed));
        }
        if !matches!(limits, Limits::None) && gauge.bytes() > MEMORY_GIB << 30 {
            return Ok((Ending::OutOfMemory, elapsed));
        }
        // Most runs take a few milliseconds, and should not be kept waiting.
        let pause = (elapsed / 20).clamp(Duration::from_micros(200), Duration::from_millis(10));
        match orders.recv_timeout(pause) {
            Ok(new) => (limits, stopwatch) = (new, Stopwatch::start(Instant::now())),
            Err(RecvTimeoutError::Timeout) if !is_interrupted() => {}
            Err(_) => return Err(io::ErrorKind::Interrupted.into()),
        }
    }
}
