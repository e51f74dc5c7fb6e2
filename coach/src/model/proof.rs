//! The results of `kata author verify`: what holds for a kata, and what is wrong with it.

use rowkata_format::{Mistake, Solver};

use super::case::{Case, Reply};
use super::next_step::MANY_RULES;
use super::ruling::Ruling;

/// A check that the kata has passed.
pub enum Verified {
    /// The solution answers this many inputs.
    Solution(usize),
    /// Each lesson's row fails before that lesson's checkpoint, and passes from then on. The
    /// lessons listed here work too, but get a warning for being too big a step.
    Lessons(Vec<BigLesson>),
    /// Each of the `count` mistakes is wrong on some input. The lessons' rows catch all but `left`
    /// of them.
    Mistakes { count: usize, left: usize },
    /// The twist with this name answers every input, and changes some answers.
    Twist(String),
    /// The file at this path gives the same answers as the solution.
    AsSolution(String),
    /// The solution passes this many rows in a real practice folder.
    PracticeFolder(usize),
}

/// A fault in a kata, which its author has to fix.
#[derive(Debug, PartialEq)]
pub enum VerifyFailure {
    NoInputs,
    /// The kata lists different inputs from one run to the next.
    InputsVary,
    /// An input in `kata.toml` has too many cells, or too few.
    ExampleWidth(String),
    BadExample {
        input: String,
        why: String,
    },
    /// The referee stopped while it was running the file `place`. `last_words` says why.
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
    /// The stub or a checkpoint already passes the row of the next lesson.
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
    /// The file at `path` should answer as the solution does, but gives `reply` for `input`.
    Differs {
        path: String,
        input: String,
        reply: Reply,
    },
    /// A solver does not compile in a real practice folder, or fails its tests there. The string is
    /// the output that shows why.
    NotAlone(Solver, String),
}

/// Checks that each lesson's row fails on the previous checkpoint (or the stub), and passes on the
/// lesson's own checkpoint and all later ones.
pub fn flaws_of_lessons(rows: &[Ruling]) -> Vec<VerifyFailure> {
    let mut found = Vec::new();
    for (Ruling { case, passes, .. }, lesson) in rows.iter().zip(1..) {
        if passes[lesson - 1] {
            let solver = if lesson == 1 { Solver::Stub } else { Solver::Lesson(lesson - 1) };
            found.push(VerifyFailure::PassesEarly { solver, lesson, case: case.clone() });
        }
        for (later, &has_passed) in passes.iter().enumerate().skip(lesson) {
            if !has_passed {
                let solver = Solver::Lesson(later);
                found.push(VerifyFailure::FailsLate { solver, lesson, case: case.clone() });
            }
        }
    }
    found
}

/// A lesson that is too big a step, as its row catches many `mistakes` that no earlier row does.
#[derive(Debug, PartialEq)]
pub struct BigLesson {
    pub lesson: usize,
    pub mistakes: usize,
}

/// Finds the lessons that are too big a step. The first lesson never is, because code that returns
/// a constant passes its row, however many mistakes that catches.
pub fn big_lessons(rows: &[Ruling]) -> Vec<BigLesson> {
    let mut big_lessons = Vec::new();
    for (index, row) in rows.iter().enumerate().skip(1) {
        let earlier: Vec<&Ruling> = rows[..index].iter().collect();
        let mistakes = row.first_catches(&earlier);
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
