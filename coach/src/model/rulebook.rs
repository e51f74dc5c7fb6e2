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

    /// Finds the first counterexample in `rulings` for each mistake in `unseen`, and removes the
    /// mistakes that now have one. Each ruling's `catches` must be in the order of `unseen`.
    pub fn take_counterexamples(
        &self,
        unseen: &mut Vec<Mistake>,
        rulings: &[Ruling],
    ) -> Vec<Counterexample> {
        let mut found = Vec::new();
        for (position, mistake) in unseen.iter().enumerate() {
            found.extend(self.first_counterexample(mistake, position, rulings));
        }
        unseen.retain(|mistake| found.iter().all(|it| it.mistake != *mistake));
        found
    }

    /// `position` is the mistake's index in each ruling's `catches`.
    fn first_counterexample(
        &self,
        mistake: &Mistake,
        position: usize,
        rulings: &[Ruling],
    ) -> Option<Counterexample> {
        let ruling = rulings.iter().find(|ruling| ruling.is_test_for(position))?;
        Some(Counterexample {
            mistake: mistake.clone(),
            index: self.mistakes.iter().position(|known| known == mistake)?,
            case: ruling.case.clone(),
            reply: ruling.catches[position].clone()?,
        })
    }
}
