//! `kata author`: start a kata of one's own, and prove it.

use std::convert::identity;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use rowkata_format::{Files, Kata, is_name, renamed};

use crate::cargo::workspace;
use crate::console::{Report, show_progress};
use crate::disk;
use crate::error::{Error, Result};
use crate::model::{KITS, Proof};
use crate::referee::Referee;
use crate::referee::proofs;
use crate::referee::rehearsal;
use crate::referee::source::{Catalogue, Source};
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
    pub fn run(self, catalogue: &Catalogue) -> Result<Report> {
        match self {
            Self::New { dir, from: None } => new(&dir, templates::in_folder("kata")),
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
    disk::refuse_unless_empty(dir)?;
    disk::add_files(dir, &owned)?;
    workspace::warn_if_broken(dir);
    Ok(Report::Yes(say::made(dir, &files)))
}

fn verify(source: Source, typed: &Path) -> Result<Report> {
    let mut findings = Findings::default();
    if let Err(error) = prove_all(source, &mut findings) {
        findings.add_error(error)?;
    }
    let text = findings.lines.concat();
    Ok(match findings.has_flaws {
        true => Report::No(text + &say::not_verified()),
        false => Report::Yes(text + &say::verified(typed)),
    })
}

/// A proof is left out only if it rests on one that has failed.
fn prove_all(source: Source, findings: &mut Findings) -> Result<()> {
    let flaws = Kata::read(&source.files()?).map_or_else(identity, |kata| kata.other_functions());
    if !flaws.is_empty() {
        return flaws.into_iter().try_for_each(|flaw| findings.add_error(source.error(flaw)));
    }
    let referee = &Referee::new(source)?;
    let answers_all = findings.add(referee, proofs::solution(referee))?;
    findings.add(referee, proofs::lessons(referee))?;
    findings.add(referee, proofs::small_steps(referee))?;
    if !answers_all {
        return Ok(());
    }
    findings.add(referee, proofs::no_hang(referee))?;
    let has_witnesses = findings.add(referee, proofs::mistakes(referee))?;
    for twist in &referee.kata().rules[1..] {
        findings.add(referee, proofs::twist(&referee.under(&twist.name)?))?;
    }
    findings.add(referee, proofs::legacy(referee))?;
    for kit in KITS.iter() {
        findings.add(referee, rehearsal::translations(referee, kit))?;
    }
    if has_witnesses {
        findings.add(referee, rehearsal::practice_folder(referee))?;
    }
    Ok(())
}

#[derive(Default)]
struct Findings {
    lines: Vec<String>,
    has_flaws: bool,
}

impl Findings {
    /// Returns whether the proof stands.
    fn add(&mut self, referee: &Referee, proof: Result<Proof>) -> Result<bool> {
        show_progress("");
        let proof = match proof {
            Ok(proof) => proof,
            Err(error) => return self.add_error(error).map(|()| false),
        };
        let stands = !matches!(proof, Proof::Fails(_));
        self.has_flaws |= !stands;
        self.add_line(say::proof(referee.kata(), &referee.source.file(""), &proof));
        Ok(stands)
    }

    /// Trouble with the machine is no flaw of the kata, and stops the command.
    fn add_error(&mut self, error: Error) -> Result<()> {
        if let Error::Machine(_) = error {
            return Err(error);
        }
        self.has_flaws = true;
        self.add_line(say::no(&error.to_string()));
        Ok(())
    }

    /// One flaw can stop several proofs.
    fn add_line(&mut self, line: String) {
        if !self.lines.contains(&line) {
            self.lines.push(line);
        }
    }
}
