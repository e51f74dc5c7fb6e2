//! Builds the referee of a kata that is not built in.

use std::path::{Path, PathBuf};

use crate::cargo::{Build, build_and_run, cargo_for_own_crate};
use crate::disk;
use crate::process::Limits;
use crate::text::error::Result;

/// Cargo runs in the kata's folder, where it finds the user's toolchain file and linker.
pub fn build(sources: &Path, kata_folder: &Path) -> Result<Build<PathBuf>> {
    let manifest = include_str!("../../templates/practice/referee.toml.in");
    disk::update(&sources.join("Cargo.toml"), manifest)?;
    let mut command = cargo_for_own_crate(sources, kata_folder, "rustc")?;
    command.args(["--config=profile.dev.opt-level=2", "--config=profile.dev.incremental=false"]);
    command.args(["--", "--cap-lints=allow", "-Cstrip=symbols"]);
    let built = build_and_run(&mut command, sources, Limits::None)?;
    Ok(built.map(|mut ran| ran.executables.pop().unwrap_or_default()))
}
