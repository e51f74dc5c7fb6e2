//! Grading a learner's named tests, which are the tests written as code and not as rows.
//!
//! The tests are run with a stand-in in place of the kata's function. It gives the solution's
//! answers to show which tests are wrong, and a mistake's answers to show whether any test catches
//! that mistake.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rowkata_format::programs::stand_in::OTHER_TYPE;
use serde::{Deserialize, Serialize};

use super::case::{Case, Reply};
use super::ruling::Ruling;
use super::test_run::{Outcome, TestResult, TestRun};

/// A failure with one of these in its message says nothing about the rules. The test needs an
/// answer of the learner's own type, or a file that the copy of the folder lacks.
const OTHER_CAUSES: [&str; 4] = [OTHER_TYPE, "FileNotFoundError", "ENOENT", "kind: NotFound"];

/// What the named tests achieve beyond the table's rows. It is stored in the journal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TestScore {
    /// How many tests pass with the solution's answers, every time.
    pub tests: usize,
    /// The names of the mistakes that the tests catch and the rows do not.
    pub caught: BTreeSet<String>,
    /// The lessons that the tests cover and the rows do not.
    pub lessons: BTreeSet<usize>,
    /// How many tests contradict the rules.
    #[serde(default)]
    pub wrong: usize,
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
    /// An input from a correct test that the learner's code gets wrong, and the code's reply.
    pub red_input: Option<(Ruling, Reply)>,
}

/// A test that contradicts the rules, and the case that it most likely fails on.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongTest {
    pub name: String,
    pub case: Case,
    /// The test's other cases, if `case` is no more than the last that it tried.
    pub other_cases: Vec<Case>,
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
    /// The name that the running test reports for itself. It may match no known test, as in a
    /// doctest.
    pub caller: String,
    /// The ruling on the input, or the reason why the rules do not allow that input.
    pub ruling: Result<Rc<Ruling>, String>,
    /// The reply of the learner's own function.
    pub own_reply: Reply,
}

/// Whose answers the stand-in gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answers {
    Solution,
    /// The answers of the mistake with this index in the rulebook.
    Mistake(usize),
    /// Wrong answers for the inputs that cover this lesson, and right answers for the rest.
    BeforeLesson(usize),
}

impl Answers {
    fn are_wrong_on(self, ruling: &Ruling) -> bool {
        match self {
            Self::Solution => false,
            Self::Mistake(index) => ruling.is_test_for(index),
            Self::BeforeLesson(number) => ruling.covers(number),
        }
    }

    /// The answer that the stand-in gives for this input.
    ///
    /// If it has to be wrong and no mistake supplies it, it is taken from `others`. That includes
    /// an input on which the mistake panics, because a panic would fail even a test that asserts
    /// nothing.
    pub fn on<'a>(self, ruling: &'a Ruling, others: &'a [String]) -> &'a str {
        let right = &ruling.case.answer;
        if let Self::Mistake(index) = self
            && let Some(Reply::Answer(wrong)) = &ruling.catches[index]
        {
            return wrong;
        }
        if !self.are_wrong_on(ruling) {
            return right;
        }
        other_than(right, others)
    }
}

/// The first of `answers` that differs from the right one.
pub fn other_than<'a>(right: &'a str, answers: &'a [String]) -> &'a str {
    answers.iter().find(|answer| *answer != right).map_or(right, String::as_str)
}

/// Several runs of the tests with the solution's answers, and the calls that the tests made.
#[derive(Default)]
pub struct Baseline {
    pub runs: Vec<TestRun>,
    pub calls: Vec<Call>,
}

/// The calls that each test has made, by its name. Calls from no known test are under `None`.
type CallsByTest<'a> = BTreeMap<Option<String>, Vec<&'a Call>>;

impl Baseline {
    /// The tests that have passed in every run. Only these can catch a mistake.
    pub fn steady(&self) -> BTreeSet<String> {
        self.names_where(|name| self.runs.iter().all(|run| run.has_passed(name)))
    }

    /// How many tests have passed in every run, and are not among `flaky`. Several tests may have
    /// one name, as in two files.
    pub fn count_steady(&self, flaky: &BTreeSet<String>) -> usize {
        let steady = self.steady();
        let passed = self.runs[0].with_outcome(Outcome::Passed);
        passed.filter(|test| steady.contains(&test.name) && !flaky.contains(&test.name)).count()
    }

    /// The tests that have failed in any run.
    pub fn failures(&self) -> BTreeSet<String> {
        self.failed_results().map(|test| test.name.clone()).collect()
    }

