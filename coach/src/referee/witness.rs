//! Finds, for each mistake, a case that shows it.

use rowkata_format::{Mistake, Solver};

use super::Referee;
use crate::error::{Error, Result};
use crate::model::{SEARCHED, Witness, wrong_reply};

/// A witness for each mistake that counts. Those that a twist makes right do not.
pub fn witnesses(referee: &Referee) -> Result<Vec<Witness>> {
    let (found, unseen) = search(referee)?;
    match unseen.into_iter().next() {
        None => Ok(found),
        Some(Mistake { solver, thinks, .. }) => {
            Err(Error::NoWitness { file: referee.source.file(&solver.place()), thinks })
        }
    }
}

/// The witnesses that there are, in the kata's order, and the mistakes that ought to have one.
pub fn search(referee: &Referee) -> Result<(Vec<Witness>, Vec<Mistake>)> {
    let book = &referee.book;
    let mut listed = book.kata.examples.clone();
    listed.extend(book.kata.lessons.iter().map(|lesson| lesson.input.clone()));
    let mut unseen: Vec<usize> = (0..book.mistakes.len()).collect();
    let mut found = search_among(&referee.listed_inputs(&listed)?, &mut unseen, referee)?;
    if !unseen.is_empty() {
        found.extend(search_among(&first_inputs(referee)?, &mut unseen, referee)?);
    }
    found.sort_by_key(|witness| witness.index);
    let unseen = unseen.into_iter().map(|index| book.mistakes[index].clone());
    Ok((
        found,
        unseen.filter(|mistake| book.rules.is_standard() || mistake.is_of_twist()).collect(),
    ))
}

/// Takes the indices of the mistakes that these inputs show out of `unseen`.
fn search_among(
    inputs: &[String],
    unseen: &mut Vec<usize>,
    referee: &Referee,
) -> Result<Vec<Witness>> {
    let mistakes = &referee.book.mistakes;
    let mut solvers = vec![Solver::standard()];
    solvers.extend(unseen.iter().map(|&index| mistakes[index].solver.clone()));
    let (cases, replies) = referee.replies(&solvers, inputs)?;
    let mut found = Vec::new();
    for (index, own) in std::mem::take(unseen).into_iter().zip(&replies[1..]) {
        let witness_at = |at: usize| {
            let reply =
                wrong_reply(&mistakes[index], &own[at], &replies[0][at], &cases[at].answer)?;
            Some(Witness {
                mistake: mistakes[index].clone(),
                index,
                case: cases[at].clone(),
                reply,
            })
        };
        match (0..cases.len()).find_map(witness_at) {
            Some(witness) => found.push(witness),
            None => unseen.push(index),
        }
    }
    Ok(found)
}

pub fn first_inputs(referee: &Referee) -> Result<Vec<String>> {
    let (mut batches, mut inputs) = (referee.batches(referee.book.rules.solver())?, Vec::new());
    while inputs.len() < SEARCHED
        && let Some(batch) = batches.next_batch()?
    {
        inputs.extend(batch.inputs.lines().map(str::to_owned));
    }
    inputs.truncate(SEARCHED);
    Ok(inputs)
}
