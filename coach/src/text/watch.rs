//! What `kata watch` says. `screen.rs` lays it out.

use serde_json::{Value, json};

use super::light::{evidence, problem};
use super::next::{answer, on_green, rule_of};
use super::rows::lesson_title;
use super::status;
use super::strip::{sign, strip, word};
use super::style::{Message, counted};
use crate::error::Error;
use crate::model::{
    Addition, Grading, Language, Light, NextStep, Practice, Start, Task, Tests, Verdict,
};

/// The result of one run.
#[derive(Clone, Debug)]
pub struct View {
    pub light: Light,
    /// A few words beside the light.
    pub headline: String,
    pub lesson: String,
    pub message: Message,
    /// The lights so far.
    pub lights: Vec<Light>,
    pub json: Value,
}

const DONE: &str = "you are done with these rules. Press q; `kata twist` lists other rules, and `kata list` other katas.";
pub const PINNED: &str = "Your code did that already, and the new row pins it.\n";

impl View {
    pub fn new(practice: &Practice, tests: &Tests, step: &NextStep) -> Self {
        let rows = counted(practice.table.rows.len(), "row");
        let headline = match step {
            NextStep::CorrectTable(_) => {
                format!("the table has {}", counted(practice.table.wrong_rows().len(), "wrong row"))
            }
            _ if matches!(tests, Tests::RedRows(red) if !red.is_partial) => {
                format!("the code fails {} of {rows}", tests.red_lines().len())
            }
            _ => problem(&practice.record, tests).unwrap_or(format!("the code passes {rows}")),
        };
        let mut json = status::as_json(practice, tests);
        json["light"] = json!(practice.light(tests));
        let lights = practice.journal.lights().filter_map(|entry| entry.light()).collect();
        let (light, lesson) = (practice.light(tests), lesson(practice));
        Self { light, headline, lesson, message: message(practice, tests, step), lights, json }
    }

    /// For a run that could not be made, as when the table is half written.
    pub fn of_error(practice: &Practice, error: &Error) -> Self {
        let mut view = Self::new(practice, &Tests::NotRun, &NextStep::Mend);
        view.message = Message::new(
            format!("{error}\n"),
            "see to that, and save. Any key below tries again too.",
        );
        view.json["problem"] = json!(error.to_string());
        view
    }

    /// For a pipe or a log.
    pub fn as_lines(&self) -> String {
        let (light, headline) =
            (format!("{} {}", sign(self.light), word(self.light).to_uppercase()), &self.headline);
        format!(
            "{light}: {headline}\n{}\n{}{}",
            self.lesson,
            self.message.body,
            strip(&self.lights, 60)
        )
    }
}

fn lesson(practice: &Practice) -> String {
    let (kata, rules) = (&practice.book.kata, &practice.book.rules);
    let (met, all) = (practice.table.due_lesson() - 1, kata.lessons.len());
    match (practice.start(), practice.reached_lesson()) {
        _ if !rules.is_standard() => format!("{}, under {}: {}", kata.name, rules.name, rules.rule),
        (Start::Legacy, _) => format!("{}, from legacy code", kata.name),
        (Start::Lessons, Some(lesson)) if met < all || is_newest(practice, met) => {
            lesson_title(&practice.book, lesson, rule_of(practice, lesson))
        }
        _ => format!(
            "{}: your rows meet {} of {all} lessons",
            kata.name,
            practice.table.lessons_met()
        ),
    }
}

fn is_newest(practice: &Practice, lesson: usize) -> bool {
    practice.table.rows.last().is_some_and(|row| row.ruling.meets(lesson))
}

/// As `kata next` would say it, but with keys for commands.
fn message(practice: &Practice, tests: &Tests, step: &NextStep) -> Message {
    let said = answer(practice, tests, step);
    let body = match step {
        NextStep::GoOn(_) if step.adds_a_row(practice) => on_green(practice),
        NextStep::Mend => evidence(practice, tests),
        _ => said.body,
    };
    let step = match step {
        NextStep::Undo(_) | NextStep::Park(..) => &said.step,
        NextStep::CorrectTable(_) => "correct the table, and save.",
        NextStep::Mend
            if matches!(practice.record.language, Language::Other(_))
                && matches!(tests, Tests::NoBuild(_)) =>
        {
            "write the program or mend it, and save. README.md says what it reads and prints."
        }
        NextStep::Mend if !matches!(tests, Tests::RedRows(_)) => "mend that, and save.",
        NextStep::Mend | NextStep::Pass { .. } => {
            "write the least code that passes, and save. Press h for a hint."
        }
        NextStep::GoOn(_) if step.adds_a_row(practice) => {
            "press n for the next row, when the code is tidy."
        }
        NextStep::GoOn(Task::FindRows) => &format!(
            "your table lets {} through. Add a row that you think is missing, or press g.",
            counted(practice.survivors.len(), "wrong solution")
        ),
        NextStep::GoOn(Task::Check) if practice.journal.is_checked() => DONE,
        NextStep::GoOn(Task::Check) => {
            "your table catches every mistake that the coach knows. Press c to check your code."
        }
        NextStep::GoOn(_) => {
            &format!("add a row for that to {}, and save. Press h for a hint.", practice.table.name)
        }
    };
    Message::new(body, step)
}

/// What to say if `n` is pressed, and adds no row.
pub fn no_new_row(practice: &Practice, step: &NextStep) -> &'static str {
    match step {
        NextStep::GoOn(_) if practice.start() == Start::OwnRows => {
            "No new row: here you write the rows.\n"
        }
        NextStep::GoOn(_) => "No new row: the coach has none left.\n",
        _ => "No new row until all is green.\n",
    }
}

pub fn after_hint(has_more: bool) -> &'static str {
    if has_more { "try it and save, or press h again for more." } else { "try it, and save." }
}

pub fn after_grade(practice: &Practice, grading: &Grading, has_more: bool) -> &'static str {
    match has_more {
        _ if !grading.table.wrong_rows().is_empty() => "correct the wrong rows, and save.",
        _ if grading.is_full() && practice.journal.is_checked() => DONE,
        _ if grading.is_full() => "press c to check your code.",
        true => "add a row that you think is missing, and save. Press g again for a clue.",
        false => "add that row, and save.",
    }
}

pub fn after_check(verdict: &Verdict, grading: &Grading) -> Option<&'static str> {
    match verdict {
        Verdict::Right { .. } if grading.is_full() => Some(DONE),
        Verdict::Right { .. } => {
            Some("your code is ahead of your table. Press g to see what the table lacks.")
        }
        Verdict::Wrong { addition: Addition::Free, .. } => {
            Some("press c again to make that a row, so that you can start from red.")
        }
        Verdict::Wrong { addition: Addition::Known(_) | Addition::Added(_), .. } => {
            Some("make that row pass, and save.")
        }
        _ => None,
    }
}
