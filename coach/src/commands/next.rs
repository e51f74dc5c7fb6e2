//! `kata next`: on green, a refactoring and then the next row.

use crate::model::{NextStep, Start, Task, Tests, next_step};
use crate::run::console::{self, Report};
use crate::run::folder::Folder;
use crate::run::session::Session;
use crate::run::source::Catalogue;
use crate::text::error::{Error, Result};
use crate::text::light::evidence;
use crate::text::next as say;
use crate::text::rows::lesson_note;
use crate::text::twist;

pub fn run(catalogue: &Catalogue) -> Result<Report> {
    answer(catalogue, false)
}

fn answer(catalogue: &Catalogue, has_waited: bool) -> Result<Report> {
    let mut session = Session::open(Folder::here()?.locked()?, catalogue)?;
    let tests = match session.tests() {
        // A wrong row is told first, whatever is the matter with the machine.
        Err(_) if !session.practice.table.wrong_rows().is_empty() => Tests::NotRun,
        tests => tests?,
    };
    let (practice, evidence) = (&session.practice, evidence(&session.practice, &tests));
    let report = match next_step(practice, &tests) {
        NextStep::CorrectTable(row) => {
            return Ok(Report::Refused(say::correct_table(practice, row)));
        }
        NextStep::Mend => return Ok(Report::Refused(evidence + &say::mend(practice, &tests))),
        NextStep::Pass(row) => Report::Refused(evidence + &say::pass(practice, row)),
        NextStep::Park(leap) => Report::Refused(evidence + &say::park(practice, &leap)),
        NextStep::GoOn(task) if has_waited => {
            Report::Yes(say::still_green() + &go_on(&session, &task)?)
        }
        NextStep::GoOn(Task::Lesson(_))
            if practice.start() == Start::Lessons
                && practice.refactoring().is_some()
                && console::is_attended() =>
        {
            let prompt = say::on_green(practice) + say::WAIT;
            // Other commands may run while the learner refactors, and anything may have changed after.
            drop(session);
            let is_ready = console::confirm(&prompt);
            return if is_ready {
                answer(catalogue, true)
            } else {
                Ok(Report::Refused(say::not_ready()))
            };
        }
        NextStep::GoOn(task) => Report::Yes(say::on_green(practice) + &go_on(&session, &task)?),
    };
    if let Some(row) = practice.table.rows.last().filter(|_| practice.start() == Start::OwnRows) {
        session.folder.record.answered = row.case().input.clone();
        session.folder.save()?;
    }
    Ok(report)
}

/// Adds the task's row, unless the learner is to write it.
fn go_on(Session { folder, referee, practice }: &Session, task: &Task) -> Result<String> {
    let (case, note) = match task {
        _ if practice.start() == Start::OwnRows => return Ok(say::asked(practice, task)),
        Task::FindRows | Task::Check => return Ok(say::asked(practice, task)),
        Task::Lesson(lesson) if !practice.row_of(lesson).meets(lesson.number) => {
            let file = referee.source.file("kata.toml");
            return Err(Error::LessonNotMet { file, lesson: lesson.number });
        }
        Task::Lesson(lesson) => {
            (&practice.row_of(lesson).case, lesson_note(lesson, say::rule_of(practice, lesson)))
        }
        Task::Twist(witness) => (&witness.case, twist::note(&practice.book.rules)),
    };
    // The table is read again, as the learner may have saved it while the tests ran.
    let line = folder.table()?.append(referee.kata(), case, &note)?;
    Ok(say::added(practice, task, line, &case.row()))
}
