//! Runs another program within limits, so that no fault of it outlasts or takes down `kata`.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::janitor;
use super::memory::Gauge;
use crate::model::MEMORY_GIB;

const TAIL_BYTES: usize = 256 << 10;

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
        matches!(self, Self::Exited(status) if status.success())
    }
}

pub struct Finished {
    pub ending: Ending,
    /// The end of what it wrote to stderr, if that was piped.
    pub stderr: String,
    pub elapsed: Duration,
}

/// A program and all that it starts. Dropping this ends them.
pub struct Running {
    /// Gives the supervisor new limits. Once this is gone, the supervisor ends the program.
    orders: Option<Sender<Limits>>,
    supervisor: Option<JoinHandle<io::Result<Finished>>>,
}

impl Running {
    /// Starts `command` with `input` on its stdin. If its stdout is piped, the caller reads that.
    pub fn start(
        command: &mut Command,
        input: String,
        limits: Limits,
    ) -> io::Result<(Self, Option<ChildStdout>)> {
        let mut child = janitor::spawn(command.stdin(Stdio::piped()))?;
        if let Some(mut stdin) = child.stdin.take() {
            // A program need not read all of its input.
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let stdout = child.stdout.take();
        let (orders, received) = mpsc::channel();
        let supervisor = Some(thread::spawn(move || supervise(child, limits, &received)));
        Ok((Self { orders: Some(orders), supervisor }, stdout))
    }

    /// Sets other limits, whose time counts from now.
    pub fn limit(&self, limits: Limits) {
        // This fails if the program has ended, and then it needs none.
        let _ = self.orders.as_ref().map(|orders| orders.send(limits));
    }

    pub fn finish(mut self) -> io::Result<Finished> {
        let supervisor = self.supervisor.take().expect("only `finish` and `drop` take it");
        supervisor.join().expect("the supervisor does not panic")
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
    read: impl FnOnce(ChildStdout) -> io::Result<T>,
) -> io::Result<(T, Finished)> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (running, stdout) = Running::start(command, input, limits)?;
    let output = read(stdout.expect("it is piped"))?;
    Ok((output, running.finish()?))
}

fn supervise(mut child: Child, limits: Limits, orders: &Receiver<Limits>) -> io::Result<Finished> {
    let stderr = child.stderr.take().map(|stderr| thread::spawn(|| tail(stderr)));
    let start = Instant::now();
    let ending = wait_within(&mut child, limits, orders);
    let elapsed = start.elapsed();
    janitor::end(&mut child)?;
    let stderr = stderr.map(|reader| reader.join().expect("`tail` does not panic")).transpose()?;
    Ok(Finished { ending: ending?, stderr: stderr.unwrap_or_default(), elapsed })
}

fn wait_within(
    child: &mut Child,
    mut limits: Limits,
    orders: &Receiver<Limits>,
) -> io::Result<Ending> {
    let (mut start, mut gauge) = (Instant::now(), Gauge::new(child.id()));
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Ending::Exited(status));
        }
        if matches!(limits, Limits::MemoryAndTime(time) if start.elapsed() > time) {
            return Ok(Ending::OutOfTime);
        }
        if !matches!(limits, Limits::None) && gauge.bytes() > MEMORY_GIB << 30 {
            return Ok(Ending::OutOfMemory);
        }
        // Most runs take a few milliseconds, and should not be kept waiting.
        let pause =
            (start.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(10));
        match orders.recv_timeout(pause) {
            Ok(new) => (limits, start) = (new, Instant::now()),
            Err(RecvTimeoutError::Timeout) if !is_interrupted() => {}
            Err(_) => return Err(io::ErrorKind::Interrupted.into()),
        }
    }
}

/// The end of a stream, however long that is.
pub fn tail(mut stream: impl Read) -> io::Result<String> {
    let mut kept = Vec::new();
    while stream.by_ref().take(TAIL_BYTES as u64).read_to_end(&mut kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(TAIL_BYTES));
    }
    Ok(String::from_utf8_lossy(&kept).into_owned())
}

/// Puts the next line, or its first 64 KiB, in `line`. At the stream's end it returns false.
pub fn read_line(stream: &mut impl io::BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(io::BufRead::read_until(&mut stream.take(64 << 10), b'\n', line)? > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_end_of_a_flood_is_kept() {
        let kept = tail(io::repeat(b'x').take(1 << 20).chain(&b"end"[..])).unwrap();
        assert_eq!((kept.len(), kept.ends_with("xend")), (TAIL_BYTES, true));
    }

    #[test]
    fn a_line_without_end_comes_in_pieces() {
        let (mut lengths, mut line) = (Vec::new(), Vec::new());
        let mut stream = io::BufReader::new(io::repeat(b'x').take(100 << 10).chain(&b"\nend"[..]));
        while read_line(&mut stream, &mut line).unwrap() {
            lengths.push(line.len());
        }
        assert_eq!(lengths, [64 << 10, (36 << 10) + 1, 3]);
    }
}
