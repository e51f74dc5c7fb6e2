//! Where a kata comes from: built in, or from a folder, whose referee is compiled once.

use std::path::{Path, PathBuf, is_separator};
use std::process::Command;
use std::{env, fs, io};

use rowkata_table::shown;

use crate::built_in::{self, BuiltIn};
use crate::kata::files::Files;
use crate::kata::{Flaw, Kata, glue};
use crate::machine::process::{Finished, Limits, Running};
use crate::machine::{disk, trouble};
use crate::programs::{self, Program};
use crate::report::{Stop, excerpt, name, tell};

#[derive(Clone, PartialEq)]
pub enum Source {
    BuiltIn(String),
    Folder(PathBuf),
}

impl Source {
    /// From what a user types: a built-in's name, or else a path.
    pub fn named(text: &Path) -> Result<Self, Stop> {
        let typed = text.to_string_lossy();
        if BuiltIn::named(&typed).is_some() {
            Ok(Self::BuiltIn(typed.into_owned()))
        } else if text.is_dir() {
            Ok(Self::Folder(text.to_owned()))
        } else if typed.contains(is_separator) {
            Err(Stop::bad(format!("{}: there is no such folder; name a kata's folder", name(text))))
        } else {
            Err(unknown(&typed))
        }
    }

    pub fn kata(&self) -> Result<Kata, Stop> {
        match self {
            Self::BuiltIn(name) => {
                BuiltIn::named(name).map(BuiltIn::kata).ok_or_else(|| unknown(name))
            }
            Self::Folder(folder) => {
                let in_folder = |flaw: Flaw| Stop::bad(self.file(&flaw.to_string()));
                Kata::new(&Files::read(folder).map_err(in_folder)?).map_err(in_folder)
            }
        }
    }

    /// One of the kata's files, for a message.
    pub fn file(&self, path: &str) -> String {
        match self {
            Self::BuiltIn(name) => format!("katas/{name}/{path}"),
            Self::Folder(folder) => format!("{}{}", name(&folder.join("")), shown(path)),
        }
    }

    /// The program and the first arguments that start the kata's referee.
    pub fn referee(&self, kata: &Kata) -> Result<(PathBuf, Vec<String>), Stop> {
        match self {
            Self::BuiltIn(name) => {
                let program = env::current_exe().map_err(Stop::at(Path::new("kata")))?;
                Ok((program, vec![built_in::ARGUMENT.to_owned(), name.clone()]))
            }
            Self::Folder(_) => Ok((self.compiled_referee(kata)?, Vec::new())),
        }
    }

    /// A referee is kept under a code of its source, so an edit makes a new one.
    fn compiled_referee(&self, kata: &Kata) -> Result<PathBuf, Stop> {
        let mut sources = glue::referee(kata);
        for (path, text) in programs::sources(Program::Referee) {
            sources.insert(path, text);
        }
        let cache = disk::cache()?;
        let program = cache.join(format!(
            "{}-{}{}",
            kata.name,
            disk::code_of(&sources),
            env::consts::EXE_SUFFIX
        ));
        if !program.is_file() {
            tell(format!("Compiling the kata {}, once…", kata.name));
            fs::create_dir_all(&cache).map_err(Stop::at(&cache))?;
            let scratch = tempfile::tempdir_in(&cache).map_err(Stop::at(&cache))?;
            for (path, text) in sources.iter() {
                disk::update(&scratch.path().join(path), text)?;
            }
            let built = self.compile(scratch.path())?;
            // Another command may have put the same program there, and be running it.
            if !program.is_file() {
                fs::rename(built, &program).map_err(Stop::at(&program))?;
            }
        }
        Ok(program)
    }

    fn compile(&self, sources: &Path) -> Result<PathBuf, Stop> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(sources).args([
            "main.rs",
            "--edition=2024",
            "--cap-lints=allow",
            "--color=never",
        ]);
        rustc.args(["-Copt-level=2", "-Cdebug-assertions=on", "-Cstrip=symbols"]);
        let (errors, finished) =
            complaints(rustc).map_err(|error| trouble::no_rust("rustc", &error))?;
        if finished.ending.is_success() {
            return Ok(sources.join(format!("main{}", env::consts::EXE_SUFFIX)));
        }
        // An error that points at a line quotes it, and the line may have any words.
        let of_machine = trouble::of_machine(&errors).filter(|_| !errors.contains(" --> "));
        Err(of_machine.unwrap_or_else(|| {
            let (folder, errors) = (self.file(""), excerpt(&errors));
            Stop::bad(format!("the kata in {folder} does not compile; mend this:\n{errors}"))
        }))
    }
}

/// All that a command writes to stderr, as the first error matters most.
fn complaints(mut command: Command) -> io::Result<(String, Finished)> {
    let (reader, writer) = io::pipe()?;
    let (running, _) = Running::start(command.stderr(writer), String::new(), Limits::None)?;
    // The command holds the pipe open too, and the reading would wait for it.
    drop(command);
    Ok((io::read_to_string(reader)?, running.finish()?))
}

fn unknown(text: &str) -> Stop {
    let names: Vec<String> = built_in::katas().into_iter().map(|kata| kata.name).collect();
    Stop::bad(format!(
        "there is no kata `{}`; choose from {}, or give the path of a kata's folder",
        shown(text),
        names.join(", ")
    ))
}
