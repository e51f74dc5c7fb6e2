//! Asks a kata's referee about all the wrong rows of a room at once.

use std::collections::{BTreeMap, BTreeSet};

use rowkata_format::programs::wire::{Cells, FAULT};

use super::Referee;
use crate::error::Result;
use crate::model::{Belief, Room, Rulings, Suspect, beliefs, suspects};

/// The beliefs behind the wrong rows of the pairs who work on the referee's kata.
pub fn beliefs_in(room: &Room, referee: &Referee) -> Result<Vec<Belief>> {
    let kata = referee.kata();
    let mut all = Vec::new();
    for (group, pair) in room.pairs().filter(|(group, _)| group.book.kata.name == kata.name) {
        all.extend(suspects(&pair.name, &pair.journal, &pair.table, &group.book.rules.name));
    }
    if all.is_empty() {
        return Ok(Vec::new());
    }
    let inputs = readable_inputs(&all, referee)?;
    let mut rulings = BTreeMap::new();
    for rules in kata.rules.iter().map(|rules| rules.name.as_str()) {
        if all.iter().any(|suspect| suspect.known_rules.contains(rules)) {
            let referee = referee.under(rules)?;
            let by_input = inputs.iter().cloned().zip(referee.rulings(&inputs)?).collect();
            rulings.insert(rules, Rulings { mistakes: referee.book.mistakes, by_input });
        }
    }
    Ok(beliefs(&kata.name, &all, &rulings))
}

/// A journal may have been edited, or be about another version of the kata.
fn readable_inputs(suspects: &[Suspect], referee: &Referee) -> Result<Vec<String>> {
    let width = referee.kata().signature.columns().len();
    let mut inputs: BTreeSet<&str> = suspects.iter().map(|suspect| suspect.input).collect();
    inputs.retain(|it| !it.contains(['\n', '\r', FAULT]) && Cells::new(it).count() == width);
    let inputs: Vec<String> = inputs.into_iter().map(str::to_owned).collect();
    Ok(referee.read_inputs(&inputs)?.into_iter().flatten().collect())
}
