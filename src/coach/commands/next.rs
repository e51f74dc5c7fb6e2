//! `kata next`: on green, a refactoring and then the next row.

use std::io::{self, IsTerminal};

use super::own_rows;
use crate::coach::folder::{Folder, Start};
use crate::coach::practice::Practice;
use crate::coach::template::lesson_note;

use crate::kata::Lesson;
use crate::machine::test_run::Tests;
use crate::report::{Outcome, Report, Stop, green, next_step, print, red};

pub fn next() -> Outcome {
    let practice = Practice::open(Folder::here()?.locked()?)?;
    if practice.start() == Start::OwnRows {
        return own_rows::next(practice);
    }
    if practice.sheet.examples.is_empty() {
        return go_on(&practice, String::new());
    }
    insist_on_green(&practice)?;
    let praise = on_green(&practice);

    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    if !(refactoring(&practice).is_some() && is_watched && practice.due_lesson().is_some()) {
        return go_on(&practice, praise);
    }
    // Other commands may run while the learner refactors, and anything may have changed after.
    drop(practice);
    wait_for_enter(&praise)?;
    let practice = Practice::open(Folder::here()?.locked()?)?;
    insist_on_green(&practice)?;
    go_on(&practice, format!("{}\n", green("Still green.")))
}

fn insist_on_green(practice: &Practice) -> Result<(), Stop> {
    let no = red(if practice.due_lesson().is_some() { "No new row:" } else { "Not green:" });
    let refusal = |output: &str, summary: &str, step: &str| {
        Stop::Refused(format!("{output}{no} {summary}.\n{}", next_step(step)))
    };
    if !practice.sheet.wrong_rows().is_empty() {
        let summary = format!("the table is wrong under the {} rules", practice.umpire.rules.name);
        let step = "correct the table first, then run `cargo test`.";
        return Err(refusal(&practice.sheet.complaints(), &summary, step));
    }
    match practice.tests()? {
        Tests::Green { .. } => Ok(()),
        Tests::Red { summary, output, .. } => {
            Err(refusal(&output, &summary, "make `cargo test` pass; `kata hint` helps."))
        }
    }
}

/// The refactoring of the lesson that has just been met. The last one's is not repeated for ever.
fn refactoring(practice: &Practice) -> Option<&str> {
    let (lesson, sheet) = (practice.reached_lesson()?, &practice.sheet);
    let newest = sheet.examples.last()?.line;
    let is_new = sheet.due_lesson_without(|line| line == newest) <= lesson.number
        && practice.umpire.rules.is_standard();
    lesson.refactor.as_deref().filter(|_| is_new || practice.due_lesson().is_some())
}

/// The verdict, and what to tidy before going on.
pub fn on_green(practice: &Practice) -> String {
    let advice = match refactoring(practice) {
        _ if practice.start() == Start::Legacy => String::new(),
        Some(refactor) => format!(" Refactor while it is: {refactor}"),
        None => {
            " Before you go on: is there a name to improve, or a repetition to remove?".to_owned()
        }
    };
    format!("{}{advice}\n", green("Green."))
}

fn wait_for_enter(praise: &str) -> Result<(), Stop> {
    let prompt =
        "Press Enter for the next row. Ctrl-C stops here, and `kata hint` then shows one way.";
    let typed = print(&format!("{praise}{prompt}"))
        .and_then(|()| io::stdin().read_line(&mut String::new()));
    match typed {
        Ok(1..) => Ok(()),
        _ => Err(Stop::Refused(format!(
            "No new row.\n{}",
            next_step("`kata next`, when you are ready.")
        ))),
    }
}

fn go_on(practice: &Practice, text: String) -> Outcome {
    let rest = if let Some(lesson) = practice.due_lesson() {
        add_lesson(practice, lesson)?
    } else if let Some(witness) = practice.row_for_twist()? {
        let rules = &practice.umpire.rules;
        let row = practice.table.append(
            practice.kata(),
            &witness.row(),
            &format!("{}: {}", rules.name, rules.rule),
        )?;
        format!("A row for the twist: {}\n  {row}\n{}", rules.rule, make_it_pass())
    } else {
        let ending =
            if practice.start() == Start::Legacy { "" } else { "That was the last lesson.\n" };
        format!("{ending}{}", next_step(practice.step_after_lessons()?))
    };
    Ok(Report::Yes(text + &rest))
}

fn add_lesson(practice: &Practice, lesson: &Lesson) -> Result<String, Stop> {
    let (kata, number) = (practice.kata(), lesson.number);
    let ruling = practice.umpire.lesson_rows()?.swap_remove(number - 1);
    if !ruling.meets(number) {
        let file = practice.umpire.referee.source.file("kata.toml");
        return Err(Stop::bad(format!(
            "{file}: the row of lesson {number} does not meet it; `kata author verify` says more"
        )));
    }
    let rule = if ruling.is_twisted { &practice.umpire.rules.rule } else { &lesson.rule };
    let row = practice.table.append(kata, &ruling.row(), &lesson_note(number, rule))?;
    Ok(format!("Lesson {number} of {}: {rule}\n  {row}\n{}", kata.lessons.len(), make_it_pass()))
}

fn make_it_pass() -> String {
    next_step(
        "run `cargo test`, and write the least code that passes; if it does already, `kata next`.",
    )
}
