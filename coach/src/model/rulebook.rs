//! A kata under one set of rules.

use rowkata_format::{Kata, Lesson, Mistake, Rules};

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
}
