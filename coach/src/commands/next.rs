//! `kata next`: on green, a refactoring and then the next row.

use crate::console::{self, Report};
use crate::error::Result;
use crate::folder::Folder;
use crate::model::{Light, NextStep, RowResults, Task, flaws_of_lessons, next_step};
use crate::open_folder::OpenFolder;
use crate::text::rows::lesson_note;
use crate::text::{next as say, twist};

pub fn run() -> Result<Report> {
    let mut open = OpenFolder::new(Folder::here()?)?;
    look(&mut open)?;
    let mut praise = say::on_green(&open.practice);
    let is_green = open.practice.light() == Light::Green;
    if is_green && next_step(&open.practice).adds_a_row(&open.practice) && console::is_attended() {
        // Other commands may run while the learner refactors, and anything may have changed after.
        open.folder.unlock();
        if !console::confirm(&(praise + say::WAIT)) {
            return Ok(Report::Refused(say::not_ready()));
        }
        look(&mut open)?;
        praise = say::still_green();
    }
    if let Some(added) = add_row(&open)? {
        // So the journal has the new row's light, and the advice fits it.
        look(&mut open)?;
        let message = say::after_new_row(&open.practice).after(&added).after(&praise);
        return Ok(Report::Yes(message.to_string()));
    }
    let report = say::without_new_row(&open.practice).to_string();
    Ok(match next_step(&open.practice) {
        NextStep::GoOn(_) | NextStep::Done => Report::Yes(report),
        _ => Report::Refused(report),
    })
}

/// A wrong row is told first, whatever is the matter with the machine.
fn look(open: &mut OpenFolder) -> Result<()> {
    let outcome = open.test_and_follow_up();
    let is_wrong = open.practice.tests.rows == RowResults::NotRun
        && !open.practice.table.wrong_rows().is_empty();
    if is_wrong { Ok(()) } else { outcome }
}

/// Adds the next row, if the light is green and the rows are the coach's to write. Returns what to say of it.
pub fn add_row(
    OpenFolder { folder, referee, practice, .. }: &OpenFolder,
) -> Result<Option<String>> {
    let step = next_step(practice);
    let (true, NextStep::GoOn(task)) = (step.adds_a_row(practice), &step) else { return Ok(None) };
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
