//! How each system runs a command that a user has typed.

use std::path::Path;
use std::process::Command;

use super::bytecode;

/// Whether this exit code means that a command could not be found or run. `sh` gives 126 or 127.
/// 9009 comes from `cmd`, and from the stub that Windows has when Python is not installed.
pub fn is_unknown_command(exit_code: i32) -> bool {
    matches!(exit_code, 126 | 127 | 9009)
}

pub fn shell(line: &str, dir: &Path) -> Command {
    let mut command = system_shell(line, dir);
    bytecode::use_fresh_cache(&mut command, dir);
    if bytecode::ignores_our_cache(line) {
        bytecode::clear_beside_sources(dir);
    }
    command
}

#[cfg(unix)]
fn system_shell(line: &str, dir: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(dir);
    command
}

/// Starts the program directly, because `cmd` gives the same exit code for a missing command as for
/// a failing one. We search as `cmd` would: in `dir` first, and with each executable extension.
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
