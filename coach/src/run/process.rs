//! Runs another program within limits, so that no fault of it outlasts or takes down `kata`.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::janitor;
use super::memory::Gauge;
use crate::model::MEMORY_GIB;

const TAIL_BYTES: usize = 8 << 10;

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
    is_unwanted: Arc<AtomicBool>,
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
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_unwanted);
        let supervisor = Some(thread::spawn(move || supervise(child, limits, &flag)));
        Ok((Self { is_unwanted, supervisor }, stdout))
    }

    pub fn finish(mut self) -> io::Result<Finished> {
        let supervisor = self.supervisor.take().expect("only `finish` and `drop` take it");
        supervisor.join().expect("the supervisor does not panic")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Ordering::Relaxed);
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

fn supervise(mut child: Child, limits: Limits, is_unwanted: &AtomicBool) -> io::Result<Finished> {
    let stderr = child.stderr.take().map(|stderr| thread::spawn(|| tail(stderr)));
    let start = Instant::now();
    let ending = wait_within(&mut child, limits, is_unwanted);
    let elapsed = start.elapsed();
    janitor::end(&mut child)?;
    let stderr = stderr.map(|reader| reader.join().expect("`tail` does not panic")).transpose()?;
    Ok(Finished { ending: ending?, stderr: stderr.unwrap_or_default(), elapsed })
}

fn wait_within(child: &mut Child, limits: Limits, is_unwanted: &AtomicBool) -> io::Result<Ending> {
    let (start, mut gauge) = (Instant::now(), Gauge::new(child.id()));
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Ending::Exited(status));
        }
        let is_late = matches!(limits, Limits::MemoryAndTime(time) if start.elapsed() > time);
        if is_late || is_unwanted.load(Ordering::Relaxed) {
            return Ok(Ending::OutOfTime);
        }
        if !matches!(limits, Limits::None) && gauge.bytes() > MEMORY_GIB << 30 {
            return Ok(Ending::OutOfMemory);
        }
        // Most runs take a few milliseconds, and should not be kept waiting.
        let pause = start.elapsed() / 20;
        thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(10)));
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

/// Calls `visit` on each line of a stream. A very long line comes in pieces.
pub fn each_line(stream: impl Read, mut visit: impl FnMut(&str)) -> io::Result<()> {
    let (mut stream, mut line) = (io::BufReader::new(stream), Vec::new());
    while read_line(&mut stream, &mut line)? {
        visit(String::from_utf8_lossy(&line).trim_end());
    }
    Ok(())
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
        let mut lengths = Vec::new();
        let stream = io::repeat(b'x').take(100 << 10).chain(&b"\r\nend"[..]);
        each_line(stream, |line| lengths.push(line.len())).unwrap();
        assert_eq!(lengths, [64 << 10, 36 << 10, 3]);
    }
}
