//! `kata solution`.

use crate::model::Event;
use crate::run::console::{Report, tell};
use crate::run::folder::Folder;
use crate::run::journal_file;
use crate::run::referee::rulebook;
use crate::run::source::Catalogue;
use crate::text::catalogue::compare_solution;
use crate::text::error::Result;

pub fn run(catalogue: &Catalogue) -> Result<Report> {
    let folder = Folder::here()?;
    let book = rulebook(&folder.source(catalogue)?.kata()?, &folder.record.rules)?;
    journal_file::note(&folder, Event::Solution);
    tell(compare_solution(&folder.record));
    Ok(Report::Yes(book.kata.library(&book.rules.solution)))
}
