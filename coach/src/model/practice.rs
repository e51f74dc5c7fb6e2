//! Where a learner stands: all that a decision needs, but for how the tests went.

use rowkata_format::Lesson;

use super::graded_table::GradedTable;
use super::record::{Record, Start};
use super::rulebook::Rulebook;
use super::ruling::{Ruling, Witness};

pub struct Practice {
    pub book: Rulebook,
    pub record: Record,
    pub table: GradedTable,
    /// The ruling on each lesson's own row.
    pub lesson_rows: Vec<Ruling>,
    /// The mistakes that get through the table. They are looked for only once no lesson is due.
    pub survivors: Vec<Witness>,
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

    /// The refactoring of the lesson that has just been met. The last one's is not repeated for ever.
    pub fn refactoring(&self) -> Option<&str> {
        let (lesson, newest) = (self.reached_lesson()?, self.table.rows.last()?.line);
        let is_new = self.table.due_lesson_without(&[newest]) <= lesson.number
            && self.book.rules.is_standard();
        lesson.refactor.as_deref().filter(|_| is_new || self.due_lesson().is_some())
    }
}
