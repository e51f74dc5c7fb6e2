//! `kata next`: once the tests pass, invites the learner to refactor, and then adds the next row.

use crate::console::{self, Report};
use crate::error::Result;
use crate::folder::Folder;
use crate::model::{Light, NextStep, RowResults, Task, flaws_of_lessons, next_step};
use crate::open_folder::OpenFolder;
use crate::text::rows::lesson_note;
use crate::text::{next as say, twist};

pub fn run() -> Result<Report> {
    let mut open = OpenFolder::new(Folder::here()?)?;
    run_tests(&mut open)?;
    let mut praise = say::on_green(&open.practice);
    let is_green = open.practice.light() == Light::Green;
    if is_green && next_step(&open.practice).adds_a_row(&open.practice) && console::is_attended() {
        // The learner may run other commands while refactoring, so the lock is released. Any file
        // may have changed by the time they press Enter, so the tests run again.
        open.folder.unlock();
        if !console::confirm(&(praise + say::WAIT)) {
            return Ok(Report::Refused(say::not_ready()));
        }
        run_tests(&mut open)?;
        praise = say::still_green();
    }
    if let Some(added) = add_row(&open)? {
        // Run the tests again, so that the journal and the advice both reflect the new row.
        run_tests(&mut open)?;
        let message = say::after_new_row(&open.practice).after(&added).after(&praise);
        return Ok(Report::Yes(message.to_string()));
    }
    let report = say::without_new_row(&open.practice).to_string();
    Ok(match next_step(&open.practice) {
        NextStep::GoOn(_) | NextStep::Done => Report::Yes(report),
        _ => Report::Refused(report),
    })
}

/// Runs the tests. If they cannot run (say, cargo is missing) and a row expects a wrong answer, the
/// error is dropped, so that the learner hears about the row first.
fn run_tests(open: &mut OpenFolder) -> Result<()> {
    let outcome = open.test_and_follow_up();
    let has_wrong_row = open.practice.tests.rows == RowResults::NotRun
        && !open.practice.table.wrong_rows().is_empty();
    if has_wrong_row { Ok(()) } else { outcome }
}

/// Adds the next row, if the light is green and the learner is not writing their own rows. Returns
/// the message that announces the row.
pub fn add_row(
    OpenFolder { folder, referee, practice, .. }: &OpenFolder,
) -> Result<Option<String>> {
    let step = next_step(practice);
    if !step.adds_a_row(practice) {
        return Ok(None);
    }
    let NextStep::GoOn(task) = &step else { return Ok(None) };
    let (case, note) = match task {
        Task::Lesson(lesson) if !practice.row_of(lesson).covers(lesson.number) => {
            return Err(referee.error(flaws_of_lessons(&practice.lesson_rows)));
        }
        Task::Lesson(lesson) => {
            (&practice.row_of(lesson).case, lesson_note(lesson, say::rule_of(practice, lesson)))
        }
        Task::Twist(counterexample) => (&counterexample.case, twist::note(&practice.book.rules)),
        Task::FindRows | Task::Refactor | Task::Check => return Ok(None),
    };
    let line = folder.table()?.append(referee.kata(), case, &note)?;
    Ok(Some(say::added(practice, task, line, &case.row())))
}
