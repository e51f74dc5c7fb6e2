//! `kata twist`: changes the rules partway through a kata.

use std::fs;

use crate::console::Report;
use crate::disk;
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::journal_file;
use crate::model::{Event, Rulebook};
use crate::referee::Referee;
use crate::scaffold::{OTHER_README, README};
use crate::text::twist::{applied, in_readme, list};

/// Applies the twist `name`, or lists the twists. Rows that the twist makes wrong are listed but
/// not rewritten, because the table is the learner's work.
pub fn run(name: Option<String>) -> Result<Report> {
    let folder = Folder::here()?;
    let source = folder.source()?;
    let Some(name) = name else {
        return Ok(Report::Yes(list(&source.kata()?.rules, &folder.settings.rules)));
    };
    let mut folder = folder.locked()?;
    let referee = Referee::new(source)?.under(&name)?;
    let table = folder.table()?.graded(&referee)?;
    folder.settings.rules = name;
    folder.save()?;
    update_readme(&folder, &referee.book)?;
    let entry = journal_file::event_now(&folder, Event::Twist);
    journal_file::add(&folder, &entry.with_table(&table, referee.kata()));
    Ok(Report::Yes(applied(&referee.book, &table)))
}

/// Puts the new rules in the README that `kata new` wrote. A README with another title is the
/// learner's own, and is left alone.
fn update_readme(folder: &Folder, book: &Rulebook) -> Result<()> {
    let title = format!("# The {} ", book.kata.name);
    for path in [README, OTHER_README].map(|name| folder.root.join(name)) {
        let readme = fs::read_to_string(&path).unwrap_or_default();
        let updated = in_readme(&readme, book);
        if readme.starts_with(&title) && updated != readme {
            disk::replace(&path, updated.as_bytes())?;
        }
    }
    Ok(())
}
