//! On Unix, sees that nothing runs on while `kata` does not, however that is stopped.
//!
//! The janitor is a second `kata` process, which hears of each program that starts or ends, and a
//! heartbeat in between. When the heartbeat fails, as after Ctrl-Z, it pauses the programs until it
//! hears more. When its stdin closes, the first `kata` is gone, and it ends them.

use std::collections::HashSet;
use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};

/// The first argument that makes `kata` the janitor.
pub const ARGUMENT: &str = "--janitor";

const BETWEEN_BEATS: Duration = Duration::from_millis(50);
const TIME_TO_END: Duration = Duration::from_millis(200);
const LONGEST_SILENCE: Duration = Duration::from_millis(300);

/// A program and all that it starts: a process group, which Ctrl-C does not reach.
pub struct Family {
    pub child: Child,
    last_beat: Instant,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut janitor = janitor()?;
        let child = command.process_group(0).spawn()?;
        janitor.write_all(format!("+{}\n", child.id()).as_bytes())?;
        Ok(Self { child, last_beat: Instant::now() })
    }

    /// The family runs only as long as this is called again and again.
    pub fn keep_running(&mut self) -> io::Result<()> {
        if self.last_beat.elapsed() < BETWEEN_BEATS {
            return Ok(());
        }
        self.last_beat = Instant::now();
        janitor()?.write_all(b"\n")
    }

    pub fn end(mut self) -> io::Result<()> {
        if self.child.try_wait()?.is_none() {
            self.ask_to_end()?;
        }
        signal([&self.child.id()], Signal::KILL);
        self.child.kill()?;
        self.child.wait()?;
        janitor()?.write_all(format!("-{}\n", self.child.id()).as_bytes())
    }

    /// A `make` that is killed leaves half a target, which looks fresh. If it is asked, it deletes that.
    fn ask_to_end(&mut self) -> io::Result<()> {
        let (group, start) = (Pid::from_child(&self.child), Instant::now());
        signal([&self.child.id()], Signal::TERM);
        while test_kill_process_group(group).is_ok() && start.elapsed() < TIME_TO_END {
            thread::sleep(Duration::from_millis(1));
            self.child.try_wait()?;
        }
        Ok(())
    }
}

/// The pipe to the janitor, which the first call starts.
fn janitor() -> io::Result<&'static PipeWriter> {
    static PIPE: OnceLock<io::Result<PipeWriter>> = OnceLock::new();
    let pipe = PIPE.get_or_init(start_janitor).as_ref();
    pipe.map_err(|error| io::Error::other(format!("kata cannot start itself: {error}")))
}

fn start_janitor() -> io::Result<PipeWriter> {
    let (reader, writer) = io::pipe()?;
    let mut command = Command::new(env::current_exe()?);
    command.arg(ARGUMENT).stdin(reader).stdout(Stdio::null()).stderr(Stdio::null());
    command.process_group(0).spawn()?;
    Ok(writer)
}

/// The janitor's own `main`.
pub fn serve() -> ExitCode {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
    });
    let mut running: HashSet<u32> = HashSet::new();
    while let Some(news) = next_news(&lines, &running) {
        if let Some(id) = news.strip_prefix('+') {
            running.extend(id.parse::<u32>());
        } else if let Some(Ok(id)) = news.strip_prefix('-').map(str::parse) {
            running.remove(&id);
        }
    }
    signal(&running, Signal::KILL);
    ExitCode::SUCCESS
}

fn next_news(lines: &Receiver<String>, running: &HashSet<u32>) -> Option<String> {
    match lines.recv_timeout(LONGEST_SILENCE) {
        Err(RecvTimeoutError::Timeout) => {
            signal(running, Signal::STOP);
            let news = lines.recv().ok()?;
            signal(running, Signal::CONT);
            Some(news)
        }
        news => news.ok(),
    }
}

fn signal<'a>(groups: impl IntoIterator<Item = &'a u32>, signal: Signal) {
    for group in groups.into_iter().filter_map(|&id| Pid::from_raw(id.try_into().ok()?)) {
        // This fails if all of the group have ended, which is as good.
        let _ = kill_process_group(group, signal);
    }
}
