//! `kata hint`: each call on the same red row gives away more.

use crate::model::{NextStep, Tests, hint, on_red};
use crate::run::console::Report;
use crate::run::folder::Folder;
use crate::run::session::Session;
use crate::run::source::Catalogue;
use crate::text::error::Result;
use crate::text::hint as say;
use crate::text::light::problem;
use crate::text::next::leap;

pub fn run(catalogue: &Catalogue) -> Result<Report> {
    let mut session = Session::open(Folder::here()?.locked()?, catalogue)?;
    let (red_lines, preface) = red_rows(&session);
    let (practice, hint) = (&session.practice, hint(&session.practice, &red_lines));
    if hint.stages.is_empty() {
        return Ok(Report::Yes(say::nothing_red()));
    }
    let given =
        session.folder.record.count_hint(say::topic(practice, &hint.topic), hint.stages.len());
    session.folder.save()?;
    Ok(Report::Yes(preface + &say::as_text(practice, &hint, given)))
}

/// The lines of the red rows, and anything to say before a hint on them.
fn red_rows(session: &Session) -> (Vec<u64>, String) {
    // With no compiler or no network, there can still be a hint.
    let (tests, practice) = (session.tests().unwrap_or(Tests::NotRun), &session.practice);
    let lines = tests.red_lines();
    match (problem(&tests), practice.table.rows.last()) {
        (None, _) | (_, None) => (lines, String::new()),
        // Code that does not compile has no red rows. The newest is the likeliest.
        (Some(problem), Some(newest)) if lines.is_empty() => {
            (vec![newest.line], say::first_of_all(&problem))
        }
        _ => match on_red(practice, &lines) {
            NextStep::Park(too_big) => (lines, leap(practice, &too_big)),
            _ => (lines, String::new()),
        },
    }
}
