//! What a pair's named tests are worth, from runs in which a stand-in gave the function's answers.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rowkata_format::programs::stand_in::OTHER_TYPE;
use serde::{Deserialize, Serialize};

use super::case::{Case, Reply};
use super::ruling::Ruling;
use super::test_run::{Outcome, TestRun};

/// What the tests add to the rows. The journal keeps it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TestScore {
    /// How many tests pass with the solution's answers, every time.
    pub tests: usize,
    /// The names of the mistakes that they catch, of those that the rows let through.
    pub caught: BTreeSet<String>,
    /// The lessons that they cover, of those that the rows do not.
    pub lessons: BTreeSet<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TestGrading {
    pub score: TestScore,
    pub wrong: Vec<WrongTest>,
    /// The tests that pass in one run and fail in another, on the same answers.
    pub flaky: BTreeSet<String>,
    /// The tests that fail for another reason than the function's answers.
    pub failing: Vec<String>,
    pub outside_rules: Vec<OutsideRules>,
    /// Whether any test calls the kata's function.
    pub has_calls: bool,
    /// An input of a right test that the pair's own code gets wrong, and its reply.
    pub red_input: Option<(Ruling, Reply)>,
}

/// A test that contradicts the rules, and the case that it most likely fails on.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongTest {
    pub name: String,
    pub case: Case,
}

/// The first input of a test that the rules do not allow.
#[derive(Clone, Debug, PartialEq)]
pub struct OutsideRules {
    pub test: String,
    pub why: String,
}

/// One call of the kata's function.
#[derive(Clone)]
pub struct Call {
    /// The name that the running test has for itself. It may be that of no test, as in a doctest.
    pub caller: String,
    /// Without one, this says why the input is outside the rules.
    pub ruling: Result<Rc<Ruling>, String>,
    /// What the pair's own function made of the input.
    pub own_reply: Reply,
}

/// Whose answers the stand-in gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answers {
    Solution,
    /// Those of the mistake with this index in the rulebook.
    Mistake(usize),
    /// Right ones, but for the inputs that this lesson is about.
    BeforeLesson(usize),
}

impl Answers {
    pub fn are_wrong_on(self, ruling: &Ruling) -> bool {
        match self {
            Self::Solution => false,
            Self::Mistake(index) => ruling.is_test_for(index),
            Self::BeforeLesson(number) => ruling.covers(number),
        }
    }

    /// Where a mistake panics, it gives one of the `others` instead. A panic would fail even a test
    /// that asserts nothing.
    pub fn on<'a>(self, ruling: &'a Ruling, others: &'a [String]) -> &'a str {
        let right = &ruling.case.answer;
        if let Self::Mistake(index) = self
            && let Some(Reply::Answer(wrong)) = &ruling.catches[index]
        {
            return wrong;
        }
        let other = others.iter().find(|other| *other != right);
        other.filter(|_| self.are_wrong_on(ruling)).unwrap_or(right)
    }
}

/// Several runs with the solution's answers.
#[derive(Default)]
pub struct Baseline {
    pub runs: Vec<TestRun>,
    pub calls: Vec<Call>,
}

impl Baseline {
    /// The tests that have passed in every run. Only these can catch a mistake.
    pub fn steady(&self) -> BTreeSet<String> {
        self.names_where(|name| self.runs.iter().all(|run| run.has_passed(name)))
    }

    fn flaky(&self) -> BTreeSet<String> {
        let passes = |name: &str| self.runs.iter().filter(|run| run.has_passed(name)).count();
        self.names_where(|name| (1..self.runs.len()).contains(&passes(name)))
    }

    fn names_where(&self, is_wanted: impl Fn(&str) -> bool) -> BTreeSet<String> {
        let results = self.runs.iter().flat_map(|run| &run.results);
        let names = BTreeSet::from_iter(results.map(|result| result.name.as_str()));
        names.into_iter().filter(|name| is_wanted(name)).map(str::to_owned).collect()
    }

    /// Answers that are right on every input of the tests need no run: they get through.
    pub fn would_notice(&self, answers: Answers) -> bool {
        self.calls.iter().flat_map(|call| &call.ruling).any(|ruling| answers.are_wrong_on(ruling))
    }

