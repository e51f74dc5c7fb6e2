//! How each system runs a command that a user has typed.

use std::path::Path;
use std::process::Command;

use super::bytecode;

/// `sh` gives 126 or 127. 9009 is from `cmd`, and from the stub that Windows has in place of Python.
pub fn is_unknown_command(exit_code: i32) -> bool {
    matches!(exit_code, 126 | 127 | 9009)
}

pub fn shell(line: &str, dir: &Path) -> Command {
    let mut command = system_shell(line, dir);
    bytecode::use_fresh_cache(&mut command, dir);
    command
}

#[cfg(unix)]
fn system_shell(line: &str, dir: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(dir);
    command
}

/// `cmd` gives a missing command the exit code of a failing one, so no shell stands between.
/// The program is looked for as `cmd` would: in the folder first, and with each runnable extension.
#[cfg(windows)]
fn system_shell(line: &str, dir: &Path) -> Command {
    use std::os::windows::process::CommandExt;

    let line = line.trim();
    let quoted = line.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    let (name, arguments) = quoted.or(line.split_once(' ')).unwrap_or((line, ""));
    let program = which::which(dir.join(name)).or_else(|_| which::which(name));
    let mut command = Command::new(program.unwrap_or(name.into()));
    command.raw_arg(arguments).current_dir(dir);
    command
}
