//! Python folders with and without pytest, whatever the machine's own Python has.

#![cfg(unix)]

use crate::scratch::Scratch;
use crate::support::run;

/// A folder whose virtual environment has no pytest. `arguments` are passed to `kata new`.
pub fn with_unittest(name: &str, arguments: &str) -> Scratch {
    let scratch = Scratch::python(&name.replace('/', "-"), arguments);
    run(scratch.command("python3").args(["-m", "venv", "--without-pip", ".venv"])).exits(0);
    scratch
}

#[cfg(feature = "slow-tests")]
pub fn with_pytest(name: &str, arguments: &str) -> Scratch {
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::sync::LazyLock;

    /// One virtual environment is shared by all the tests, and kept between runs.
    static VENV: LazyLock<PathBuf> = LazyLock::new(|| {
        let venv = Path::new(env!("CARGO_TARGET_TMPDIR")).join("venv-with-pytest");
        run(Command::new("python3").args(["-m", "venv"]).arg(&venv)).exits(0);
        run(Command::new(venv.join("bin/pip")).args([
            "install",
            "pytest",
            "pytest-xdist",
            "hypothesis",
        ]))
        .exits(0);
        venv
    });
    let scratch = Scratch::python(&name.replace('/', "-"), arguments);
    std::os::unix::fs::symlink(&*VENV, scratch.root.join(".venv")).unwrap();
    scratch
}
