//! Finds Python, which each system names in its own way.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use crate::error::{Result, Trouble};
use crate::process::{Limits, run};

const NAMES: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
/// Windows has a stub called `python` that only opens its store, so a name has to answer this.
const WHERE_ARE_YOU: &str = "import sys; assert sys.version_info >= (3, 9); sys.stdout.buffer.write(sys.executable.encode())";

/// The interpreter itself, which starts sooner than a launcher or a shim before it.
pub fn interpreter() -> Result<PathBuf> {
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    let found = FOUND.get().cloned().or_else(|| NAMES.iter().find_map(|name| ask(name)));
    let found = found.ok_or(Trouble::NoPython(NAMES))?;
    Ok(FOUND.get_or_init(|| found).clone())
}

fn ask(name: &str) -> Option<PathBuf> {
    let mut command = Command::new(name);
    let (path, finished) =
        run(command.args(["-c", WHERE_ARE_YOU]), String::new(), Limits::None, io::read_to_string)
            .ok()?;
    (finished.ending.is_success() && !path.is_empty()).then(|| path.into())
}