    /// All that these runs tell. The score is left empty.
    pub fn grading(&self) -> TestGrading {
        let calls = self.calls_by_test();
        let mut grading = TestGrading {
            flaky: self.flaky(),
            has_calls: !self.calls.is_empty(),
            ..TestGrading::default()
        };
        let mut failures = BTreeMap::new();
        for test in self.runs.iter().flat_map(|run| run.with_outcome(Outcome::Failed)) {
            failures.insert(test.name.clone(), &test.message);
        }
        failures.retain(|name, _| !grading.flaky.contains(name));
        for (name, message) in failures {
            let own_calls = calls.get(&Some(name.clone())).or(calls.get(&None));
            match own_calls.and_then(|calls| likeliest_case(calls)) {
                Some(case) if !message.contains(OTHER_TYPE) => {
                    grading.wrong.push(WrongTest { name, case });
                }
                _ => grading.failing.push(name),
            }
        }
        let steady = self.steady();
        for (test, calls) in calls {
            if let Some(why) = calls.iter().find_map(|call| call.ruling.clone().err()) {
                let test = test.clone().unwrap_or_default();
                grading.outside_rules.push(OutsideRules { test, why });
            }
            if grading.red_input.is_none() && test.is_none_or(|test| steady.contains(&test)) {
                grading.red_input = calls.into_iter().find_map(Call::wrong_reply);
            }
        }
        grading
    }

    /// Those that no known test has made are under `None`.
    fn calls_by_test(&self) -> BTreeMap<Option<String>, Vec<&Call>> {
        let names = self.names_where(|_| true);
        let mut calls = BTreeMap::<_, Vec<_>>::new();
        for call in &self.calls {
            // In Node, a test inside a suite does not know the suite's name.
            let in_suite = format!(" > {}", call.caller);
            let test = names.get(&call.caller).or(names.iter().find(|it| it.ends_with(&in_suite)));
            calls.entry(test.cloned()).or_default().push(call);
        }
        calls
    }
}

impl Call {
    fn wrong_reply(&self) -> Option<(Ruling, Reply)> {
        let ruling = self.ruling.as_ref().ok().filter(|it| !self.own_reply.is(&it.case.answer))?;
        Some((Ruling::clone(ruling), self.own_reply.clone()))
    }
}

/// A test ends at its first failure, so its last input is likely the one. Likelier still is one on
/// which the pair's code gives a wrong answer, as code and test often share a misreading.
fn likeliest_case(calls: &[&Call]) -> Option<Case> {
    let answered = calls.iter().rev().filter(|call| matches!(call.own_reply, Reply::Answer(_)));
    let shared =
        answered.filter_map(|call| call.wrong_reply()).map(|(ruling, _)| ruling.case).next();
    shared.or_else(|| {
        Some(calls.iter().rev().find_map(|call| call.ruling.as_ref().ok())?.case.clone())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::examples::{ruling, test_run};

    fn call(caller: &str, input: &str, own_reply: &str) -> Call {
        let ruling = Ok(ruling(input).into());
        Call { caller: caller.into(), ruling, own_reply: Reply::from_line(own_reply) }
    }

    #[test]
    fn a_test_is_steady_flaky_wrong_or_failing() {
        let runs = vec![test_run("a+ b+ c- d-"), test_run("a+ b- c- d-")];
        let baseline = Baseline { runs, calls: vec![call("c", "-+", "right")] };
        let grading = baseline.grading();
        assert_eq!(Vec::from_iter(baseline.steady()), ["a"]);
        assert_eq!(Vec::from_iter(grading.flaky), ["b"]);
        assert_eq!(grading.wrong, [WrongTest { name: "c".into(), case: ruling("-+").case }]);
        assert_eq!(grading.failing, ["d"]);
    }

    #[test]
    fn a_wrong_test_is_named_with_the_input_that_the_code_gets_wrong_too() {
        let calls = vec![call("a", "--", "wrong"), call("a", "-+", "right")];
        let grading = Baseline { runs: vec![test_run("a-")], calls }.grading();
        assert_eq!(grading.wrong[0].case.input, "--");
    }

    #[test]
    fn a_mistake_that_panics_gives_some_wrong_answer_instead() {
        let ruling =
            Ruling { catches: vec![Some(Reply::from_line("\0panics")), None], ..ruling("-+") };
        let others = ["right".to_owned(), "other".to_owned()];
        assert_eq!(
            [0, 1].map(|index| Answers::Mistake(index).on(&ruling, &others)),
            ["other", "right"]
        );
    }
}
