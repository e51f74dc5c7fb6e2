//! `kata hint`: each call on the same red row gives away more.

use crate::console::{Report, tell};
use crate::error::Result;
use crate::folder::desk::Desk;
use crate::folder::{Folder, journal_file};
use crate::model::{Event, Rows, hint};
use crate::text::hint as say;
use crate::text::style::Message;

pub fn run() -> Result<Report> {
    let mut desk = Desk::open(Folder::here()?)?;
    match desk.look() {
        Err(error) if desk.practice.tests.rows == Rows::Unread => return Err(error),
        // With no compiler or no network, there can still be a hint.
        Err(error) => tell(error),
        Ok(()) => {}
    }
    Ok(Report::Yes(give(&desk).to_string()))
}

/// The next hint, which the journal counts.
pub fn give(Desk { folder, practice, .. }: &Desk) -> Message {
    let hint = hint(practice);
    if hint.stages.is_empty() {
        return say::nothing_red(practice);
    }
    journal_file::note(folder, Event::Hint, hint.subject(), None);
    say::as_text(practice, &hint, hint.depth(practice))
}
