//! Why a command has no result. Each message gives the cause and the remedy. All exit with 2.

use std::io;
use std::path::{Path, PathBuf};

use rowkata_format::{Flaw, Kata, Shape};
use rowkata_table::shown;

use super::style::{LISTED, excerpt, name};
use crate::model::{FORMAT, RECORD};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Another crate has found the words: the table's reader, or a parser.
    #[error("{0}")]
    Input(String),
    #[error("{0}\n{1}")]
    Advised(Box<Error>, Advice),
    #[error(transparent)]
    Machine(#[from] Trouble),

    #[error(
        "this is not a practice folder; choose a kata from `kata list`, make one with `kata new KATA DIR`, then `cd DIR`"
    )]
    NoPracticeFolder,
    #[error("{} is not an empty folder; name a new one, so that no work is lost", name(.0))]
    FolderInUse(PathBuf),
    #[error("{}: {why}; restore it, or copy it from a folder that `kata new` makes in the same way", name(.path))]
    DamagedRecord { path: PathBuf, why: String },
    #[error("{}: this folder has format {format}, and this kata reads up to {FORMAT}; update kata", name(.path))]
    NewerFormat { path: PathBuf, format: u64 },
    #[error("it has no {RECORD}; name a practice folder, or a table")]
    NoRecord,
    #[error("{}: there is no such table; restore it", name(.0))]
    NoTable(PathBuf),
    #[error("{0}: it is not clear which kata this table is for")]
    UnclearTable(String),
    #[error("{table}: the row `{}` would not read back from this file; save it as CSV UTF-8, with a header", shown(.row))]
    UnwritableRow { table: String, row: String },

    #[error("there is no kata `{}`; choose from {}, or give the path of a kata's folder", shown(.typed), .known.join(", "))]
    UnknownKata { typed: String, known: Vec<String> },
    #[error("{}: there is no such folder; name a kata's folder", name(.0))]
    NoKataFolder(PathBuf),
    #[error("{kata} has no rules {typed:?}; choose from {}", .known.join(", "))]
    UnknownRules { kata: String, typed: String, known: Vec<String> },
    #[error("{kata} has no lesson {typed}; give --at 1 to {last}")]
    UnknownLesson { kata: String, typed: usize, last: usize },
    #[error("a legacy start has no lessons; leave out --at and --own-rows")]
    LegacyWithLessons,
    #[error("the legacy code is in Rust; leave out --language and --run")]
    LegacyInOtherLanguage,
    #[error("{0} has no legacy.rs; `kata list` shows the katas that have")]
    NoLegacy(String),
    #[error(
        "--add would write a row that is wrong for this folder; leave it out, or change the rules with `kata twist`"
    )]
    AddUnderOtherRules,
    #[error(
        "its kata is not built in, and review runs nothing that it finds; give your own copy with --kata PATH"
    )]
    CarriedKata,
    #[error("{} is not a page that `kata review` wrote; name a new file, so that no work is lost", name(.0))]
    NotOurPage(PathBuf),

    #[error("{folder}{}", shown(&.flaw.to_string()))]
    Flaw { folder: String, flaw: Flaw },
    #[error("the kata in {folder} does not compile; mend this:\n{}", excerpt(.errors))]
    KataDoesNotCompile { folder: String, errors: String },
    #[error("{file}: on `{}` it {how}; make it answer, or refuse that input in validate.rs", shown(.input))]
    NoAnswer { file: String, input: String, how: String },
    #[error("{file}: {}; make it return on every input", shown(.last_words))]
    SolverStopped { file: String, last_words: String },
    #[error("{file}: {}; mend that", shown(.last_words))]
    ListingStopped { file: String, last_words: String },
    #[error("{0}: it lists no input; add some")]
    NoInputs(String),
    #[error("{file}: `{}` is no input: {}", shown(.input), shown(.why))]
    BadExample { file: String, input: String, why: String },
    #[error("{file}: `{}` is no input: write one cell for each input column of {header}, in quotes if it has a comma", shown(.input))]
    ExampleWidth { file: String, input: String, header: String },
    #[error("{file}: no input was found that shows that {thinks}; `kata author verify` says more")]
    NoWitness { file: String, thinks: String },
    #[error("{file}: the row of lesson {lesson} does not meet it; `kata author verify` says more")]
    LessonNotMet { file: String, lesson: usize },

    #[error("{}: it has no [package]; restore that", name(.0))]
    NoPackage(PathBuf),
    #[error("cannot run your code: {}; try `cargo clean`, and check again", shown(.0.trim()))]
    ProbeDoesNotStart(String),
    #[error("cannot start `{}`: {}; give a command that works in this folder", shown(.line), why_not_started(.why))]
    CommandDoesNotStart { line: String, why: String },
    #[error("the code changed during the check; check again")]
    CodeChanged,
}

