//! Which known mistake a learner's code has made, judged by its answers.

use rowkata_format::Mistake;

use super::case::Reply;
use super::practice::Practice;
use super::ruling::Ruling;
use super::step::StepKind;

/// The mistakes that behave like the learner's code: they give the same wrong answers, and pass
/// every row that it passes. A panic matches no mistake, as any unfinished code may panic.
pub fn matching_mistakes(practice: &Practice) -> Vec<&Mistake> {
    if practice.change() == Some(StepKind::VaryingAnswer) {
        return Vec::new();
    }
    let wrong_replies = practice.wrong_replies();
    let matches = |index: usize| {
        let is_same = |(ruling, reply): &(&Ruling, &Reply)| {
            matches!(reply, Reply::Answer(_)) && ruling.catches[index].as_ref() == Some(reply)
        };
        !wrong_replies.is_empty()
            && wrong_replies.iter().all(is_same)
            && practice.passed_rows().all(|row| !row.ruling.is_test_for(index))
    };
    let mistakes = practice.book.mistakes.iter().enumerate();
    mistakes.filter(|&(index, _)| matches(index)).map(|(_, mistake)| mistake).collect()
}

/// A mistake that this input catches and no passing row does. It shows what the input is about.
pub fn tested_mistake<'a>(practice: &'a Practice, ruling: &Ruling) -> Option<&'a Mistake> {
    let is_new_catch = |&index: &usize| {
        ruling.is_test_for(index)
            && practice.passed_rows().all(|row| !row.ruling.is_test_for(index))
    };
    (0..ruling.catches.len()).find(is_new_catch).map(|index| &practice.book.mistakes[index])
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::Start;
    use crate::model::examples::practice;

    /// The code passes the first row, and answers `other` on the second.
    #[test_case(["", "other"] => 1; "it gives the same answer")]
    #[test_case(["", "third"] => 0; "it gives another wrong answer")]
    #[test_case(["other", "other"] => 0; "it fails a row that the code passes")]
    fn a_mistake_matches(replies: [&str; 2]) -> usize {
        let mut practice = practice(Start::Lessons, &["-+++", "----"]).after_run(&[3]);
        for (row, reply) in practice.table.rows.iter_mut().zip(replies) {
            row.ruling.catches[0] = (!reply.is_empty()).then(|| Reply::from_line(reply));
        }
        matching_mistakes(&practice).len()
    }
}
