//! What the stand-in for the kata's function is asked while named tests are graded, and what it
//! answers.

use std::collections::BTreeMap;
use std::rc::Rc;

use rowkata_format::programs::wire::Cells;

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

/// What the stand-in answers during one run of the tests.
#[derive(Clone, Copy)]
pub enum Answers<'a> {
    /// Whatever the learner's own function answers.
    Own,
    Right,
    RightExcept(&'a WrongAnswers),
}

/// A wrong answer for each of some inputs.
pub type WrongAnswers = BTreeMap<String, String>;

/// A function that good tests should fail on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WrongSolution {
    /// The mistake with this index in the rulebook.
    Mistake(usize),
    /// One that is wrong on just the inputs that cover this lesson.
    BeforeLesson(usize),
}

impl Answers<'_> {
    /// The answer to give for an input, or `None` to leave the learner's own.
    pub fn on<'a>(&'a self, ruling: &'a Ruling) -> Option<&'a str> {
        let right = &ruling.case.answer;
        match self {
            Self::Own => None,
            Self::Right => Some(right),
            Self::RightExcept(wrong) => Some(wrong.get(&ruling.case.input).unwrap_or(right)),
        }
    }
}

impl WrongSolution {
    /// Its answer for an input, if that is wrong.
    ///
    /// Where a mistake panics, or gives an error in place of a value, the answer is taken from
    /// `others` instead. A panic or an exception would fail even a test that asserts nothing.
    pub fn wrong_answer<'a>(self, ruling: &'a Ruling, others: &'a [String]) -> Option<&'a str> {
        let right = &ruling.case.answer;
        match self {
            Self::Mistake(index) => match ruling.catches[index].as_ref()? {
                Reply::Answer(wrong) if is_error(right) || !is_error(wrong) => Some(wrong),
                _ => other_than(right, others),
            },
            Self::BeforeLesson(number) if ruling.covers(number) => other_than(right, others),
            Self::BeforeLesson(_) => None,
        }
    }
}

/// The first of `answers` that differs from the right one. It is an error only if all of those are.
fn other_than<'a>(right: &str, answers: &'a [String]) -> Option<&'a str> {
    let others = answers.iter().map(String::as_str).filter(|answer| *answer != right);
    others.min_by_key(|answer| is_error(answer))
}

fn is_error(answer: &str) -> bool {
    Cells::new(answer).is_at_error()
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::Case;
    use crate::model::examples::ruling;

    #[test_case("right", "wrong" => "wrong")]
    #[test_case("right", "\0panics" => "other"; "a panic")]
    #[test_case("right", "error: no" => "other"; "an error in place of a value")]
    #[test_case("error: yes", "error: no" => "error: no"; "an error with another message")]
    fn a_mistake_answers(right: &str, reply: &str) -> String {
        let catches = vec![Some(Reply::from_line(reply))];
        let ruling = Ruling { case: Case::new("1", right), catches, ..ruling("-+") };
        let others = ["error: any", "right", "other"].map(str::to_owned);
        WrongSolution::Mistake(0).wrong_answer(&ruling, &others).unwrap().to_owned()
    }
}
