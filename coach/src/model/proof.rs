//! What `author verify` can prove of a kata, and what it can disprove.

use rowkata_format::{Mistake, Solver};

use super::case::{Case, Reply};
use super::next_step::MANY_RULES;
use super::ruling::Ruling;

pub enum Verified {
    /// The solution answers this many inputs.
    Solution(usize),
    /// They work, though these ask too much at once.
    Lessons(Vec<BigLesson>),
    /// So many are wrong somewhere, and the lessons' rows leave so many uncaught.
    Mistakes { count: usize, left: usize },
    /// The twist of this name.
    Twist(String),
    /// This file answers as the solution does.
    AsSolution(String),
    /// The solution passes this many rows in a real practice folder.
    PracticeFolder(usize),
}

#[derive(Debug, PartialEq)]
pub enum VerifyFailure {
    NoInputs,
    InputsVary,
    /// An input in `kata.toml` has too many cells, or too few.
    ExampleWidth(String),
    BadExample {
        input: String,
        why: String,
    },
    /// The referee has ended in this file.
    Stopped {
        place: String,
        last_words: String,
    },
    NoAnswer {
        solver: Solver,
        input: String,
        reply: Reply,
    },
    /// These cells change when they are parsed and printed.
    NoRoundTrip(String),
    /// A solver passes the row of a lesson that comes after it.
    PassesEarly {
        solver: Solver,
        lesson: usize,
        case: Case,
    },
    /// A checkpoint fails the row of its own lesson, or of one before.
    FailsLate {
        solver: Solver,
        lesson: usize,
        case: Case,
    },
    /// A mistake is right on every input that `grade` tries under these rules.
    NeverWrong(Mistake, String),
    Differs {
        path: String,
        input: String,
        reply: Reply,
    },
    /// In a practice folder, a solver does not compile or is not green. The text shows why.
    NotAlone(Solver, String),
}

/// Each lesson's row has to be red on the checkpoint before, and green from its own on.
pub fn flaws_of_lessons(rows: &[Ruling]) -> Vec<VerifyFailure> {
    let mut found = Vec::new();
    for (Ruling { case, passes, .. }, lesson) in rows.iter().zip(1..) {
        if passes[lesson - 1] {
            let solver = if lesson == 1 { Solver::Stub } else { Solver::Lesson(lesson - 1) };
            found.push(VerifyFailure::PassesEarly { solver, lesson, case: case.clone() });
        }
        for solver in (lesson..=rows.len()).filter(|&later| !passes[later]).map(Solver::Lesson) {
            found.push(VerifyFailure::FailsLate { solver, lesson, case: case.clone() });
        }
    }
    found
}

/// A lesson whose row is the first to catch so many mistakes.
#[derive(Debug, PartialEq)]
pub struct BigLesson {
    pub lesson: usize,
    pub mistakes: usize,
}

/// The first row is never too big: a constant passes it, whatever it catches.
pub fn big_lessons(rows: &[Ruling]) -> Vec<BigLesson> {
    let mut big_lessons = Vec::new();
    for (index, row) in rows.iter().enumerate().skip(1) {
        let mistakes = row.first_catches(&rows[..index].iter().collect::<Vec<_>>());
        if mistakes >= MANY_RULES {
            big_lessons.push(BigLesson { lesson: index + 1, mistakes });
        }
    }
    big_lessons
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::ruling;

    #[test_case(["-++", "--+"] => None; "sound")]
    #[test_case(["+++", "--+"] => Some(Solver::Stub); "a green stub")]
    #[test_case(["-++", "-++"] => Some(Solver::Lesson(1)); "a row that is green too soon")]
    #[test_case(["-+-", "--+"] => Some(Solver::Lesson(2)); "a checkpoint that breaks a row")]
    fn the_solver_to_blame_is_named(rows: [&str; 2]) -> Option<Solver> {
        match flaws_of_lessons(&rows.map(ruling)).pop()? {
            VerifyFailure::PassesEarly { solver, .. } | VerifyFailure::FailsLate { solver, .. } => {
                Some(solver)
            }
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_later_row_that_is_first_to_catch_three_mistakes_is_too_big() {
        let catching = |signs: &str| Ruling {
            catches: signs.chars().map(|it| (it == 'x').then(|| Reply::from_line(""))).collect(),
            ..ruling("")
        };
        let rows = ["xxx.....", "xxxxx...", "x....xxx"].map(catching);
        assert_eq!(big_lessons(&rows), [BigLesson { lesson: 3, mistakes: 3 }]);
    }
}
