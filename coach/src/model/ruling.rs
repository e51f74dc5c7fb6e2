//! What a case teaches: which lessons it meets, and which mistakes it catches.
//!
//! A case meets a lesson when the checkpoint before gets it wrong, and the lesson's own gets it
//! right. So any row can count as progress, and not only the author's.

use rowkata_format::Mistake;

use super::case::{Case, Reply};

/// Witnesses are looked for among the examples, the lessons' rows, and this many of the inputs.
pub const SEARCHED: usize = 10_000;

/// All that the coach knows of one input.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub case: Case,
    /// The standard rules give another answer.
    pub is_twisted: bool,
    /// Whether the stub, and then each checkpoint, is right by the standard rules.
    pub passes: Vec<bool>,
    /// For each mistake of the rulebook, its reply if that is wrong.
    pub catches: Vec<Option<Reply>>,
}

/// A case that shows a mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct Counterexample {
    pub mistake: Mistake,
    /// The mistake's index in the rulebook.
    pub index: usize,
    pub case: Case,
    pub reply: Reply,
}

impl Ruling {
    pub fn lessons_covered(&self) -> impl Iterator<Item = usize> {
        (1..self.passes.len()).filter(|&lesson| self.covers(lesson))
    }

    pub fn covers(&self, lesson: usize) -> bool {
        !self.passes[lesson - 1] && self.passes[lesson]
    }

    /// Whether it catches the mistake with this index in the rulebook.
    pub fn is_test_for(&self, mistake: usize) -> bool {
        self.catches[mistake].is_some()
    }

    /// The index of each mistake that it catches.
    pub fn caught(&self) -> impl Iterator<Item = usize> {
        (0..self.catches.len()).filter(|&mistake| self.is_test_for(mistake))
    }

    /// How many mistakes it catches that none of the others does.
    pub fn first_catches(&self, others: &[&Self]) -> usize {
        let is_new = |&mistake: &usize| others.iter().all(|other| !other.is_test_for(mistake));
        self.caught().filter(is_new).count()
    }

    /// The index in the rulebook of the first mistake that gives this wrong answer.
    pub fn belief_behind(&self, answer: &str) -> Option<usize> {
        self.catches.iter().position(|reply| reply.as_ref().is_some_and(|it| it.is(answer)))
    }

    /// The lesson to point to while `due` is the next. A case can meet several.
    pub fn lesson(&self, due: usize) -> Option<usize> {
        self.lessons_covered().find(|&lesson| lesson >= due).or(self.lessons_covered().last())
    }
}

/// A mistake's `own` reply, if that is wrong.
///
/// Most mistakes were written for the standard rules. Where such a one gives the `standard` reply,
/// its belief plays no part. It is then taken to give the `right` one under a twist too.
pub fn wrong_reply(mistake: &Mistake, own: &Reply, standard: &Reply, right: &str) -> Option<Reply> {
    let is_belief = mistake.is_of_twist() || own != standard;
    (is_belief && !own.is(right)).then(|| own.clone())
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{rulebook, ruling};

    #[test]
    fn a_row_meets_each_lesson_that_turns_it_from_wrong_to_right() {
        assert_eq!(ruling("-+-++").lessons_covered().collect::<Vec<_>>(), [1, 3]);
    }

    #[test]
    fn a_row_points_to_the_lesson_ahead_before_one_behind() {
        assert_eq!([1, 2, 4].map(|due| ruling("-+-++").lesson(due)), [Some(1), Some(3), Some(3)]);
        assert_eq!(ruling("-----").lesson(1), None);
    }

    #[test_case(1, "old" => false; "its belief plays no part")]
    #[test_case(1, "own" => true; "its belief gives an answer of its own")]
    #[test_case(1, "new" => false; "the twist has made it right")]
    #[test_case(0, "old" => true; "it is about the twist")]
    fn under_a_twist_a_mistake_is_wrong(index: usize, own: &str) -> bool {
        let mistake = &rulebook("sevens").mistakes[index];
        wrong_reply(mistake, &Reply::from_line(own), &Reply::from_line("old"), "new").is_some()
    }
}
