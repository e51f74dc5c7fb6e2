//! A kata under one set of rules: what is right, and what its checkpoints and mistakes make of it.

use rowkata_table::shown;

use super::referee::{Answer, Referee};
use super::ruling::Ruling;
use crate::kata::glue::{mistake_name, solution_name};
use crate::kata::{Kata, Rules, STANDARD, checkpoint_path};
use crate::programs::wire::Cells;
use crate::report::Stop;

#[derive(Clone)]
pub struct Umpire {
    pub referee: Referee,
    pub rules: Rules,
    pub wrong_solutions: Vec<WrongSolution>,
}

/// A mistake that can be made under the umpire's rules.
#[derive(Clone, Debug)]
pub struct WrongSolution {
    pub thinks: String,
    pub solver: String,
    /// It is about the twist. Any other was written for the standard rules.
    pub is_of_twist: bool,
}

impl WrongSolution {
    /// Its answer, if that is wrong. A mistake need not know the twists: where its belief changes
    /// nothing under the standard rules, it follows the twist.
    pub fn slip(&self, own: &Answer, standard: &Answer, right: &str) -> Option<Answer> {
        let is_own = self.is_of_twist || own != standard;
        (is_own && !own.is(right)).then(|| own.clone())
    }
}

impl Umpire {
    pub fn new(referee: Referee, rules: &str) -> Result<Self, Stop> {
        let kata = &referee.kata;
        let rules = kata.rules_named(rules).map_err(Stop::bad)?.clone();
        let wrong_solutions = wrong_solutions(kata, &rules);
        Ok(Self { referee, rules, wrong_solutions })
    }

    pub fn kata(&self) -> &Kata {
        &self.referee.kata
    }

    pub fn right_answers(&self, inputs: &[String]) -> Result<Vec<String>, Stop> {
        let solver = solution_name(&self.rules);
        let answers = self.referee.answers(std::slice::from_ref(&solver), inputs)?.concat();
        let value = |(input, answer): (&String, Answer)| match answer {
            Answer::Value(value) => Ok(value),
            Answer::Fault(fault) => Err(self.referee.blame(&solver, input, &fault)),
        };
        inputs.iter().zip(answers).map(value).collect()
    }

    pub fn rulings(&self, inputs: &[String]) -> Result<Vec<Ruling>, Stop> {
        let kata = self.kata();
        let mut solvers = vec![solution_name(kata.standard()), "stub.rs".to_owned()];
        solvers.extend(kata.lessons.iter().map(|lesson| checkpoint_path(lesson.number)));
        solvers.extend(self.wrong_solutions.iter().map(|wrong| wrong.solver.clone()));
        let answers = self.referee.answers(&solvers, inputs)?;
        let (checkpoints, mistakes) = answers[1..].split_at(1 + kata.lessons.len());
        let mut rulings = Vec::new();
        for (place, right) in self.right_answers(inputs)?.into_iter().enumerate() {
            let standard = &answers[0][place];
            let wrong_solutions = self.wrong_solutions.iter().zip(mistakes);
            rulings.push(Ruling {
                input: inputs[place].clone(),
                is_twisted: !standard.is(&right),
                passes: checkpoints.iter().map(|own| own[place] == *standard).collect(),
                slips: wrong_solutions
                    .map(|(wrong, own)| wrong.slip(&own[place], standard, &right))
                    .collect(),
                right,
            });
        }
        Ok(rulings)
    }

    pub fn ruling(&self, input: &str) -> Result<Ruling, Stop> {
        Ok(self.rulings(&[input.to_owned()])?.remove(0))
    }

    /// The ruling on each lesson's row.
    pub fn lesson_rows(&self) -> Result<Vec<Ruling>, Stop> {
        let inputs: Vec<String> =
            self.kata().lessons.iter().map(|lesson| lesson.input.clone()).collect();
        self.rulings(&self.listed_inputs(&inputs)?)
    }

    /// Inputs from `kata.toml`, as the kata writes them.
    pub fn listed_inputs(&self, inputs: &[String]) -> Result<Vec<String>, Stop> {
        let (file, header) = (self.referee.source.file("kata.toml"), self.kata().header());
        let width = self.kata().signature.columns().len();
        let mut listed = Vec::new();
        for (input, reading) in inputs.iter().zip(self.referee.read_inputs(inputs)?) {
            let why = match reading {
                _ if Cells::new(input).count() != width => {
                    format!(
                        "write one cell for each column of {header} but the last, in quotes if it has a comma"
                    )
                }
                Ok(written) => {
                    listed.push(written);
                    continue;
                }
                Err(refusal) => refusal.why,
            };
            return Err(Stop::bad(format!(
                "{file}: `{}` is no input: {}",
                shown(input),
                shown(&why)
            )));
        }
        Ok(listed)
    }
}

fn wrong_solutions(kata: &Kata, rules: &Rules) -> Vec<WrongSolution> {
    let mut all = Vec::new();
    if !rules.is_standard() {
        all.push(WrongSolution {
            thinks: "the rules are still the standard ones".to_owned(),
            solver: solution_name(kata.standard()),
            is_of_twist: true,
        });
    }
    for mistake in kata.mistakes.iter().filter(|mistake| mistake.rules.contains(&rules.name)) {
        all.push(WrongSolution {
            thinks: mistake.thinks.clone(),
            solver: mistake_name(mistake),
            is_of_twist: !mistake.rules.iter().any(|name| name == STANDARD),
        });
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slip(is_of_twist: bool, own: &str, standard: &str, right: &str) -> Option<Answer> {
        let wrong = WrongSolution { thinks: String::new(), solver: String::new(), is_of_twist };
        wrong.slip(&Answer::from_line(own), &Answer::from_line(standard), right)
    }

    #[test]
    fn a_mistake_follows_the_twist_where_its_belief_changes_nothing() {
        assert_eq!(slip(false, "old", "old", "new"), None);
        assert_eq!(slip(false, "own", "old", "new"), Some(Answer::from_line("own")));
    }

    #[test]
    fn a_twist_can_make_a_mistake_right() {
        assert_eq!(slip(false, "new", "old", "new"), None);
    }

    #[test]
    fn a_mistake_about_the_twist_keeps_its_answer() {
        assert_eq!(slip(true, "old", "old", "new"), Some(Answer::from_line("old")));
    }
}
