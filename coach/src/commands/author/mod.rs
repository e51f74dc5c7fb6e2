//! `kata author`: creates a new kata, and verifies that a kata works.

mod practice_folder;
mod proofs;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use rowkata_format::{Files, is_name, renamed};

use crate::cargo::workspace;
use crate::console::{Report, show_progress};
use crate::disk;
use crate::error::{Error, Result};
use crate::model::{Verified, translations};
use crate::referee::Referee;
use crate::referee::catalogue;
use crate::referee::source::KataSource;
use crate::templates;
use crate::text::author as say;

#[derive(Subcommand)]
pub enum Author {
    /// Make a folder with a small working kata to edit
    New {
        /// A new or empty folder
        dir: PathBuf,
        /// Copy this kata instead, to adapt or translate it
        #[arg(long, value_name = "NAME|PATH")]
        from: Option<PathBuf>,
    },
    /// Prove a kata's lessons, solution, mistakes and twists; this runs its code
    Verify {
        /// The kata's folder
        dir: PathBuf,
    },
}

impl Author {
    pub fn run(self) -> Result<Report> {
        match self {
            Self::New { dir, from: None } => new(&dir, templates::in_folder("kata/")),
            Self::New { dir, from: Some(from) } => {
                new(&dir, catalogue::source(&from)?.kata()?.files)
            }
            // If a folder and a built-in kata have the same name, the author means the folder.
            Self::Verify { dir } if dir.is_dir() => {
                let typed = Path::new(".").join(dir.strip_prefix(".").unwrap_or(&dir));
                verify(KataSource::Folder(dir), &typed)
            }
            Self::Verify { dir } => verify(catalogue::source(&dir)?, &dir),
        }
    }
}

fn new(dir: &Path, mut files: Files) -> Result<Report> {
    let folder_name = dir.file_name().map(|name| name.to_string_lossy().to_lowercase());
    if let Some(name) = folder_name.filter(|name| is_name(name)) {
        files.insert("kata.toml", &renamed(files.text("kata.toml"), &name));
    }
    disk::refuse_unless_empty(dir)?;
    disk::add_files(dir, &files)?;
    workspace::warn_if_broken(dir);
    Ok(Report::Yes(say::made(dir, &files)))
}

/// Runs every check in `proofs` and `practice_folder`, so that the author sees all the flaws at
/// once. A check is skipped only if it depends on one that has failed.
fn verify(source: KataSource, typed: &Path) -> Result<Report> {
    let referee = &match Referee::new(source) {
        Ok(referee) => referee,
        Err(error) => return Ok(Report::No(describe_flaws(error)? + &say::not_verified())),
    };
    let kata = referee.kata();
    let mut findings = Findings { referee, text: String::new(), has_flaws: false };
    let answers_every_input = findings.add(proofs::solution(referee))?;
    findings.add(proofs::lessons(referee))?;
    if answers_every_input {
        let has_counterexamples = findings.add(proofs::mistakes(referee))?;
        for twist in &kata.rules[1..] {
            findings.add(proofs::twist(&referee.under(&twist.name)?))?;
        }
        if kata.legacy().is_some() {
            findings.add(proofs::legacy(referee))?;
        }
        for (script, path) in translations(kata) {
            findings.add(practice_folder::translation(referee, script, path))?;
        }
        if has_counterexamples {
            findings.add(practice_folder::practice_folder(referee))?;
        }
    }
    if findings.has_flaws {
        Ok(Report::No(findings.text + &say::not_verified()))
    } else {
        Ok(Report::Yes(findings.text + &say::verified(typed)))
    }
}

/// The report of `kata author verify` so far.
struct Findings<'a> {
    referee: &'a Referee,
    text: String,
    has_flaws: bool,
}

impl Findings<'_> {
    /// Adds the result of one check to the report, and returns whether the check passed.
    fn add(&mut self, proof: Result<Verified>) -> Result<bool> {
        show_progress("");
        let Referee { book, source, .. } = self.referee;
        let passed = proof.is_ok();
        let lines = match proof {
            Ok(verified) => say::ok(&book.kata, &source.folder(), &verified),
            Err(error) => describe_flaws(error)?,
        };
        // One flaw can fail several checks, and is reported only once.
        if !self.text.contains(&lines) {
            self.text += &lines;
        }
        self.has_flaws |= !passed;
        Ok(passed)
    }
}

/// Turns flaws in the kata into lines of the report. Any other error, such as a missing
/// interpreter, is passed on and stops the command.
fn describe_flaws(error: Error) -> Result<String> {
    if let Error::Flaws { .. } = error { Ok(say::no(&error)) } else { Err(error) }
}
