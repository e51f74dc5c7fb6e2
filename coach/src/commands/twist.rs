//! `kata twist`: the rules change in mid-kata.

use crate::console::Report;
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::journal_file;
use crate::model::Event;
use crate::referee::Referee;
use crate::text::twist::{applied, list};

/// The rows are the learner's, so they are listed and not rewritten.
pub fn run(name: Option<String>) -> Result<Report> {
    let folder = Folder::here()?;
    let source = folder.source()?;
    let Some(name) = name else {
        return Ok(Report::Yes(list(&source.kata()?.rules, &folder.record.rules)));
    };
    let (mut folder, referee) = (folder.locked()?, Referee::new(source)?.under(&name)?);
    let table = folder.table()?.graded(&referee)?;
    folder.record.rules = name;
    folder.save()?;
    let entry = journal_file::event_now(&folder, Event::Twist);
    journal_file::add(&folder, &entry.with_table(&table, referee.kata()));
    Ok(Report::Yes(applied(&referee.book, &table)))
}
