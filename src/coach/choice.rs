//! The kata and the rules to judge by: those that the flags name, or else the folder's.

use std::path::PathBuf;

use clap::Args;

use super::folder::Folder;
use super::recognise::{has_header_of, recognise};
use super::referee::Referee;
use super::source::Source;
use super::table_file::TableFile;
use super::umpire::Umpire;
use crate::kata::STANDARD;
use crate::report::Stop;

#[derive(Args)]
pub struct Choice {
    /// Judge by this kata: a name, or the path of a kata's folder
    #[arg(long, value_name = "NAME|PATH")]
    pub kata: Option<PathBuf>,
    /// Judge by these rules, whatever twist a practice folder has
    #[arg(long, value_name = "NAME")]
    pub rules: Option<String>,
}

impl Choice {
    /// The kata of `--kata`, if that was given.
    pub fn source(&self) -> Result<Option<Source>, Stop> {
        self.kata.as_deref().map(Source::named).transpose()
    }

    /// The kata of a table, which may lie in a practice folder and yet be for another kata.
    pub fn source_of(&self, file: &TableFile, folder: Option<&Folder>) -> Result<Source, Stop> {
        if let Some(source) = self.source()? {
            return Ok(source);
        }
        let Some(folder) = folder else { return recognise(file) };
        let source = folder.source();
        if file.is_at(&folder.table_path()) || has_header_of(file, &source.kata()?) {
            return Ok(source);
        }
        Ok(recognise(file).unwrap_or(source))
    }

    /// A folder's twist holds only for the folder's own kata.
    pub fn umpire(&self, referee: Referee, folder: Option<&Folder>) -> Result<Umpire, Stop> {
        let record =
            folder.map(|folder| &folder.record).filter(|record| record.kata == referee.kata.name);
        let rules = self.rules.as_ref().or(record.map(|record| &record.rules));
        Umpire::new(referee, rules.map_or(STANDARD, String::as_str))
    }
}
