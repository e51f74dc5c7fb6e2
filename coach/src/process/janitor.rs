//! On Unix, sees that nothing runs on after `kata`, however that is stopped.
//!
//! Each program gets a janitor: a shell that waits on a pipe from `kata`. If `kata` dies, the pipe
//! closes, and the janitor ends the program's process group.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Once};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group, test_kill_process_group};
use signal_hook::consts::SIGTSTP;
use signal_hook::flag::register_conditional_shutdown;

const SCRIPT: &str = "read group && { read nothing; kill -9 -$group; }";
const TIME_TO_END: Duration = Duration::from_millis(200);
/// What a shell reports after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// A program and all that it starts: a process group, which Ctrl-C does not reach.
pub struct Family {
    pub child: Child,
    janitor: Child,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        end_on_ctrl_z();
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", SCRIPT])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut janitor = shell.process_group(0).spawn()?;
        let child = command.process_group(0).spawn().inspect_err(|_| drop(janitor.wait()))?;
        writeln!(janitor.stdin.as_ref().expect("it is piped"), "{}", child.id())?;
        Ok(Self { child, janitor })
    }

    /// A `make` that is killed leaves half a target, which looks fresh. If it is asked, it deletes that.
    pub fn end(mut self) -> io::Result<()> {
        let (group, start) = (Pid::from_child(&self.child), Instant::now());
        // A signal fails if all of the group have ended, which is as good.
        if self.child.try_wait()?.is_none() && kill_process_group(group, Signal::TERM).is_ok() {
            while test_kill_process_group(group).is_ok() && start.elapsed() < TIME_TO_END {
                thread::sleep(Duration::from_millis(1));
                self.child.try_wait()?;
            }
        }
        let _ = kill_process_group(group, Signal::KILL);
        self.janitor.kill().and(self.child.kill())?;
        self.janitor.wait().and(self.child.wait()).map(drop)
    }
}

/// A `kata` that was only stopped could not hold an endless loop to its limits.
fn end_on_ctrl_z() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        drop(register_conditional_shutdown(SIGTSTP, INTERRUPTED, Arc::new(true.into())))
    });
}
