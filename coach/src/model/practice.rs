//! Where a learner stands: all that a decision needs, but for how the tests went.

use rowkata_format::Lesson;
use rowkata_format::programs::wire::quoted;

use super::case::Reply;
use super::graded_table::{GradedTable, Row};
use super::journal::{Entry, Event, Journal, PastRow, Text};
use super::light::{Light, Tests};
use super::record::{Record, Start};
use super::rulebook::Rulebook;
use super::ruling::{Ruling, Witness};

/// An entry of the journal lists at most this many red rows, and as many wrong ones.
const MOST_PAST_ROWS: usize = 12;

pub struct Practice {
    pub book: Rulebook,
    pub record: Record,
    pub table: GradedTable,
    /// The ruling on each lesson's own row.
    pub lesson_rows: Vec<Ruling>,
    /// The mistakes that get through the table. They are looked for only once no lesson is due.
    pub survivors: Vec<Witness>,
    pub journal: Journal,
}

impl Practice {
    pub fn start(&self) -> Start {
        self.record.start
    }

    /// The first lesson that no row meets.
    pub fn due_lesson(&self) -> Option<&Lesson> {
        self.lesson(self.table.due_lesson())
    }

    /// The lesson before that one.
    pub fn reached_lesson(&self) -> Option<&Lesson> {
        self.lesson(self.table.due_lesson() - 1)
    }

    /// Legacy code has no use for lessons.
    pub fn lesson(&self, number: usize) -> Option<&Lesson> {
        self.book.lesson(number).filter(|_| self.start() != Start::Legacy)
    }

    pub fn row_of(&self, lesson: &Lesson) -> &Ruling {
        &self.lesson_rows[lesson.number - 1]
    }

    /// Code that passes a wrong row is wrong, so that is red.
    pub fn light(&self, tests: &Tests) -> Light {
        match tests {
            Tests::NoRows | Tests::NotRun | Tests::NoBuild(_) => Light::Amber,
            Tests::Green { .. } if self.table.wrong_rows().is_empty() => Light::Green,
            _ => Light::Red,
        }
    }

    /// Completes an entry of the journal with the table, and with how the tests went.
    pub fn light_entry(&self, tests: &Tests, mut entry: Entry) -> Entry {
        entry.event = Event::Light(self.light(tests));
        entry.table = self.table_text();
        let wrong = self.table.wrong_rows().into_iter().take(MOST_PAST_ROWS);
        entry.wrong = wrong.map(|row| past_row(row, None)).collect();
        if let Tests::RedRows(red) = tests {
            entry.is_partial = red.is_partial || red.replies.len() > MOST_PAST_ROWS;
            for (line, reply) in red.replies.iter().rev().take(MOST_PAST_ROWS).rev() {
                entry.red.extend(self.table.row_on(*line).map(|row| past_row(row, Some(reply))));
            }
        }
        entry
    }

    /// The table in one spelling, whatever its file's delimiter and encoding.
    fn table_text(&self) -> Text {
        let mut text = self.book.kata.header() + ",note\n";
        for row in &self.table.rows {
            let note = if row.note.is_empty() {
                String::new()
            } else {
                quoted(&row.note.replace('\n', " "))
            };
            text += &format!("{},{},{note}\n", row.case().input, row.expected);
        }
        text.extend(self.table.todos.iter().map(|todo| format!("# TODO: {todo}\n")));
        Text::new(&text)
    }

    /// The refactoring of the lesson that has just been met. The last one's is not repeated for ever.
    pub fn refactoring(&self) -> Option<&str> {
        let (lesson, newest) = (self.reached_lesson()?, self.table.rows.last()?.line);
        let is_new = self.table.due_lesson_without(&[newest]) <= lesson.number
            && self.book.rules.is_standard();
        lesson.refactor.as_deref().filter(|_| is_new || self.due_lesson().is_some())
    }
}

fn past_row(row: &Row, reply: Option<&Reply>) -> PastRow {
    let answer = if let Some(Reply::Answer(answer)) = reply {
        Some(answer.chars().take(200).collect())
    } else {
        None
    };
    PastRow { input: row.case().input.clone(), expected: row.expected.clone(), answer }
}
