//! A kata under one set of rules.

use rowkata_format::{Kata, Lesson, Mistake, Rules};

use super::ruling::{Counterexample, Ruling};

#[derive(Clone)]
pub struct Rulebook {
    pub kata: Kata,
    pub rules: Rules,
    /// The mistakes that can be made under these rules.
    pub mistakes: Vec<Mistake>,
}

impl Rulebook {
    /// `None` if the kata has no rules of that name.
    pub fn new(kata: &Kata, rules: &str) -> Option<Self> {
        let rules = kata.rules.iter().find(|known| known.name == rules)?.clone();
        let mut mistakes = kata.mistakes.clone();
        mistakes.retain(|mistake| mistake.rules.contains(&rules.name));
        Some(Self { kata: kata.clone(), rules, mistakes })
    }

    pub fn lesson(&self, number: usize) -> Option<&Lesson> {
        self.kata.lessons.get(number.checked_sub(1)?)
    }

    /// The rulings are by the `unseen` mistakes. Each that a case shows gives way to its first witness.
    pub fn take_counterexamples(
        &self,
        unseen: &mut Vec<Mistake>,
        rulings: &[Ruling],
    ) -> Vec<Counterexample> {
        let first_counterexample = |(at, mistake): (usize, &Mistake)| {
            let Ruling { case, catches, .. } =
                rulings.iter().find(|it| it.catches[at].is_some())?;
            let index = self.mistakes.iter().position(|known| known == mistake)?;
            Some(Counterexample {
                mistake: mistake.clone(),
                index,
                case: case.clone(),
                reply: catches[at].clone()?,
            })
        };
        let found = Vec::from_iter(unseen.iter().enumerate().filter_map(first_counterexample));
        unseen.retain(|mistake| {
            found.iter().all(|counterexample| counterexample.mistake != *mistake)
        });
        found
    }
}
