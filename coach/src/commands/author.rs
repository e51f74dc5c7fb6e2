//! `kata author`: start a kata of one's own, and prove it.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use rowkata_format::{Files, is_name, renamed};

use crate::model::Proof;
use crate::run::console::{Report, show_progress};
use crate::run::referee::Referee;
use crate::run::source::{Catalogue, Source};
use crate::run::{disk, proofs, rehearsal};
use crate::text::author as say;
use crate::text::error::{Error, Result};

type Prover = fn(&Referee) -> Result<Proof>;

/// Each later group would only repeat the flaws of an earlier one.
const GROUPS: [&[Prover]; 4] = [
    &[proofs::solution],
    &[proofs::listed_inputs],
    &[proofs::lessons, proofs::mistakes, proofs::twists, proofs::legacy],
    &[rehearsal::practice_folder],
];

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
    pub fn run(self, catalogue: &Catalogue) -> Result<Report> {
        match self {
            Self::New { dir, from: None } => new(&dir, catalogue.template.into()),
            Self::New { dir, from: Some(from) } => {
                new(&dir, catalogue.source(&from)?.kata()?.files)
            }
            // A folder comes before a built-in of the same name: an author means their own.
            Self::Verify { dir } if dir.is_dir() => {
                let typed = Path::new(".").join(dir.strip_prefix(".").unwrap_or(&dir));
                verify(Source::Folder(dir), &typed)
            }
            Self::Verify { dir } => verify(catalogue.source(&dir)?, &dir),
        }
    }
}

fn new(dir: &Path, mut files: Files) -> Result<Report> {
    let folder_name = dir.file_name().map(|name| name.to_string_lossy().to_lowercase());
    if let Some(name) = folder_name.filter(|name| is_name(name)) {
        files.insert("kata.toml", &renamed(files.text("kata.toml"), &name));
    }
    let owned: Vec<(String, String)> =
        files.iter().map(|(path, text)| (path.into(), text.into())).collect();
    disk::fill_folder(dir, &owned)?;
    Ok(Report::Yes(say::made(dir, &files)))
}

fn verify(source: Source, typed: &Path) -> Result<Report> {
    let referee = match Referee::new(source) {
        Ok(referee) => referee,
        Err(error) => return Ok(Report::No(as_flaw(error)? + &say::not_verified())),
    };
    let (mut text, mut has_flaws) = (String::new(), false);
    for group in GROUPS {
        for prover in group {
            let proof = prover(&referee);
            show_progress("");
            has_flaws |= matches!(proof, Ok(Proof::Fails(_)) | Err(_));
            text += &match proof {
                Ok(proof) => say::proof(referee.kata(), &referee.source.file(""), &proof),
                Err(error) => as_flaw(error)?,
            };
        }
        if has_flaws {
            return Ok(Report::No(text + &say::not_verified()));
        }
    }
    Ok(Report::Yes(text + &say::verified(typed)))
}

/// Trouble with the machine is no flaw of the kata, and stops the command.
fn as_flaw(error: Error) -> Result<String> {
    if let Error::Machine(_) = error { Err(error) } else { Ok(say::no(&error.to_string())) }
}
