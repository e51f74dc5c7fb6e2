//! On Unix, makes sure that no program outlives `kata`, however `kata` is stopped.
//!
//! A killed process cannot clean up, so `kata` starts a watchdog: a shell that reads from a pipe
//! which process groups are running. If `kata` dies, the pipe closes and the watchdog kills them.
//! It also removes the temporary folders that `kata` has left.

use std::collections::BTreeSet;
use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};
use signal_hook::consts::SIGTSTP;
use signal_hook::flag::register_conditional_shutdown;

use crate::disk::TEMPORARY_PREFIX;

/// `$1` is how the paths of the temporary folders start.
const WATCHDOG_SCRIPT: &str = r#"
    while read line; do groups=$line; done
    kill -s KILL -- $groups
    rm -rf -- "${1:?}"*
"#;
/// How long a program has between `SIGTERM` and `SIGKILL`.
const TIME_TO_END: Duration = Duration::from_millis(200);
/// The exit code that a shell reports after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// A program and every process that it starts. Ctrl-C in the terminal does not reach them.
pub struct ProcessGroup {
    pub child: Child,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let child = command.process_group(0).spawn()?;
        tell_watchdog(|groups| groups.insert(child.id()))?;
        Ok(Self { child })
    }

    /// Sends `SIGTERM` before `SIGKILL`, so that the program can clean up. For example, `make` then
    /// deletes a half-written target, which would otherwise look up to date.
    pub fn end(mut self) -> io::Result<()> {
        let group = Pid::from_child(&self.child);
        let start = Instant::now();
        // Sending a signal fails if the whole group has already ended, which is what we want.
        if self.child.try_wait()?.is_none() && kill_process_group(group, Signal::TERM).is_ok() {
            while test_kill_process_group(group).is_ok() && start.elapsed() < TIME_TO_END {
                thread::sleep(Duration::from_millis(1));
                self.child.try_wait()?;
            }
        }
        let _ = kill_process_group(group, Signal::KILL);
        self.child.kill().and_then(|()| self.child.wait())?;
        tell_watchdog(|groups| groups.remove(&self.child.id()))
    }
}

/// Changes the set of running groups, and sends it to the watchdog as a line such as `-12 -34`.
fn tell_watchdog(change: impl FnOnce(&mut BTreeSet<u32>) -> bool) -> io::Result<()> {
    static GROUPS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
    static PIPE: OnceLock<io::Result<PipeWriter>> = OnceLock::new();
    let mut groups = GROUPS.lock().unwrap_or_else(PoisonError::into_inner);
    change(&mut groups);
    let line = String::from_iter(groups.iter().map(|id| format!("-{id} "))) + "\n";
    match PIPE.get_or_init(start_watchdog).as_ref() {
        Ok(mut pipe) => pipe.write_all(line.as_bytes()),
        Err(error) => Err(io::Error::other(format!("kata cannot start /bin/sh: {error}"))),
    }
}

fn start_watchdog() -> io::Result<PipeWriter> {
    // A suspended `kata` could not enforce its limits on an endless loop, so Ctrl-Z exits instead.
    register_conditional_shutdown(SIGTSTP, INTERRUPTED, Arc::new(true.into()))?;
    let (reader, writer) = io::pipe()?;
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", WATCHDOG_SCRIPT, "watchdog"])
        .arg(env::temp_dir().join(&*TEMPORARY_PREFIX))
        .env_clear()
        .stdin(reader)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    shell.process_group(0).spawn().map(|_| writer)
}