/// A line below an error.
#[derive(Debug, thiserror::Error)]
pub enum Advice {
    #[error("To grade any table: kata grade FILE.csv")]
    GradeAnywhere,
    #[error("To review folders or tables from anywhere: kata review DIR...")]
    ReviewAnywhere,
    #[error("To check a program anywhere else: kata check --run COMMAND --kata NAME")]
    CheckAnywhere,
    #[error("{RECORD} names those rules; `kata twist standard` resets them.")]
    ResetRules,
    #[error("It was read as a table of {0}. Name any other kata with --kata.")]
    ReadAs(String),
    #[error("Name the kata with --kata NAME or --kata PATH, or start the table with its header:{}", headers(.0))]
    NameTheKata(Vec<Kata>),
}

/// What is no fault of the user's files.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{}: {error}; {}", name(.path), io_remedy(.error))]
    Io { path: PathBuf, error: io::Error },
    #[error("cannot run cargo: {0}; install Rust from https://rustup.rs")]
    NoCargo(io::Error),
    #[error("found no Python 3.9 or later as {}; install it from https://www.python.org", .0.join(" or "))]
    NoPython(&'static [&'static str]),
    #[error("there is no home folder; set XDG_CACHE_HOME to a folder of yours")]
    NoHome,
    #[error("cargo failed, but not on a line of Rust; see to this, and try again:\n{}", excerpt(.0))]
    Cargo(String),
}

impl Error {
    pub fn input(why: impl ToString) -> Self {
        Self::Input(why.to_string())
    }

    pub fn and(self, advice: Advice) -> Self {
        Self::Advised(Box::new(self), advice)
    }

    /// For `map_err`, on an operation on a file.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self + use<> {
        let path = path.to_owned();
        move |error| Trouble::Io { path: path.clone(), error }.into()
    }
}

fn headers(katas: &[Kata]) -> String {
    katas.iter().map(|kata| format!("\n  {} ({})", kata.header(), kata.name)).collect()
}

/// A stub that stands in for a missing program may say nothing.
fn why_not_started(why: &str) -> String {
    if why.trim().is_empty() { "its program is missing".to_owned() } else { shown(why.trim()) }
}

fn io_remedy(error: &io::Error) -> &'static str {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "the disk is full, so make room"
        }
        _ => "check that you may use it and that no other program holds it",
    }
}

/// Why a cell does not parse. The errors of Rust's own numbers name no remedy, so this adds one.
pub fn bad_cell(column: &str, shape: &Shape, cell: &str, why: &str) -> String {
    let remedy = match shape.element().unwrap_or_default() {
        "u8" | "u16" | "u32" | "u64" | "u128" | "usize" => {
            "; write a whole number that is in range, in digits alone"
        }
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => {
            "; write a whole number that is in range"
        }
        "f32" | "f64" => "; write a number such as 1.5",
        _ => "",
    };
    rowkata_table::cell::complaint(column, cell, why) + remedy
}

pub const ERROR_REMEDY: &str = "; for an error, write `error: ` and its message";

pub fn line_break(cell: &str) -> String {
    format!("`{}` has a line break; remove it", shown(cell))
}

/// The first few of what may be a million bad lines of a file, and a count of the rest.
#[derive(Default)]
pub struct BadLines {
    first: Vec<String>,
    count: usize,
}

impl BadLines {
    pub fn add(&mut self, error: &rowkata_table::Error, file: &str) {
        self.count += 1;
        if self.first.len() < LISTED {
            self.first.push(error.in_file(file));
        }
    }

    /// Stops the command if there are any.
    pub fn refuse(&self, file: &str) -> Result<()> {
        let rest = match self.count - self.first.len() {
            0 => String::new(),
            more => format!("\n… and {more} more: {} has {} bad lines", shown(file), self.count),
        };
        if self.count == 0 { Ok(()) } else { Err(Error::Input(self.first.join("\n") + &rest)) }
    }
}
