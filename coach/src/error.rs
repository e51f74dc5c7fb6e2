//! The errors that stop a command. Each exits with code 2, and has its message in `text/error.rs`.

use std::io;
use std::path::{Path, PathBuf};

use rowkata_format::{Flaw, Kata};

use crate::model::ScriptLanguage;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Bad input, with a finished message from the table reader or a parser.
    Input(String),

    /// Holds the usage of the command outside a practice folder, if it has one.
    NoPracticeFolder(Option<&'static str>),
    FolderInUse(PathBuf),
    NameTaken(PathBuf),
    FolderGone(PathBuf),
    /// The folder has too many files or bytes. Holds the file that exceeded the limit.
    TooMuchWork(String),
    /// This file changes during every run.
    KeepsChanging(String),
    DamagedSettings {
        path: PathBuf,
        why: String,
    },
    NewerFormat {
        path: PathBuf,
        format: u64,
    },
    NoHandIn,
    Archive,
    EmptyJournal,
    /// This many lines of a journal cannot be read.
    DamagedJournal(usize),
    UnnamedKata,
    NoTable(PathBuf),
    /// The table's rows fit several katas equally well.
    UnclearTable {
        table: String,
        katas: Vec<Kata>,
    },
    /// The table's rows fit no kata.
    NoKatasTable {
        table: String,
        katas: Vec<Kata>,
    },
    /// An error in a table whose kata was only guessed.
    ReadAs {
        kata: String,
        error: Box<Error>,
    },
    UnwritableRow {
        table: String,
        row: String,
    },

    UnknownKata {
        typed: String,
        known: Vec<String>,
    },
    UnknownRules {
        kata: String,
        typed: String,
        known: Vec<String>,
    },
    UnknownLesson {
        kata: String,
        typed: usize,
        last: usize,
    },
    LegacyWithLessons,
    NoLegacy {
        kata: String,
        language: String,
    },
    NoCodeForLegacy,
    AddUnderOtherRules,
    /// The kata is stored in a practice folder that may be someone else's, so it is not built.
    UntrustedKata,
    OtherKata {
        given: String,
        of_folder: String,
    },
    NotOurPage(PathBuf),

    Flaws {
        folder: String,
        flaws: Vec<Flaw>,
    },

    Io(PathBuf, io::Error),
    NoCargo(io::Error),
    Cargo(String),
    NoInterpreter(&'static ScriptLanguage),
    /// A virtual environment was made on another system. Holds the path of its interpreter.
    ForeignEnvironment(String),
    NoTestRunner {
        runner: String,
        test: String,
    },
    NoHome,

    /// Named tests cannot be graded in a `--run` folder, which has no function to replace.
    NoFunctionUnderRun,
    CannotReplace {
        signature: String,
    },
    TestsDoNotCompile(String),
    /// The learner's tests hang or crash even when they get the right answers.
    TestsDoNotEnd(String),

    NoPackage(PathBuf),
    ProbeDoesNotStart(String),
    CommandDoesNotStart {
        line: String,
        why: String,
    },
    /// A save has ended the run.
    Interrupted,
    Panicked(String),
}

impl Error {
    pub fn input(why: impl ToString) -> Self {
        Self::Input(why.to_string())
    }

    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        if let Self::Io(_, error) = self { Some(error.kind()) } else { None }
    }

    /// Makes a closure for `map_err` that adds the path to an I/O error.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self + use<> {
        let path = path.to_owned();
        move |error| Self::Io(path.clone(), error)
    }
}
