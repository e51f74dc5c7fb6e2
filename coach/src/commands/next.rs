//! `kata next`: on green, a refactoring and then the next row.

use crate::console::{self, Report};
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::folder::desk::Desk;
use crate::model::{NextStep, Start, Task, Tests, next_step};
use crate::referee::source::Catalogue;
use crate::text::rows::lesson_note;
use crate::text::style::Message;
use crate::text::{next as say, twist};

pub fn run(catalogue: &Catalogue) -> Result<Report> {
    let (mut desk, mut tests) = look(catalogue)?;
    let mut praise = say::on_green(&desk.practice);
    let step = next_step(&desk.practice, &tests);
    if step.adds_a_row(&desk.practice) && tests != Tests::NoRows && console::is_attended() {
        // Other commands may run while the learner refactors, and anything may have changed after.
        drop(desk);
        if !console::confirm(&(praise + say::WAIT)) {
            return Ok(Report::Refused(say::not_ready()));
        }
        (desk, tests) = look(catalogue)?;
        praise = say::still_green();
    }
    let (practice, step) = (&desk.practice, next_step(&desk.practice, &tests));
    let report = match (add_row(&desk, &tests, &step)?, &step) {
        (Some(added), _) => Report::Yes(added.after(&praise).to_string()),
        (None, NextStep::GoOn(_)) => Report::Yes(say::answer(practice, &tests, &step).to_string()),
        (None, _) => Report::Refused(say::answer(practice, &tests, &step).to_string()),
    };
    mark_answered(&mut desk, &tests)?;
    Ok(report)
}

fn look(catalogue: &Catalogue) -> Result<(Desk, Tests)> {
    let mut desk = Desk::open(Folder::here()?.locked()?, catalogue)?;
    match desk.tests() {
        // A wrong row is told first, whatever is the matter with the machine.
        Err(_) if !desk.practice.table.wrong_rows().is_empty() => Ok((desk, Tests::NotRun)),
        tests => Ok((desk, tests?)),
    }
}

/// Adds the next row, if the light is green and the rows are the coach's to write.
pub fn add_row(
    Desk { folder, referee, practice, .. }: &Desk,
    tests: &Tests,
    step: &NextStep,
) -> Result<Option<Message>> {
    let (true, NextStep::GoOn(task)) = (step.adds_a_row(practice), step) else { return Ok(None) };
    let (case, note) = match task {
        Task::Lesson(lesson) if !practice.row_of(lesson).meets(lesson.number) => {
            let file = referee.source.file("kata.toml");
            return Err(Error::LessonNotMet { file, lesson: lesson.number });
        }
        Task::Lesson(lesson) => {
            (&practice.row_of(lesson).case, lesson_note(lesson, say::rule_of(practice, lesson)))
        }
        Task::Twist(witness) => (&witness.case, twist::note(&practice.book.rules)),
        Task::FindRows | Task::Check => return Ok(None),
    };
    // The table is read again, as the learner may have saved it while the tests ran.
    let line = folder.table()?.append(referee.kata(), case, &note)?;
    Ok(Some(say::added(practice, tests, task, line, &case.row())))
}

/// Notes that the newest row of one's own has had its answer. The folder has to be locked.
pub fn mark_answered(Desk { folder, practice, .. }: &mut Desk, tests: &Tests) -> Result<()> {
    let is_answered =
        !matches!(next_step(practice, tests), NextStep::CorrectTable(_) | NextStep::Mend);
    match practice.table.rows.last() {
        Some(row)
            if is_answered
                && practice.start() == Start::OwnRows
                && row.case().input != folder.record.answered =>
        {
            folder.record.answered = row.case().input.clone();
            folder.save()
        }
        _ => Ok(()),
    }
}
