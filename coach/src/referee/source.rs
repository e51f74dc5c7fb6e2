//! Where a kata comes from: it is built in, or it is a folder whose referee is compiled once.

use std::path::{Path, PathBuf};
use std::{env, fs};

use rowkata_format::{Files, Flaw, Kata, glue};
use rowkata_katas::BuiltIn;

use crate::cargo::{Build, build_and_run, cargo_for_own_crate};
use crate::console::print_notice;
use crate::disk;
use crate::error::{Error, Result};
use crate::model::fingerprint;
use crate::process::Limits;
use crate::text::flaw::does_not_compile;
use crate::text::notice;
use crate::text::style::name;

/// The first argument that makes `kata` the referee of a built-in kata.
pub const REFEREE_ARGUMENT: &str = "--referee";

#[derive(Clone)]
pub enum KataSource {
    BuiltIn(&'static BuiltIn),
    Folder(PathBuf),
}

impl KataSource {
    pub fn kata(&self) -> Result<Kata> {
        Kata::new(&self.files()?).map_err(|flaws| self.error(flaws))
    }

    pub fn files(&self) -> Result<Files> {
        match self {
            Self::BuiltIn(built_in) => Ok(built_in.files.into()),
            Self::Folder(folder) => Files::read(folder).map_err(|flaw| self.error(vec![flaw])),
        }
    }

    /// The kata's folder as a message shows it, ready for a file's name to be appended.
    pub fn folder(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => format!("katas/{}/", built_in.name),
            Self::Folder(folder) => name(&folder.join("")),
        }
    }

    pub fn error(&self, flaws: Vec<Flaw>) -> Error {
        Error::Flaws { folder: self.folder(), flaws }
    }

    /// Whether the referee can be started without building it first.
    pub fn is_built(&self) -> Result<bool> {
        match self {
            Self::BuiltIn(_) => Ok(true),
            Self::Folder(_) => Ok(cached_referee(&self.kata()?)?.is_file()),
        }
    }

    /// The program and the first arguments that start the kata's referee.
    pub fn referee(&self, kata: &Kata) -> Result<(PathBuf, Vec<&'static str>)> {
        match self {
            Self::BuiltIn(built_in) => {
                let program = env::current_exe().map_err(Error::at(Path::new("kata")))?;
                Ok((program, vec![REFEREE_ARGUMENT, built_in.name]))
            }
            Self::Folder(folder) => Ok((self.compiled_referee(kata, folder)?, Vec::new())),
        }
    }

    fn compiled_referee(&self, kata: &Kata, folder: &Path) -> Result<PathBuf> {
        let cache = disk::cache()?;
        let program = cached_referee(kata)?;
        if program.is_file() {
            return Ok(program);
        }
        let flaws = kata.function_flaws();
        if !flaws.is_empty() {
            return Err(self.error(flaws));
        }
        print_notice(notice::compiling(&kata.name));
        fs::create_dir_all(&cache).map_err(Error::at(&cache))?;
        let scratch = tempfile::tempdir_in(&cache).map_err(Error::at(&cache))?;
        disk::update_all(scratch.path(), &referee_sources(kata))?;
        let built = match build_referee(scratch.path(), folder)? {
            Build::Done(mut ran) => ran.executables.pop().unwrap_or_default(),
            Build::Failed { errors, .. } => return Err(self.error(vec![does_not_compile(&errors)])),
        };
        // Windows may refuse to rename a file that a virus scanner has open, but allows a link to
        // it. An error does not matter if another `kata` has just put the same program there.
        match fs::hard_link(&built, &program).or_else(|_| fs::rename(&built, &program)) {
            Err(error) if !program.is_file() => Err(Error::at(&program)(error)),
            _ => Ok(program),
        }
    }
}

fn referee_sources(kata: &Kata) -> Files {
    let mut sources = glue::own_referee(kata);
    sources.insert("Cargo.toml", include_str!("../../templates/practice/referee.toml.in"));
    sources
}

/// Where the built referee is cached. The name has a fingerprint of the source, so an edit to the
/// kata leads to a new build.
fn cached_referee(kata: &Kata) -> Result<PathBuf> {
    let version = fingerprint(referee_sources(kata));
    Ok(disk::cache()?.join(format!("{}-{version}{}", kata.name, env::consts::EXE_SUFFIX)))
}

/// Cargo runs in the kata's folder, where it finds the user's toolchain file and linker.
fn build_referee(sources: &Path, kata_folder: &Path) -> Result<Build> {
    let mut command = cargo_for_own_crate(sources, kata_folder, "rustc")?;
    command.args(["--config=profile.dev.opt-level=2", "--config=profile.dev.incremental=false"]);
    command.args(["--", "--cap-lints=allow", "-Cstrip=symbols"]);
    build_and_run(&mut command, sources, Limits::None)
}
