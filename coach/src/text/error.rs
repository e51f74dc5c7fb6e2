//! The words of each error: its cause and its remedy.

use std::{fmt, io};

use rowkata_format::{Kata, Shape};
use rowkata_table::shown;

use super::style::{LISTED, counted, excerpt, name};
use crate::error::{Error, Result};
use crate::model::{FORMAT, MOST_FILES, MOST_MIB, Scalar, ScriptLanguage};

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Self::Input(why) => why.clone(),

            Self::NoPracticeFolder(None) => {
                "this is not a practice folder; choose a kata from `kata list`, make one with \
                 `kata new KATA DIR`, then `cd DIR`"
                    .into()
            }
            Self::NoPracticeFolder(Some(usage)) => {
                format!("{}\nAnywhere else: {usage}", Self::NoPracticeFolder(None))
            }
            Self::FolderInUse(dir) => format!(
                "{} is not an empty folder; name a new one, so that no work is lost",
                name(dir)
            ),
            Self::NameTaken(path) => format!(
                "{} is there already, and nothing was written; move it away, or name another \
                 folder",
                name(path)
            ),
            Self::FolderGone(root) => format!(
                "the folder {} has gone; `cd` to where it is now, and start again",
                name(root)
            ),
            Self::TooMuchWork(path) => format!(
                "with `{}`, the folder is over the limit of {MOST_FILES} files or {MOST_MIB} \
                 MiB; list the files that are not your code in .gitignore",
                shown(path)
            ),
            Self::KeepsChanging(path) => keeps_changing(path),
            Self::DamagedSettings { path, why } => format!(
                "{}: {why}; restore it, or copy it from a folder that `kata new` makes in the \
                 same way",
                name(path)
            ),
            Self::NewerFormat { path, format } => format!(
                "{}: this folder has format {format}, and this kata reads up to {FORMAT}; update \
                 kata",
                name(path)
            ),
            Self::NoHandIn => {
                "it holds no practice folder and no journal; name a folder that does, or a table"
                    .into()
            }
            Self::Archive => "this is an archive; unpack it, and review what it holds".into(),
            Self::EmptyJournal => {
                "no line of this journal can be read; ask the pair to hand it in again".into()
            }
            Self::DamagedJournal(lines) => format!(
                "{} of the journal cannot be read; any other steps are shown",
                counted(*lines, "line")
            ),
            Self::UnnamedKata => {
                "this journal does not say which kata it is for; name the kata with --kata".into()
            }
            Self::NoTable(path) => format!("{}: there is no such table; restore it", name(path)),
            Self::UnclearTable { table, katas } => format!(
                "{table}: its rows fit several katas equally well; name yours with --kata NAME, \
                 or start the table with its header:{}",
                headers(katas)
            ),
            Self::NoKatasTable { table, katas } => format!(
                "{table}: cannot tell which kata this table is for, as it has no known header \
                 and no right row; name the kata with --kata NAME or --kata PATH, or start it \
                 with a header:{}",
                headers(katas)
            ),
            Self::ReadAs { kata, error } => format!(
                "{error}\nIt was read as a table of {kata}. Name any other kata with --kata."
            ),
            Self::UnwritableRow { table, row } => format!(
                "{table}: cannot add the row `{}` in this file's format; save the file as CSV \
                 UTF-8, with a header",
                shown(row)
            ),

            Self::UnknownKata { typed, known } => format!(
                "there is no kata `{}`; choose from {}, or give the path of a kata's folder",
                shown(typed),
                known.join(", ")
            ),
            Self::UnknownRules { kata, typed, known } => {
                format!("{kata} has no rules {typed:?}; choose from {}", known.join(", "))
            }
            Self::UnknownLesson { kata, typed, last } => {
                format!("{kata} has no lesson {typed}; give --at 1 to {last}")
            }
            Self::LegacyWithLessons => {
                "--start legacy has no lessons; leave out --at and --own-rows".into()
            }
            Self::NoLegacy { kata, language } => format!(
                "{kata} has no legacy code in {language}; `kata list` shows which katas have some"
            ),
            Self::NoCodeForLegacy => {
                "with --run, --start legacy needs code of your own; name a folder that has it, \
                 or use --language"
                    .into()
            }
            Self::AddUnderOtherRules => {
                "--add would write a row that is wrong for this folder; leave it out, or change \
                 the rules with `kata twist`"
                    .into()
            }
            Self::UntrustedKata => {
                "the folder's kata is not built in, and for safety this command does not compile \
                 a kata that it finds in a folder; give your own copy of the kata with --kata \
                 PATH"
                    .into()
            }
            Self::OtherKata { given, of_folder } => format!(
                "--kata gives the kata {given}, but this folder is for {of_folder}; give your \
                 copy of that kata"
            ),
            Self::NotOurPage(path) => format!(
                "{} is not a page that `kata review` wrote; name a new file, so that no work is \
                 lost",
                name(path)
            ),

            Self::Flaws { folder, flaws } => {
                flaws.iter().map(|flaw| excerpt(&format!("{folder}{flaw}"))).collect()
            }

            Self::Io(path, error) => format!("{}: {error}; {}", name(path), io_remedy(error)),
            Self::NoCargo(error) => {
                format!("cannot run cargo: {error}; install Rust from https://rustup.rs")
            }
            Self::Cargo(complaint) => format!(
                "cargo failed before it compiled your code; fix this, and try again:\n{}",
                excerpt(complaint)
            ),
            Self::NoInterpreter(ScriptLanguage { interpreter, .. }) => format!(
                "found no suitable {}; install {}",
                interpreter.names.join(" or "),
                interpreter.needs
            ),
            Self::ForeignEnvironment(path) => format!(
                "{path} cannot run here, as its virtual environment was made on another system; \
                 delete that environment, and make it again"
            ),
            Self::NoTestRunner { runner, test } => format!(
                "your tests need {}, which is missing, to run `{}`; install it",
                shown(runner),
                shown(test)
            ),
            Self::NoHome => {
                "there is no home folder; set XDG_CACHE_HOME to a folder of yours".into()
            }

            Self::NoFunctionUnderRun => {
                "in a folder with --run, kata cannot put a wrong solution in place of your \
                 function, so it can grade only rows; leave out --tests"
                    .into()
            }
            Self::CannotReplace { signature } => format!(
                "kata cannot put a wrong solution in place of your function; write it out once, \
                 as `{signature}`"
            ),
            Self::TestsDoNotCompile(errors) => format!(
                "your tests do not compile, so they cannot be graded; fix this first:\n{}",
                excerpt(errors)
            ),
            Self::TestsDoNotEnd(why) => format!(
                "your tests do not finish, so they cannot be graded; fix this first:\n{}",
                excerpt(why)
            ),

            Self::NoPackage(path) => {
                format!("{}: it has no [package] section; restore that", name(path))
            }
            Self::ProbeDoesNotStart(why) => format!(
                "cannot run your code: {}; try `cargo clean`, and check again",
                shown(why.trim())
            ),
            Self::CommandDoesNotStart { line, why } => format!(
                "cannot start `{}`: {}; give a command that works in this folder",
                shown(line),
                why_not_started(why)
            ),
            Self::Interrupted => "the run was stopped, because a file was saved".into(),
            Self::Panicked(why) => format!("this is a bug in kata: {}; start it again", shown(why)),
        };
        f.write_str(text.trim_end())
    }
}

