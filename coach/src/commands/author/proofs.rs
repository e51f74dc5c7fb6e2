//! The checks of `kata author verify` that run the kata's own code. Each returns what it has
//! verified, or an error that lists the flaws.

use rowkata_format::Solver;

use crate::console::show_progress;
use crate::error::Result;
use crate::model::{Reply, Verified, VerifyFailure, big_lessons, flaws_of_lessons};
use crate::referee::{ParsedCells, Referee};
use crate::text::notice;

/// Checks that the solution answers every input, and that the first inputs and their answers are
/// unchanged after being written in a table and parsed again.
///
/// Getting the rulings also runs every checkpoint and mistake on those inputs, as happens for a
/// learner's own row. That shows that none of them hangs.
pub fn solution(referee: &Referee) -> Result<Verified> {
    let count = answer_all(referee)?;
    let cases = referee.rulings(&referee.first_inputs()?)?.into_iter().map(|ruling| ruling.case);
    let (inputs, answers): (Vec<_>, Vec<_>) = cases.map(|case| (case.input, case.answer)).unzip();
    let mut found = Vec::from_iter(first_changed(&inputs, referee.read_inputs(&inputs)?));
    found.extend(first_changed(&answers, referee.read_answers(&answers)?));
    referee.refuse(found)?;
    Ok(Verified::Solution(count))
}

/// Finds the first line that does not parse back to itself.
fn first_changed(lines: &[String], readings: Vec<ParsedCells>) -> Option<VerifyFailure> {
    let changed = lines.iter().zip(readings).find(|(line, read)| read.as_ref().ok() != Some(line));
    changed.map(|(line, _)| VerifyFailure::NoRoundTrip(line.clone()))
}

/// Runs the solution on every input, and returns how many there are.
fn answer_all(referee: &Referee) -> Result<usize> {
    let mut batches = referee.batches(referee.book.rules.solver())?;
    while batches.next_batch()?.is_some() {
        show_progress(&notice::verifying(&referee.book.rules.name, batches.count));
    }
    Ok(batches.count)
}

/// Checks each lesson's row against the lessons' model code.
pub fn lessons(referee: &Referee) -> Result<Verified> {
    let rows = referee.lesson_rows()?;
    referee.refuse(flaws_of_lessons(&rows))?;
    Ok(Verified::Lessons(big_lessons(&rows)))
}

/// Checks that each mistake is wrong for some input, and counts the mistakes that no lesson's row
/// catches.
pub fn mistakes(referee: &Referee) -> Result<Verified> {
    let counterexamples = referee.counterexamples()?;
    let rows = referee.lesson_rows()?;
    let is_uncaught = |index: usize| rows.iter().all(|row| !row.is_test_for(index));
    let left =
        counterexamples.iter().filter(|counterexample| is_uncaught(counterexample.index)).count();
    Ok(Verified::Mistakes { count: counterexamples.len(), left })
}

/// Checks a twist's solution and mistakes. `referee` must already use the twist's rules.
pub fn twist(referee: &Referee) -> Result<Verified> {
    answer_all(referee)?;
    referee.counterexamples()?;
    Ok(Verified::Twist(referee.book.rules.name.clone()))
}

/// Checks that the legacy code gives the same answer as the solution for every input.
pub fn legacy(referee: &Referee) -> Result<Verified> {
    let path = Solver::Legacy.place();
    let mut legacy = referee.batches(Solver::Legacy)?;
    let mut solution = referee.batches(Solver::standard())?;
    while let (Some(actual), Some(expected)) = (legacy.next_batch()?, solution.next_batch()?) {
        if actual.inputs != expected.inputs {
            return Err(referee.error([VerifyFailure::InputsVary]));
        }
        if actual.answers == expected.answers {
            continue;
        }
        let difference = actual.pairs().zip(expected.pairs()).find(|(a, b)| a != b);
        if let Some(((input, line), _)) = difference {
            let input = input.to_owned();
            let reply = Reply::from_line(line);
            return Err(referee.error([VerifyFailure::Differs { path, input, reply }]));
        }
    }
    Ok(Verified::AsSolution(path))
}
