//! `kata hint`: each further hint for the same failing row gives more away.

use crate::console::{Report, print_notice};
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
        // A hint does not need the code to run, so a missing compiler or network is only mentioned.
        Err(error) => print_notice(error),
        Ok(()) => {}
    }
    Ok(Report::Yes(give(&mut open)?.to_string()))
}

/// Gives the next hint and adds it to the journal, so that the one after it can go further.
pub fn give(open: &mut OpenFolder) -> Result<Message> {
    // If no row fails, a named test may. Grading the tests shows which input that test uses, and
    // whether it expects the right answer.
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