pub fn keeps_changing(path: &str) -> String {
    let path = shown(path);
    format!(
        "`{path}` changes during every run; if your code writes it, add the line /{path} to \
         .gitignore"
    )
}

fn headers(katas: &[Kata]) -> String {
    katas.iter().map(|kata| format!("\n  {} ({})", kata.header(), kata.name)).collect()
}

/// Windows has a placeholder for a missing `python`, which may fail without a message.
fn why_not_started(why: &str) -> String {
    if why.trim().is_empty() { "its program is missing".to_owned() } else { shown(why.trim()) }
}

fn io_remedy(error: &io::Error) -> &'static str {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "the disk is full, so make room"
        }
        _ => "check that you have permission and that no other program holds it",
    }
}

/// Why a cell does not parse. The errors of Rust's own numbers name no remedy, so this adds one.
pub fn bad_cell(column: &str, shape: &Shape, cell: &str, why: &str) -> String {
    let remedy = match Scalar::of(shape) {
        Scalar::Integer => "; write a whole number that is in range, in digits alone",
        Scalar::Float => "; write a number such as 1.5",
        Scalar::Bool | Scalar::Text => "",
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

    /// Returns an error that lists the bad lines, if there are any.
    pub fn refuse(&self, file: &str) -> Result<()> {
        let rest = match self.count - self.first.len() {
            0 => String::new(),
            more => format!("\n… and {more} more: {} has {} bad lines", shown(file), self.count),
        };
        if self.count == 0 { Ok(()) } else { Err(Error::Input(self.first.join("\n") + &rest)) }
    }
}
