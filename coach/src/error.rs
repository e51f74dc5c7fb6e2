//! Why a command has no result. All exit with 2, and `text/error.rs` has their words.

use std::io;
use std::path::{Path, PathBuf};

use rowkata_format::{Flaw, Kata};

use crate::model::ScriptLanguage;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Another crate has found the words: the table's reader, or a parser.
    Input(String),

    /// How the command is used anywhere else, if it can be.
    NoPracticeFolder(Option<&'static str>),
    FolderInUse(PathBuf),
    NameTaken(PathBuf),
    FolderGone(PathBuf),
    /// The file at which the limit was passed.
    TooMuchWork(String),
    NeverAtRest(String),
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
    /// This many of its lines.
    DamagedJournal(usize),
    UnnamedKata,
    NoTable(PathBuf),
    UnclearTable {
        table: String,
        katas: Vec<Kata>,
    },
    NoKatasTable {
        table: String,
        katas: Vec<Kata>,
    },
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
    CarriedKata,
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
    /// The path of its interpreter.
    ForeignEnvironment(String),
    NoTestRunner {
        runner: String,
        test: String,
    },
    NoHome,

    NoFunctionUnderRun,
    CannotReplace {
        signature: String,
    },
    TestsDoNotCompile(String),
    /// With the right answers, they hang or crash in this way.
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

    /// For `map_err`, on an operation on a file.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self + use<> {
        let path = path.to_owned();
        move |error| Self::Io(path.clone(), error)
    }
}
