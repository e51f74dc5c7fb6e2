//! `kata solution`.

use crate::console::{Report, tell};
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::journal_file;
use crate::model::Event;
use crate::referee::rulebook;
use crate::referee::source::Catalogue;
use crate::text::catalogue::compare_solution;

pub fn run(catalogue: &Catalogue) -> Result<Report> {
    let folder = Folder::here()?;
    let book = rulebook(&folder.source(catalogue)?.kata()?, &folder.record.rules)?;
    journal_file::note(&folder, Event::Solution);
    tell(compare_solution(&folder.record));
    Ok(Report::Yes(book.kata.library(&book.rules.solution)))
}
