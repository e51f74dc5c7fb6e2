//! `kata hint`: each call on the same red row gives away more.

use crate::model::{Event, Tests, hint, next_step};
use crate::run::console::Report;
use crate::run::folder::Folder;
use crate::run::journal_file;
use crate::run::session::Session;
use crate::run::source::Catalogue;
use crate::text::error::Result;
use crate::text::hint as say;
use crate::text::light::evidence;
use crate::text::style::Message;

pub fn run(catalogue: &Catalogue) -> Result<Report> {
    let mut session = Session::open(Folder::here()?.locked()?, catalogue)?;
    // With no compiler or no network, there can still be a hint.
    let tests = session.tests().unwrap_or(Tests::NotRun);
    let is_red_row =
        matches!(tests, Tests::RedRows(_)) && session.practice.table.wrong_rows().is_empty();
    let red_rows = if is_red_row { evidence(&session.practice, &tests) } else { String::new() };
    Ok(Report::Yes(give(&mut session, &tests)?.after(&red_rows).to_string()))
}

/// The next hint, which is counted. The session's folder has to be locked.
pub fn give(Session { folder, practice, .. }: &mut Session, tests: &Tests) -> Result<Message> {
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
