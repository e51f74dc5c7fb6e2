//! What a row teaches. A row meets a lesson when the checkpoint before gets it wrong, and the
//! lesson's own gets it right. Progress, hints and the size of a step all follow from that.

use std::collections::BTreeSet;

use super::referee::Answer;

/// All that the coach knows of one input.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub input: String,
    pub right: String,
    /// The standard rules give another answer.
    pub is_twisted: bool,
    /// Whether the stub, and then each checkpoint, is right by the standard rules.
    pub passes: Vec<bool>,
    /// For each wrong solution, its answer if that is wrong.
    pub slips: Vec<Option<Answer>>,
}

/// How big a step a red row is.
#[derive(Debug, PartialEq)]
pub enum Step {
    /// The lesson that is due takes the code that far.
    Lesson(usize),
    /// Every lesson is met, so any red row is the next step.
    AfterLessons,
    /// It needs this later lesson, or more than any lesson gives.
    Leap(Option<usize>),
}

impl Ruling {
    /// As a table writes it.
    pub fn row(&self) -> String {
        format!("{},{}", self.input, self.right)
    }

    pub fn lessons_met(&self) -> impl Iterator<Item = usize> {
        (1..self.passes.len()).filter(|&lesson| self.meets(lesson))
    }

    pub fn meets(&self, lesson: usize) -> bool {
        !self.passes[lesson - 1] && self.passes[lesson]
    }

    /// The lesson to point to while `due` is the next: a row can meet several.
    pub fn lesson(&self, due: usize) -> Option<usize> {
        self.lessons_met().find(|&lesson| lesson >= due).or(self.lessons_met().last())
    }

    pub fn step(&self, due: usize) -> Step {
        match self.passes.get(due) {
            None => Step::AfterLessons,
            Some(true) => Step::Lesson(due),
            Some(false) => Step::Leap(self.lessons_met().find(|&lesson| lesson > due)),
        }
    }
}

/// The first lesson that none of the rows meets. After the last one, it is one more.
pub fn due_lesson<'a>(rows: impl IntoIterator<Item = &'a Ruling>) -> usize {
    let met: BTreeSet<usize> = rows.into_iter().flat_map(Ruling::lessons_met).collect();
    (1..).take_while(|lesson| met.contains(lesson)).count() + 1
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// From a mark for the stub and each checkpoint: `+` is right and `-` wrong.
    pub fn ruling(marks: &str) -> Ruling {
        Ruling {
            input: marks.to_owned(),
            right: "right".to_owned(),
            is_twisted: false,
            passes: marks.chars().map(|mark| mark == '+').collect(),
            slips: Vec::new(),
        }
    }

    #[test]
    fn a_row_meets_each_lesson_that_turns_it_from_wrong_to_right() {
        assert_eq!(ruling("-+-++").lessons_met().collect::<Vec<_>>(), [1, 3]);
    }

    #[test]
    fn the_lesson_due_is_the_first_that_no_row_meets() {
        assert_eq!(due_lesson([]), 1);
        assert_eq!(due_lesson(&[ruling("---+"), ruling("-+++")]), 2);
        assert_eq!(due_lesson(&[ruling("-+-+"), ruling("--++")]), 4);
    }

    #[test]
    fn a_row_points_to_the_lesson_ahead_before_one_behind() {
        assert_eq!([1, 2, 4].map(|due| ruling("-+-++").lesson(due)), [Some(1), Some(3), Some(3)]);
        assert_eq!(ruling("-----").lesson(1), None);
    }

    #[test]
    fn a_row_is_a_leap_if_the_lesson_due_does_not_pass_it() {
        assert_eq!(ruling("--++").step(2), Step::Lesson(2));
        assert_eq!(ruling("-+++").step(2), Step::Lesson(2));
        assert_eq!(ruling("-+-+").step(2), Step::Leap(Some(3)));
        assert_eq!(ruling("----").step(2), Step::Leap(None));
        assert_eq!(ruling("----").step(4), Step::AfterLessons);
    }
}
