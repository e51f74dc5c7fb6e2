//! Sees that nothing runs on after `kata`, however that is stopped.
//!
//! The janitor is a second `kata` process, which hears of each program that starts or ends. When
//! its stdin closes, the first `kata` is gone, and it ends the programs that are left.

use std::collections::HashSet;
use std::env;
use std::io::{self, PipeWriter, Write};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::OnceLock;

/// The first argument that makes `kata` the janitor.
pub const ARGUMENT: &str = "--janitor";

/// Starts a program under the janitor's eye.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut janitor = janitor()?;
    let child = in_own_group(command).spawn()?;
    janitor.write_all(format!("+{}\n", child.id()).as_bytes())?;
    Ok(child)
}

/// Ends a program, and any that it has started.
pub fn end(child: &mut Child) -> io::Result<()> {
    // A Unix group outlives its first process. On Windows, the id may be another's by now.
    if cfg!(unix) || child.try_wait()?.is_none() {
        kill_family(child.id());
    }
    child.kill()?;
    child.wait()?;
    janitor()?.write_all(format!("-{}\n", child.id()).as_bytes())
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
    in_own_group(&mut command).spawn()?;
    Ok(writer)
}

/// The janitor's own `main`.
pub fn serve() -> ExitCode {
    let mut running: HashSet<u32> = HashSet::new();
    for news in io::stdin().lines().map_while(Result::ok) {
        if let Some(id) = news.strip_prefix('+') {
            running.extend(id.parse::<u32>());
        } else if let Some(Ok(id)) = news.strip_prefix('-').map(str::parse) {
            running.remove(&id);
        }
    }
    running.into_iter().for_each(kill_family);
    ExitCode::SUCCESS
}

/// A group can be ended as one, and Ctrl-C does not reach it.
#[cfg(unix)]
fn in_own_group(command: &mut Command) -> &mut Command {
    std::os::unix::process::CommandExt::process_group(command, 0)
}

#[cfg(windows)]
fn in_own_group(command: &mut Command) -> &mut Command {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP)
}

/// This fails if all have ended already, which is as good.
#[cfg(unix)]
fn kill_family(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(windows)]
fn kill_family(id: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
}
