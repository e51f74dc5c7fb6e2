//! What the coach claims of a kata, each shown on the kata's own code. What is disproved is an error.

use rowkata_format::Solver;

use crate::console::show_progress;
use crate::error::Result;
use crate::model::{Reply, Verified, VerifyFailure, big_lessons, flaws_of_lessons};
use crate::referee::{ParsedCells, Referee};
use crate::text::notice;

/// It answers every input, and a table can hold each of the first ones. A learner's own row goes
/// through every checkpoint and mistake, so this shows too that none of those hangs.
pub fn solution(referee: &Referee) -> Result<Verified> {
    let count = answer_all(referee)?;
    let cases = referee.rulings(&referee.first_inputs()?)?.into_iter().map(|ruling| ruling.case);
    let (inputs, answers): (Vec<_>, Vec<_>) = cases.map(|case| (case.input, case.answer)).unzip();
    let mut found = Vec::from_iter(first_changed(&inputs, referee.read_inputs(&inputs)?));
    found.extend(first_changed(&answers, referee.read_answers(&answers)?));
    referee.refuse(found).map(|()| Verified::Solution(count))
}

fn first_changed(lines: &[String], readings: Vec<ParsedCells>) -> Option<VerifyFailure> {
    let changed = lines.iter().zip(readings).find(|(line, read)| read.as_ref().ok() != Some(line));
    changed.map(|(line, _)| VerifyFailure::NoRoundTrip(line.clone()))
}

fn answer_all(referee: &Referee) -> Result<usize> {
    let mut batches = referee.batches(referee.book.rules.solver())?;
    while batches.next_batch()?.is_some() {
        show_progress(&notice::verifying(&referee.book.rules.name, batches.count));
    }
    Ok(batches.count)
}

pub fn lessons(referee: &Referee) -> Result<Verified> {
    let rows = referee.lesson_rows()?;
    referee.refuse(flaws_of_lessons(&rows)).map(|()| Verified::Lessons(big_lessons(&rows)))
}

pub fn mistakes(referee: &Referee) -> Result<Verified> {
    let counterexamples = referee.counterexamples()?;
    let rows = referee.lesson_rows()?;
    let is_left = |index: usize| rows.iter().all(|row| !row.is_test_for(index));
    let left =
        counterexamples.iter().filter(|counterexample| is_left(counterexample.index)).count();
    Ok(Verified::Mistakes { count: counterexamples.len(), left })
}

/// The referee is under the twist's rules.
pub fn twist(referee: &Referee) -> Result<Verified> {
    answer_all(referee)?;
    referee.counterexamples().map(|_| Verified::Twist(referee.book.rules.name.clone()))
}

pub fn legacy(referee: &Referee) -> Result<Verified> {
    let path = Solver::Legacy.place();
    let mut own = referee.batches(Solver::Legacy)?;
    let mut right = referee.batches(Solver::standard())?;
    while let (Some(own), Some(right)) = (own.next_batch()?, right.next_batch()?) {
        if own.inputs != right.inputs {
            return Err(referee.error([VerifyFailure::InputsVary]));
        }
        if own.answers != right.answers
            && let Some(((input, line), _)) = own.pairs().zip(right.pairs()).find(|(a, b)| a != b)
        {
            let input = input.to_owned();
            let reply = Reply::from_line(line);
            return Err(referee.error([VerifyFailure::Differs { path, input, reply }]));
        }
    }
    Ok(Verified::AsSolution(path))
}
