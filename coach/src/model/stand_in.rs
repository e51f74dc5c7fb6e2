//! What the stand-in for the kata's function is asked while named tests are graded, and what it
//! answers.

use std::rc::Rc;

use super::case::Reply;
use super::ruling::Ruling;

/// One call of the kata's function.
#[derive(Clone)]
pub struct Call {
    /// The name that the running test reports for itself. It may match no known test, as in a
    /// doctest.
    pub caller: String,
    /// The ruling on the input, or the reason why the rules do not allow that input.
    pub ruling: Result<Rc<Ruling>, String>,
    /// The reply of the learner's own function.
    pub own_reply: Reply,
}

impl Call {
    /// The ruling on the input, if the learner's own function gets that wrong.
    pub fn wrongly_answered(&self) -> Option<&Ruling> {
        self.ruling.as_deref().ok().filter(|ruling| !self.own_reply.is(&ruling.case.answer))
    }
}

/// Whose answers the stand-in gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answers {
    Solution,
    /// The answers of the mistake with this index in the rulebook.
    Mistake(usize),
    /// Wrong answers for the inputs that cover this lesson, and right answers for the rest.
    BeforeLesson(usize),
}

impl Answers {
    fn are_wrong_on(self, ruling: &Ruling) -> bool {
        match self {
            Self::Solution => false,
            Self::Mistake(index) => ruling.is_test_for(index),
            Self::BeforeLesson(number) => ruling.covers(number),
        }
    }

    /// The answer that the stand-in gives for this input.
    ///
    /// If it has to be wrong and no mistake supplies it, it is taken from `others`. That includes
    /// an input on which the mistake panics, because a panic would fail even a test that asserts
    /// nothing.
    pub fn on<'a>(self, ruling: &'a Ruling, others: &'a [String]) -> &'a str {
        let right = &ruling.case.answer;
        if let Self::Mistake(index) = self
            && let Some(Reply::Answer(wrong)) = &ruling.catches[index]
        {
            return wrong;
        }
        if !self.are_wrong_on(ruling) {
            return right;
        }
        other_than(right, others)
    }
}

/// The first of `answers` that differs from the right one.
pub fn other_than<'a>(right: &'a str, answers: &'a [String]) -> &'a str {
    answers.iter().find(|answer| *answer != right).map_or(right, String::as_str)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::examples::ruling;

    #[test]
    fn a_mistake_that_panics_gives_some_wrong_answer_instead() {
        let ruling =
            Ruling { catches: vec![Some(Reply::from_line("\0panics")), None], ..ruling("-+") };
        let others = ["right".to_owned(), "other".to_owned()];
        assert_eq!(
            [0, 1].map(|index| Answers::Mistake(index).on(&ruling, &others)),
            ["other", "right"]
        );
    }
}