    fn failed_results(&self) -> impl Iterator<Item = &TestResult> {
        self.runs.iter().flat_map(|run| run.with_outcome(Outcome::Failed))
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

    /// Finds the tests that are flaky, wrong or outside the rules. The score is left empty, as it
    /// needs further runs with wrong answers.
    pub fn grading(&self) -> TestGrading {
        let calls = self.by_test(&self.calls);
        let mut grading = TestGrading {
            flaky: self.flaky(),
            has_calls: !self.calls.is_empty(),
            ..TestGrading::default()
        };
        self.classify_failures(&calls, &mut grading);
        self.examine_inputs(calls, &mut grading);
        grading
    }

    /// Adds each failed test that is not flaky to either the `wrong` or the `failing` tests.
    fn classify_failures(&self, calls: &CallsByTest, grading: &mut TestGrading) {
        let mut failures = BTreeMap::new();
        for test in self.failed_results() {
            failures.insert(test.name.clone(), &test.message);
        }
        failures.retain(|name, _| !grading.flaky.contains(name));
        for (name, message) in failures {
            let own_calls = calls.get(&Some(name.clone())).or(calls.get(&None));
            let has_other_cause = OTHER_CAUSES.iter().any(|cause| message.contains(cause));
            match own_calls.and_then(|calls| wrong_test(&name, calls)) {
                Some(wrong) if !has_other_cause => grading.wrong.push(wrong),
                _ => grading.failing.push(name),
            }
        }
    }

    /// Notes the inputs that the rules do not allow, and one that the learner's code gets wrong.
    fn examine_inputs(&self, calls: CallsByTest, grading: &mut TestGrading) {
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
    }

    /// Groups the calls of any run by the tests of the baseline.
    pub fn by_test<'a>(&self, calls: &'a [Call]) -> CallsByTest<'a> {
        let names = self.names_where(|_| true);
        let mut by_test = CallsByTest::new();
        for call in calls {
            // In Node, a test inside a suite does not know the suite's name.
            let in_suite = format!(" > {}", call.caller);
            let test = names.get(&call.caller).or(names.iter().find(|it| it.ends_with(&in_suite)));
            by_test.entry(test.cloned()).or_default().push(call);
        }
        by_test
    }
}

impl Call {
    fn wrong_reply(&self) -> Option<(Ruling, Reply)> {
        let ruling = self.ruling.as_ref().ok().filter(|it| !self.own_reply.is(&it.case.answer))?;
        Some((Ruling::clone(ruling), self.own_reply.clone()))
    }
}

/// Guesses which case a test has failed on, from the calls that it made.
///
/// The best guess is an input that the learner's code answers wrongly, as the code and the test
/// often share one misreading of the rules. Otherwise it is the last input, because a test stops at
/// its first failed assertion.
fn wrong_test(name: &str, calls: &[&Call]) -> Option<WrongTest> {
    let name = name.to_owned();
    for call in calls.iter().rev() {
        if let Some((ruling, Reply::Answer(_))) = call.wrong_reply() {
            return Some(WrongTest { name, case: ruling.case, other_cases: Vec::new() });
        }
    }
    let mut seen = BTreeSet::new();
    let rulings = calls.iter().rev().flat_map(|call| &call.ruling);
    let mut cases = rulings.filter(|it| seen.insert(&it.case.input)).map(|it| it.case.clone());
    Some(WrongTest { name, case: cases.next()?, other_cases: cases.collect() })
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
        assert_eq!(
            grading.wrong,
            [WrongTest { name: "c".into(), case: ruling("-+").case, other_cases: vec![] }]
        );
        assert_eq!(grading.failing, ["d"]);
    }

    #[test]
    fn a_wrong_test_is_named_with_the_input_that_the_code_gets_wrong_too() {
        let calls = vec![call("a", "--", "wrong"), call("a", "-+", "right")];
        let grading = Baseline { runs: vec![test_run("a-")], calls }.grading();
        assert_eq!(grading.wrong[0].case.input, "--");
    }

    #[test]
    fn a_wrong_test_of_right_code_is_named_with_each_of_its_inputs() {
        let calls = vec![call("a", "--", "right"), call("a", "-+", "right")];
        let grading = Baseline { runs: vec![test_run("a-")], calls }.grading();
        assert_eq!(grading.wrong[0].case.input, "-+");
        assert_eq!(grading.wrong[0].other_cases, [ruling("--").case]);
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
