//! What the coach claims of a kata, each shown on the kata's own code.

use rowkata_format::{Mistake, Solver};

use super::witness::{first_inputs, search};
use super::{Reading, Referee};
use crate::console::show_progress;
use crate::error::Result;
use crate::model::{Disproved, Proof, Proved, Reply, big_lessons, disprove_lessons};
use crate::text::notice;

/// It answers every input, and a table can hold each of the first ones.
pub fn solution(referee: &Referee) -> Result<Proof> {
    let (count, inputs) = (answer_all(referee)?, first_inputs(referee)?);
    let answers: Vec<String> =
        referee.replies(&[], &inputs)?.0.into_iter().map(|it| it.answer).collect();
    let mut found = Vec::from_iter((count == 0).then_some(Disproved::NoInputs));
    found.extend(first_changed(&inputs, referee.read_inputs(&inputs)?));
    found.extend(first_changed(&answers, referee.read_answers(&answers)?));
    Ok(Proof::new(Proved::Solution(count), found))
}

fn first_changed(lines: &[String], readings: Vec<Reading>) -> Option<Disproved> {
    let changed = lines.iter().zip(readings).find(|(line, read)| read.as_ref().ok() != Some(line));
    changed.map(|(line, _)| Disproved::NoRoundTrip(line.clone()))
}

fn answer_all(referee: &Referee) -> Result<usize> {
    let (rules, mut count) = (&referee.book.rules, 0);
    let mut batches = referee.batches(rules.solver())?;
    while let Some(batch) = batches.next_batch()? {
        count += batch.len;
        show_progress(&notice::verifying(&rules.name, count));
    }
    Ok(count)
}

pub fn lessons(referee: &Referee) -> Result<Proof> {
    Ok(Proof::new(Proved::Lessons, disprove_lessons(&referee.lesson_rows()?)))
}

pub fn small_steps(referee: &Referee) -> Result<Proof> {
    Ok(Proof::Warns(big_lessons(&referee.lesson_rows()?)))
}

/// A learner's own row goes through every checkpoint and mistake, so none of them may hang.
pub fn no_hang(referee: &Referee) -> Result<Proof> {
    referee.rulings(&first_inputs(referee)?).map(|_| Proof::Silent)
}

pub fn mistakes(referee: &Referee) -> Result<Proof> {
    let ((witnesses, unseen), rows) = (search(referee)?, referee.lesson_rows()?);
    let is_left = |index: usize| rows.iter().all(|row| row.catches[index].is_none());
    let left = witnesses.iter().filter(|witness| is_left(witness.index)).count();
    Ok(Proof::new(Proved::Mistakes { count: witnesses.len(), left }, never_wrong(referee, unseen)))
}

fn never_wrong(referee: &Referee, unseen: Vec<Mistake>) -> Vec<Disproved> {
    let rules = &referee.book.rules.name;
    unseen
        .into_iter()
        .map(|mistake| Disproved::NeverWrong { mistake, rules: rules.clone() })
        .collect()
}

/// The referee is under the twist's rules.
pub fn twist(referee: &Referee) -> Result<Proof> {
    answer_all(referee)?;
    let found = never_wrong(referee, search(referee)?.1);
    Ok(Proof::new(Proved::Twist(referee.book.rules.name.clone()), found))
}

pub fn legacy(referee: &Referee) -> Result<Proof> {
    if referee.kata().legacy().is_none() {
        return Ok(Proof::Silent);
    }
    Ok(Proof::new(
        Proved::AsSolution(vec![Solver::Legacy.place()]),
        Vec::from_iter(first_difference(referee)?),
    ))
}

/// Where the legacy code first parts from the solution.
fn first_difference(referee: &Referee) -> Result<Option<Disproved>> {
    let (mut own, mut right) =
        (referee.batches(Solver::Legacy)?, referee.batches(Solver::standard())?);
    while let (Some(own), Some(right)) = (own.next_batch()?, right.next_batch()?) {
        if own.inputs != right.inputs {
            return Ok(Some(Disproved::InputsVary));
        }
        if own.answers != right.answers
            && let Some(((input, line), _)) = own.pairs().zip(right.pairs()).find(|(a, b)| a != b)
        {
            let (input, reply) = (input.to_owned(), Reply::from_line(line));
            return Ok(Some(Disproved::Differs { path: Solver::Legacy.place(), input, reply }));
        }
    }
    Ok(None)
}
