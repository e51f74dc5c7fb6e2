//! `kata grade`: which wrong solutions would a table let through?

use std::path::PathBuf;

use clap::Args;

use super::Format;
use super::choice::Choice;
use crate::commands::recognise::has_header_of;
use crate::console::Report;
use crate::error::{Error, Result};
use crate::folder::table_file::TableFile;
use crate::folder::{Folder, journal_file};
use crate::model::{Event, Grading};
use crate::text::grade::{Reveal, WRITE_CODE, as_json, as_text};
use crate::text::next::SEE_STATUS;
use crate::text::style::name;

#[derive(Args)]
pub struct Grade {
    /// A table of any kata; without it, the practice folder's
    file: Option<PathBuf>,
    /// Say more than the count about one mistake
    #[arg(long, value_name = "WHAT")]
    reveal: Option<Reveal>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    format: Format,
}

impl Grade {
    pub fn run(self) -> Result<Report> {
        let (file, folder) = self.table()?;
        let referee = self.choice.referee_for(&file, folder.as_ref())?;
        let is_named = self.choice.kata.is_some() || folder.is_some();
        let table = match file.graded(&referee) {
            Ok(table) if table.rows.is_empty() => {
                Err(file.error(rowkata_table::Fault::NoRows.into()))
            }
            Err(error) if !is_named && !has_header_of(&file, referee.kata()) => {
                Err(Error::ReadAs { kata: referee.kata().name.clone(), error: error.into() })
            }
            graded => graded,
        };
        let grading = Grading::new(table?, referee.witnesses()?);
        if let (Some(folder), None, Choice { kata: None, rules: None }) =
            (&folder, &self.file, &self.choice)
            && !grading.table.wrong_rows().is_empty()
        {
            let entry = journal_file::event_now(folder, Event::Grade);
            journal_file::add(folder, &entry.with_table(&grading.table, referee.kata()));
        }
        let next = if folder.is_some() { SEE_STATUS } else { WRITE_CODE };
        let text = match self.format.json {
            true => as_json(&referee.book, &grading, self.reveal).to_string(),
            false => as_text(&referee.book, &grading, self.reveal, next).to_string(),
        };
        Ok(Report::new(grading.is_full(), text))
    }

    fn table(&self) -> Result<(TableFile, Option<Folder>)> {
        if let Some(path) = &self.file {
            return Ok((TableFile::open(path, name(path))?, Folder::around(path)?));
        }
        let folder =
            Folder::around_here()?.ok_or(Error::NoPracticeFolder(Some("kata grade FILE.csv")))?;
        Ok((folder.table()?, Some(folder)))
    }
}
