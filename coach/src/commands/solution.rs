//! `kata solution`: prints a solution in the folder's language, or in Rust if the kata has none in
//! that language.

use crate::console::{Report, print_notice};
use crate::error::Result;
use crate::folder::{Folder, journal_file};
use crate::model::Event;
use crate::referee::rulebook;
use crate::text::catalogue::compare_solution;

pub fn run() -> Result<Report> {
    let folder = Folder::here()?;
    let book = rulebook(&folder.source()?.kata()?, &folder.settings.rules)?;
    let in_own_language = folder.settings.language.code(&book.kata, &book.rules.solver());
    journal_file::add(&folder, &journal_file::event_now(&folder, Event::Solution));
    print_notice(compare_solution(in_own_language.is_some()));
    Ok(Report::Yes(in_own_language.unwrap_or_else(|| book.kata.library(&book.rules.solution))))
}
