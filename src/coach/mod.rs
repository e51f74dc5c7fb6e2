//! The coach: its commands, and which kata each one is for.

pub mod cards;
mod cargo;
mod check;
mod darts;
mod examples;
mod folder;
mod grade;
mod hint;
mod kata;
mod lessons;
mod new;
mod probe;
#[cfg(all(test, feature = "slow-tests"))]
mod proofs;
mod twist;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::PossibleValuesParser;
use rowkata_table::shown;

use crate::report::{self, Outcome, Report, Stop, next_step, tell};
use examples::TableFile;
use folder::Folder;
use grade::Reveal;
use kata::Kata;

/// Every kata. A new one needs no other change to the coach.
const KATAS: &[&dyn Coach] = &[&cards::Cards, &darts::Darts];

#[derive(Subcommand)]
pub enum Command {
    /// Make a practice folder with one failing row
    New {
        /// Which kata
        #[arg(value_parser = PossibleValuesParser::new(KATAS.iter().map(|kata| kata.name())))]
        kata: String,
        /// A new or empty folder
        dir: PathBuf,
        /// Start at this lesson, with code that passes the ones before it
        #[arg(long, value_name = "N", default_value_t = 1)]
        at: usize,
    },
    #[command(flatten)]
    InFolder(InFolder),
    /// Find the mistakes that a table would let through
    Grade {
        /// Any table of either kata; without it, the practice folder's
        file: Option<PathBuf>,
        /// Say more than the count about one mistake
        #[arg(long, value_name = "WHAT")]
        reveal: Option<Reveal>,
    },
}

#[derive(Subcommand)]
pub enum InFolder {
    /// Add the next lesson's row, once the tests are green
    Next,
    /// Get help with the latest row: the rule, then an approach, then code
    Hint,
    /// Run your code on every input
    Check {
        /// Add the failing input to the table
        #[arg(long)]
        add: bool,
    },
    /// List the rule changes, or apply one
    Twist {
        /// The rules to change to
        name: Option<String>,
    },
    /// Say where you are, and what to do next
    Status,
    /// Print a solution; change nothing
    Solution,
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::New { kata, dir, at } => named(&kata)?.new_folder(&dir, at),
            Self::InFolder(command) => {
                let folder = Folder::here()?;
                named(&folder.kata)?.run(command, folder)
            }
            Self::Grade { file: None, reveal } => {
                let folder = Folder::here()
                    .map_err(|stop| stop.and("To grade any table: kata grade FILE.csv"))?;
                let kata = named(&folder.kata)?;
                kata.grade(&kata.table(&folder)?, Some(&folder), reveal)
            }
            Self::Grade { file: Some(path), reveal } => grade_file(&path, reveal),
        }
    }
}

/// Grades a table as the kata that it fits best, or else as the first.
fn grade_file(path: &Path, reveal: Option<Reveal>) -> Outcome {
    let file = TableFile::open(path, report::name(path))?;
    let kata = KATAS.iter().min_by_key(|kata| Reverse(kata.fit(&file))).unwrap_or(&KATAS[0]);
    let folder = Folder::around(path)?.filter(|folder| folder.kata == kata.name());
    kata.grade(&file, folder.as_ref(), reveal).map_err(|stop| {
        let header = |kata: &&dyn Coach| format!("{} ({})", kata.header(), kata.name());
        let headers = KATAS.iter().map(header).collect::<Vec<_>>().join(" or ");
        if kata.fit(&file) == 0 {
            stop.and(&format!("A table's header is {headers}."))
        } else {
            stop
        }
    })
}

fn named(name: &str) -> Result<&'static dyn Coach, Stop> {
    let unknown = || {
        Stop::bad(format!(
            "{}: there is no kata `{}`; restore the file, or update kata",
            folder::RECORD,
            shown(name)
        ))
    };
    KATAS.iter().copied().find(|kata| kata.name() == name).ok_or_else(unknown)
}

/// A [`Kata`] without its types, so that katas fit in one list.
trait Coach {
    fn name(&self) -> &'static str;
    fn header(&self) -> String;
    fn table(&self, folder: &Folder) -> Result<TableFile, Stop>;
    fn fit(&self, file: &TableFile) -> usize;
    fn new_folder(&self, dir: &Path, lesson: usize) -> Outcome;
    fn grade(&self, file: &TableFile, folder: Option<&Folder>, reveal: Option<Reveal>) -> Outcome;
    fn run(&self, command: InFolder, folder: Folder) -> Outcome;
}

impl<K: Kata> Coach for K {
    fn name(&self) -> &'static str {
        K::NAME
    }

    fn header(&self) -> String {
        examples::header::<K>()
    }

    fn table(&self, folder: &Folder) -> Result<TableFile, Stop> {
        TableFile::own::<K>(folder)
    }

    fn fit(&self, file: &TableFile) -> usize {
        file.fit::<K>()
    }

    fn new_folder(&self, dir: &Path, lesson: usize) -> Outcome {
        new::new::<K>(dir, lesson)
    }

    fn grade(&self, file: &TableFile, folder: Option<&Folder>, reveal: Option<Reveal>) -> Outcome {
        grade::grade::<K>(file, folder, reveal)
    }

    fn run(&self, command: InFolder, folder: Folder) -> Outcome {
        match command {
            InFolder::Next => lessons::next::<K>(&folder),
            InFolder::Status => lessons::status::<K>(&folder),
            InFolder::Hint => hint::hint::<K>(folder),
            InFolder::Check { add } => check::check::<K>(&folder, add),
            InFolder::Twist { name: None } => twist::list::<K>(&folder),
            InFolder::Twist { name: Some(name) } => twist::apply::<K>(folder, &name),
            InFolder::Solution => {
                let solution = folder.twist::<K>()?.applied_to(K::SOLUTION);
                tell(next_step("compare this with your src/lib.rs, which is unchanged.\n"));
                Ok(Report::Yes(kata::library::<K>(&solution)))
            }
        }
    }
}
