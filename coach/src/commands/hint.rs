//! `kata hint`: each call on the same red row gives away more.

use crate::console::{Report, tell};
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::journal_file::{self, event_now};
use crate::model::{Entry, Event, RowResults, hint};
use crate::open_folder::OpenFolder;
use crate::text::hint as say;
use crate::text::style::Message;

pub fn run() -> Result<Report> {
    let mut open = OpenFolder::new(Folder::here()?)?;
    match open.test() {
        Err(error) if open.practice.tests.rows == RowResults::Unread => return Err(error),
        // With no compiler or no network, there can still be a hint.
        Err(error) => tell(error),
        Ok(()) => {}
    }
    Ok(Report::Yes(give(&mut open)?.to_string()))
}

/// The next hint, which the journal counts.
pub fn give(open: &mut OpenFolder) -> Result<Message> {
    // That tells which input a failing test is about, and whether the test is right.
    if open.practice.tests.red_rows().is_empty() {
        open.grade_tests()?;
    }
    let OpenFolder { folder, practice, .. } = open;
    let hint = hint(practice);
    if hint.stages.is_empty() {
        return Ok(say::nothing_red(practice));
    }
    journal_file::add(folder, &Entry { subject: hint.subject(), ..event_now(folder, Event::Hint) });
    Ok(say::as_text(practice, &hint, hint.depth(practice)))
}
