//! `kata hint`: each call on the same red row gives away more.

use crate::console::Report;
use crate::error::Result;
use crate::folder::Folder;
use crate::folder::desk::Desk;
use crate::folder::journal_file;
use crate::model::{Event, Tests, hint, next_step};
use crate::referee::source::Catalogue;
use crate::text::hint as say;
use crate::text::light::evidence;
use crate::text::style::Message;

pub fn run(catalogue: &Catalogue) -> Result<Report> {
    let mut desk = Desk::open(Folder::here()?.locked()?, catalogue)?;
    // With no compiler or no network, there can still be a hint.
    let tests = desk.tests().unwrap_or(Tests::NotRun);
    let is_red_row =
        matches!(tests, Tests::RedRows(_)) && desk.practice.table.wrong_rows().is_empty();
    let red_rows = if is_red_row { evidence(&desk.practice, &tests) } else { String::new() };
    Ok(Report::Yes(give(&mut desk, &tests)?.after(&red_rows).to_string()))
}

/// The next hint, which is counted. The desk's folder has to be locked.
pub fn give(Desk { folder, practice, .. }: &mut Desk, tests: &Tests) -> Result<Message> {
    let hint = hint(practice, tests);
    if hint.stages.is_empty() {
        return Ok(say::nothing_red());
    }
    let given =
        folder.record.count_hint(&say::topic(practice, &hint.topic), hint.input, hint.stages.len());
    folder.save()?;
    journal_file::note(folder, Event::Hint);
    let preface = say::preface(practice, tests, &next_step(practice, tests));
    Ok(say::as_text(practice, &hint, given).after(&preface))
}
