//! `kata author`: start a kata of one's own, and prove it.

mod proofs;
mod rehearsal;
mod verify;

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::source::Source;
use crate::built_in::TEMPLATE;
use crate::kata::files::Files;
use crate::kata::{is_name, renamed};
use crate::machine::disk;
use crate::report::{Outcome, Report, name, next_step, typed};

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
    pub fn run(self) -> Outcome {
        match self {
            Self::New { dir, from } => new(&dir, from.as_deref()),
            // A folder comes before a built-in of the same name: an author means their own.
            Self::Verify { dir } if dir.is_dir() => verify::verify(Source::Folder(dir)),
            Self::Verify { dir } => verify::verify(Source::named(&dir)?),
        }
    }
}

fn new(dir: &Path, from: Option<&Path>) -> Outcome {
    let mut files: Files = match from {
        Some(from) => Source::named(from)?.kata()?.files,
        None => TEMPLATE.into(),
    };
    let folder_name = dir.file_name().map(|name| name.to_string_lossy().to_lowercase());
    if let Some(name) = folder_name.filter(|name| is_name(name)) {
        files.insert("kata.toml", &renamed(files.text("kata.toml"), &name));
    }
    let files: Vec<(String, String)> =
        files.iter().map(|(path, text)| (path.to_owned(), text.to_owned())).collect();
    disk::fill_folder(dir, &files)?;
    let paths: Vec<&str> =
        files.iter().map(|(path, _)| path.as_str()).filter(|path| !path.contains('/')).collect();
    let step = next_step(format!(
        "edit them, starting with kata.toml, then `kata author verify {}`.",
        typed(dir)
    ));
    Ok(Report::Yes(format!(
        "Made {}, a working kata: {} and lessons/.\n{step}",
        name(dir),
        paths.join(", ")
    )))
}
