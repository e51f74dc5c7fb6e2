//! What `kata watch` says. `screen.rs` lays it out.

use serde_json::{Value, json};

use super::light::headline;
use super::next::{on_green, report, rule_of};
use super::rows::lesson_title;
use super::status;
use super::strip::{sign, strip, word};
use super::style::Message;
use crate::error::Error;
use crate::model::{Light, NextStep, Practice, Start, next_step};

/// The result of one run.
#[derive(Clone, Debug, PartialEq)]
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

impl View {
    pub fn new(practice: &Practice) -> Self {
        Self {
            light: practice.light(),
            headline: headline(practice),
            lesson: lesson(practice),
            message: report(practice),
            lights: practice.journal.lights().filter_map(|entry| entry.light()).collect(),
            json: status::as_json(practice),
        }
    }

    /// For the light that comes before some slow work, whose result decides what is next.
    pub fn interim(practice: &Practice) -> Self {
        let next = match practice.needs_test_grading() {
            true => "wait a moment, or go on editing. The coach is grading your tests.",
            false => "wait a moment, or go on editing. The coach is checking your code again.",
        };
        Self { message: Message::new(on_green(practice), next), ..Self::new(practice) }
    }

    /// Shows an error in place of the advice, as when the table is half written.
    pub fn with_error(mut self, error: &Error) -> Self {
        self.message = Message::new(
            format!("{error}\n"),
            "fix that, and save. Any key below tries again too.",
        );
        self.json["problem"] = json!(error.to_string());
        self
    }

    /// For a pipe or a log.
    pub fn as_lines(&self) -> String {
        let light = format!("{} {}", sign(self.light), word(self.light).to_uppercase());
        let headline = &self.headline;
        format!(
            "{light}: {headline}\n{}\n{}{}",
            self.lesson,
            self.message.body,
            strip(&self.lights, 60)
        )
    }
}

fn lesson(practice: &Practice) -> String {
    let kata = &practice.book.kata;
    let rules = &practice.book.rules;
    let covered = practice.table.next_lesson() - 1;
    let all = kata.lessons.len();
    match (practice.start(), practice.reached_lesson()) {
        _ if !rules.is_standard() => format!("{}, under {}: {}", kata.name, rules.name, rules.rule),
        _ if next_step(practice) == NextStep::Done => format!("{}: done", kata.name),
        (Start::Legacy, _) => format!("{}, from legacy code", kata.name),
        (Start::Lessons, Some(lesson)) if covered < all || is_newest(practice, covered) => {
            lesson_title(&practice.book, lesson, rule_of(practice, lesson))
        }
        _ => format!(
            "{}: your tests cover {} of {all} lessons",
            kata.name,
            practice.table.covered_lessons().len()
        ),
    }
}

/// Whether the table's last row covers the lesson.
fn is_newest(practice: &Practice, lesson: usize) -> bool {
    practice.table.rows.last().is_some_and(|row| row.ruling.covers(lesson))
}
