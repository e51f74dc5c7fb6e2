//! Runs of a learner's named tests with the right answers, and what they show about each test.

use std::collections::{BTreeMap, BTreeSet};

use rowkata_format::programs::stand_in::OTHER_TYPE;

use super::named_tests::{FailingTest, OtherCause, OutsideRules, TestGrading, WrongTest};
use super::stand_in::Call;
use super::test_run::{Outcome, TestResult, TestRun};

/// Words in the message of a failed test which show that it has not failed on the rules.
const OTHER_CAUSES: [(&str, OtherCause); 11] = [
    (OTHER_TYPE, OtherCause::OwnType),
    ("'tuple' object has no attribute", OtherCause::OwnType),
    ("The error is expected to be an instance of", OtherCause::OwnType),
    ("+   name: 'Error'", OtherCause::OwnType),
    ("FileNotFoundError", OtherCause::MissingFile),
    ("ENOENT", OtherCause::MissingFile),
    ("kind: NotFound", OtherCause::MissingFile),
    ("AttributeError: ", OtherCause::BugInTest),
    ("NameError: ", OtherCause::BugInTest),
    ("ReferenceError: ", OtherCause::BugInTest),
    ("TypeError: ", OtherCause::BugInTest),
];

/// Several runs of the tests with the solution's answers, and the calls that the tests made.
#[derive(Default)]
pub struct Baseline {
    pub runs: Vec<TestRun>,
    pub calls: Vec<Call>,
    /// A run with the learner's own answers. It is made only if `needs_own_run` says so.
    pub own_run: Option<TestRun>,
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

    /// Whether a test may have failed only because the learner's answers were corrected.
    pub fn needs_own_run(&self) -> bool {
        self.failed_results().next().is_some()
            && self.calls.iter().any(|call| call.wrongly_answered().is_some())
    }

    fn passes_with_own_answers(&self, name: &str) -> bool {
        // A file that fails as a whole has no result when it passes, so we look for a failure.
        self.own_run.as_ref().is_some_and(|run| {
            run.trouble.is_none() && run.with_outcome(Outcome::Failed).all(|it| it.name != name)
        })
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
        examine_inputs(calls, &mut grading);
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
            let cause = OTHER_CAUSES.iter().find(|(words, _)| message.contains(words));
            match (cause, wrong_test(&name, &self.suspect_calls(&name, calls))) {
                (None, Some(wrong)) => grading.wrong.push(wrong),
                (None, None) => {
                    grading.failing.push(FailingTest { name, cause: OtherCause::BugInTest });
                }
                (Some(&(_, cause)), _) => grading.failing.push(FailingTest { name, cause }),
            }
        }
    }

    /// The calls on which a test may have failed.
    ///
    /// If it passes with the learner's own answers, then the code and the test share a misreading,
    /// so it is a call that the code gets wrong. Another test may have made that call, as with a
    /// fixture that they share.
    fn suspect_calls<'a>(&'a self, name: &str, calls: &CallsByTest<'a>) -> Vec<&'a Call> {
        let of_test = calls.get(&Some(name.to_owned())).or(calls.get(&None));
        let mut suspects = of_test.cloned().unwrap_or_default();
        if self.passes_with_own_answers(name) {
            suspects.retain(|call| call.wrongly_answered().is_some());
            if suspects.is_empty() {
                suspects.extend(self.calls.iter().filter(|it| it.wrongly_answered().is_some()));
            }
        }
        suspects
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

/// Notes each test's first input that the rules do not allow, and its first that the learner's code
/// gets wrong.
fn examine_inputs(calls: CallsByTest, grading: &mut TestGrading) {
    for (test, calls) in calls {
        if let Some(why) = calls.iter().find_map(|call| call.ruling.clone().err()) {
            let test = test.clone().unwrap_or_default();
            grading.outside_rules.push(OutsideRules { test, why });
        }
        let with_reply =
            |call: &Call| Some((call.wrongly_answered()?.clone(), call.own_reply.clone()));
        if let Some(red_input) = calls.into_iter().find_map(with_reply) {
            grading.red_inputs.insert(test, red_input);
        }
    }
}

/// The last of the calls is the likeliest cause, because a test usually stops at its first failed
/// assertion.
fn wrong_test(name: &str, calls: &[&Call]) -> Option<WrongTest> {
    let mut seen = BTreeSet::new();
    let rulings = calls.iter().rev().flat_map(|call| &call.ruling);
    let mut cases = rulings.filter(|it| seen.insert(&it.case.input)).map(|it| it.case.clone());
    Some(WrongTest { name: name.to_owned(), case: cases.next()?, other_cases: cases.collect() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Reply;
    use crate::model::examples::{ruling, test_run};

    fn call(caller: &str, input: &str, own_reply: &str) -> Call {
        let ruling = Ok(ruling(input).into());
        Call { caller: caller.into(), ruling, own_reply: Reply::from_line(own_reply) }
    }

    /// The inputs that the test `a` is named with, if it fails with the right answers.
    fn inputs_of_wrong_test(calls: Vec<Call>, with_own_answers: &str) -> Vec<String> {
        let own_run = Some(test_run(with_own_answers));
        let grading = Baseline { runs: vec![test_run("a- b+")], calls, own_run }.grading();
        let cases =
            grading.wrong.iter().flat_map(|it| [&it.case].into_iter().chain(&it.other_cases));
        cases.map(|case| case.input.clone()).collect()
    }

    #[test]
    fn a_test_is_steady_flaky_wrong_or_failing() {
        let runs = vec![test_run("a+ b+ c- d-"), test_run("a+ b- c- d-")];
        let baseline = Baseline { runs, calls: vec![call("c", "-+", "right")], own_run: None };
        let grading = baseline.grading();
        assert_eq!(Vec::from_iter(baseline.steady()), ["a"]);
        assert_eq!(Vec::from_iter(grading.flaky), ["b"]);
        assert_eq!(
            grading.wrong,
            [WrongTest { name: "c".into(), case: ruling("-+").case, other_cases: vec![] }]
        );
        assert_eq!(
            grading.failing,
            [FailingTest { name: "d".into(), cause: OtherCause::BugInTest }]
        );
    }

    #[test]
    fn a_wrong_test_that_the_code_passes_is_named_with_the_input_that_the_code_gets_wrong() {
        let calls = vec![call("a", "--", "wrong"), call("a", "-+", "right")];
        assert_eq!(inputs_of_wrong_test(calls, "a+"), ["--"]);
    }

    #[test]
    fn a_wrong_test_that_the_code_fails_is_named_with_each_of_its_inputs_and_the_last_first() {
        let calls = vec![call("a", "--", "wrong"), call("a", "-+", "right")];
        assert_eq!(inputs_of_wrong_test(calls, "a-"), ["-+", "--"]);
    }

    #[test]
    fn the_call_of_another_test_is_blamed_only_if_the_codes_own_answer_makes_this_one_pass() {
        let calls = vec![call("b", "--", "wrong")];
        assert_eq!(inputs_of_wrong_test(calls.clone(), "a+"), ["--"]);
        assert_eq!(inputs_of_wrong_test(calls, "a-"), [""; 0]);
    }
}
