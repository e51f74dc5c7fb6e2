//! For each wrong solution, an input that shows it.

use rowkata_table::shown;

use super::referee::Answer;
use super::sheet::Sheet;
use super::umpire::{Umpire, WrongSolution};
use crate::kata::glue::solution_name;
use crate::report::Stop;

/// How many of a kata's inputs are searched, after its examples and its lessons' rows.
pub const SEARCHED: usize = 10_000;

#[derive(Clone)]
pub struct Witness {
    pub wrong: WrongSolution,
    /// Its place among the umpire's wrong solutions.
    pub place: usize,
    pub input: String,
    pub right: String,
    pub answered: Answer,
}

impl Witness {
    pub fn row(&self) -> String {
        format!("{},{}", self.input, self.right)
    }
}

/// The wrong solutions that count under the umpire's rules. Those that a twist makes right do not.
pub fn witnesses(umpire: &Umpire) -> Result<Vec<Witness>, Stop> {
    let (found, unseen) = search(umpire)?;
    match unseen.iter().find(|wrong| umpire.rules.is_standard() || wrong.is_of_twist) {
        None => Ok(found),
        Some(wrong) => Err(Stop::bad(format!(
            "{}: no input was found that shows that {}; `kata author verify` says more",
            umpire.referee.source.file(&wrong.solver),
            shown(&wrong.thinks)
        ))),
    }
}

/// The wrong solutions that get through a table.
pub fn survivors<'a>(witnesses: &'a [Witness], sheet: &Sheet) -> Vec<&'a Witness> {
    witnesses.iter().filter(|witness| !sheet.catches(witness.place)).collect()
}

/// The witnesses that there are, in the kata's order, and the wrong solutions without one.
pub fn search(umpire: &Umpire) -> Result<(Vec<Witness>, Vec<WrongSolution>), Stop> {
    let kata = umpire.kata();
    let mut listed = kata.examples.clone();
    listed.extend(kata.lessons.iter().map(|lesson| lesson.input.clone()));
    let mut unseen: Vec<usize> = (0..umpire.wrong_solutions.len()).collect();
    let mut found = search_among(&umpire.listed_inputs(&listed)?, &mut unseen, umpire)?;
    if !unseen.is_empty() {
        found.extend(search_among(&first_inputs(umpire)?, &mut unseen, umpire)?);
    }
    found.sort_by_key(|witness| witness.place);
    Ok((found, unseen.into_iter().map(|place| umpire.wrong_solutions[place].clone()).collect()))
}

/// Takes the places of the wrong solutions that these inputs show out of `unseen`.
fn search_among(
    inputs: &[String],
    unseen: &mut Vec<usize>,
    umpire: &Umpire,
) -> Result<Vec<Witness>, Stop> {
    let mut solvers = vec![solution_name(umpire.kata().standard())];
    solvers.extend(unseen.iter().map(|&place| umpire.wrong_solutions[place].solver.clone()));
    let (answers, rights) =
        (umpire.referee.answers(&solvers, inputs)?, umpire.right_answers(inputs)?);
    let mut found = Vec::new();
    for (place, own) in std::mem::take(unseen).into_iter().zip(&answers[1..]) {
        let wrong = umpire.wrong_solutions[place].clone();
        let slip = |at: usize| Some((at, wrong.slip(&own[at], &answers[0][at], &rights[at])?));
        match (0..inputs.len()).find_map(slip) {
            Some((at, answered)) => {
                found.push(Witness {
                    wrong,
                    place,
                    input: inputs[at].clone(),
                    right: rights[at].clone(),
                    answered,
                });
            }
            None => unseen.push(place),
        }
    }
    Ok(found)
}

pub fn first_inputs(umpire: &Umpire) -> Result<Vec<String>, Stop> {
    let mut cases = umpire.referee.cases(&solution_name(&umpire.rules))?;
    let mut inputs = Vec::new();
    while inputs.len() < SEARCHED
        && let Some(batch) = cases.next_batch()?
    {
        inputs.extend(batch.inputs.lines().map(str::to_owned));
    }
    inputs.truncate(SEARCHED);
    Ok(inputs)
}
