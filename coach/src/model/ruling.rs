//! Which lessons a case covers, and which mistakes it catches.
//!
//! A case covers a lesson if the previous checkpoint (a lesson's model code) fails it, and the
//! lesson's own checkpoint passes it. So a learner's own row can count as progress, just as the
//! author's does.

use rowkata_format::Mistake;

use super::case::{Case, Reply};

/// How many of a kata's inputs are searched for counterexamples, after its examples and its
/// lessons' rows.
pub const SEARCHED: usize = 10_000;

/// All that the coach knows of one input.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub case: Case,
    /// Whether the answer differs from that of the standard rules, because of a twist.
    pub is_twisted: bool,
    /// Whether each checkpoint gives the standard rules' answer. Index 0 is the stub, and index 1
    /// is lesson 1.
    pub passes: Vec<bool>,
    /// For each mistake of the rulebook, its reply if that is wrong.
    pub catches: Vec<Option<Reply>>,
}

/// A case that a mistake gets wrong, and the mistake's reply.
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
    pub fn mistake_that_answers(&self, answer: &str) -> Option<usize> {
        self.catches.iter().position(|reply| reply.as_ref().is_some_and(|it| it.is(answer)))
    }

    /// Picks one of the lessons that the case covers: the first that is not before `next_lesson`,
    /// or else the last.
    pub fn lesson(&self, next_lesson: usize) -> Option<usize> {
        let ahead = self.lessons_covered().find(|&lesson| lesson >= next_lesson);
        ahead.or(self.lessons_covered().last())
    }
}

/// A mistake's `own` reply, if that counts as wrong.
///
/// Most mistakes were written for the standard rules, and know nothing of a twist. If such a
/// mistake gives the `standard` reply, its false assumption has no effect on this input. It then
/// counts as right, even if the twist has changed the `right` answer.
pub fn wrong_reply(mistake: &Mistake, own: &Reply, standard: &Reply, right: &str) -> Option<Reply> {
    let assumption_matters = mistake.is_of_twist() || own != standard;
    if assumption_matters && !own.is(right) { Some(own.clone()) } else { None }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::{rulebook, ruling};

    #[test]
    fn a_row_covers_each_lesson_that_turns_it_from_wrong_to_right() {
        assert_eq!(ruling("-+-++").lessons_covered().collect::<Vec<_>>(), [1, 3]);
    }

    #[test]
    fn a_row_points_to_the_lesson_ahead_before_one_behind() {
        assert_eq!([1, 2, 4].map(|next| ruling("-+-++").lesson(next)), [Some(1), Some(3), Some(3)]);
        assert_eq!(ruling("-----").lesson(1), None);
    }

    #[test_case(1, "old" => false; "its assumption has no effect")]
    #[test_case(1, "own" => true; "its assumption changes the answer")]
    #[test_case(1, "new" => false; "the twist has made it right")]
    #[test_case(0, "old" => true; "it is about the twist")]
    fn under_a_twist_a_mistake_is_wrong(index: usize, own: &str) -> bool {
        let mistake = &rulebook("sevens").mistakes[index];
        wrong_reply(mistake, &Reply::from_line(own), &Reply::from_line("old"), "new").is_some()
    }
}
