//! Runs of a learner's named tests with the right answers, and what they show about each test.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rowkata_format::programs::stand_in::OTHER_TYPE;

use super::named_tests::{FailingTest, OtherCause, OutsideRules, TestGrading, WrongTest};
use super::ruling::Ruling;
use super::stand_in::Call;
use super::test_run::{Outcome, TestResult, TestRun};

/// Words in the message of a failed test which show that the copy of the folder is to blame.
const FAULTS_OF_THE_COPY: [(&str, OtherCause); 9] = [
    // Rust
    (OTHER_TYPE, OtherCause::OwnType),
    ("kind: NotFound", OtherCause::MissingFile),
    // Python
    ("'tuple' object has no attribute", OtherCause::OwnType),
    ("FileNotFoundError", OtherCause::MissingFile),
    ("ModuleNotFoundError", OtherCause::MissingFile),
    // Node. The first two come from `assert.throws`, with a class and with a name.
    ("The error is expected to be an instance of", OtherCause::OwnType),
    ("+   name: 'Error'", OtherCause::OwnType),
    ("ENOENT", OtherCause::MissingFile),
    ("Cannot find module", OtherCause::MissingFile),
];
/// What Python and JavaScript raise for a slip in the code, such as a misspelt name.
const SLIPS: [&str; 6] = [
    "AttributeError: ",
    "ImportError: ",
    "NameError: ",
    "ReferenceError: ",
    "SyntaxError: ",
    "TypeError: ",
];

/// Several runs of the tests with the right answers, and the calls that the tests made.
#[derive(Default)]
pub struct Baseline {
    runs: Vec<TestRun>,
    calls: Vec<Call>,
    /// The inputs that the tests have used in every run, with their rulings.
    fixed_inputs: BTreeMap<String, Rc<Ruling>>,
    /// A run with the learner's own answers. It is made only if `needs_own_run` says so.
    pub own_run: Option<TestRun>,
}

/// The calls that each test has made, by its name. Calls from no known test are under `None`.
type CallsByTest<'a> = BTreeMap<Option<String>, Vec<&'a Call>>;

impl Baseline {
    pub fn add(&mut self, run: TestRun, calls: Vec<Call>) {
        let rulings = calls.iter().flat_map(|call| &call.ruling);
        let mut inputs = BTreeMap::from_iter(rulings.map(|it| (it.case.input.clone(), it.clone())));
        if !self.runs.is_empty() {
            inputs.retain(|input, _| self.fixed_inputs.contains_key(input));
        }
        self.fixed_inputs = inputs;
        self.runs.push(run);
        self.calls.extend(calls);
    }

    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    pub fn has_calls(&self) -> bool {
        !self.calls.is_empty()
    }

    /// The inputs that the tests have used in every run. Any other is taken to be random.
    pub fn fixed_inputs(&self) -> impl Iterator<Item = &Ruling> {
        self.fixed_inputs.values().map(Rc::as_ref)
    }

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
    pub fn failed_tests(&self) -> BTreeSet<String> {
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

    /// Whether a test that fails with the right answers does not fail with the learner's own. It
    /// need not have passed, since a file that fails as a whole has no result otherwise.
    fn accepts_own_answers(&self, name: &str) -> bool {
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
            has_calls: self.has_calls(),
            random: self.tests_with_random_inputs(&calls),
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
            match self.as_wrong_test(&name, message, calls) {
                Ok(wrong) => grading.wrong.push(wrong),
                Err(cause) => grading.failing.push(FailingTest { name, cause }),
            }
        }
    }

    /// How a test that has failed with this message contradicts the rules, or why else it fails.
    fn as_wrong_test(
        &self,
        name: &str,
        message: &str,
        calls: &CallsByTest,
    ) -> Result<WrongTest, OtherCause> {
        if let Some((_, cause)) = FAULTS_OF_THE_COPY.iter().find(|(it, _)| message.contains(it)) {
            return Err(*cause);
        }
        let is_shared = self.accepts_own_answers(name);
        if !is_shared && SLIPS.iter().any(|slip| message.contains(slip)) {
            return Err(OtherCause::Slip);
        }
        let suspects = self.suspect_calls(name, calls, is_shared);
        wrong_test(name, &suspects, is_shared).ok_or(OtherCause::NoCall)
    }

    /// The calls on which a test may have failed.
    ///
    /// If the code and the test share a misreading, it is a call that the code gets wrong. Another
    /// test may have made that call, as with a fixture that they both use.
    fn suspect_calls<'a>(
        &'a self,
        name: &str,
        calls: &CallsByTest<'a>,
        is_shared: bool,
    ) -> Vec<&'a Call> {
        let of_test = calls.get(&Some(name.to_owned())).or(calls.get(&None));
        let mut suspects = of_test.cloned().unwrap_or_default();
        if is_shared {
            suspects.retain(|call| call.wrongly_answered().is_some());
            if suspects.is_empty() {
                suspects.extend(self.calls.iter().filter(|it| it.wrongly_answered().is_some()));
            }
        }
        suspects
    }

    /// The name is empty for calls from no known test.
    fn tests_with_random_inputs(&self, calls: &CallsByTest) -> Vec<String> {
        let is_random = |call: &&Call| {
            call.ruling.as_ref().is_ok_and(|it| !self.fixed_inputs.contains_key(&it.case.input))
        };
        let random = calls.iter().filter(|(_, calls)| calls.iter().any(is_random));
        random.map(|(test, _)| test.clone().unwrap_or_default()).collect()
    }

    /// Groups the calls of any run by the tests of the baseline.
    pub fn by_test<'a>(&self, calls: &'a [Call]) -> CallsByTest<'a> {
        let names = self.names_where(|_| true);
        let mut by_test = CallsByTest::new();
        for call in calls {
            by_test.entry(names.get(&call.caller).cloned()).or_default().push(call);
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
fn wrong_test(name: &str, calls: &[&Call], is_shared: bool) -> Option<WrongTest> {
    let mut latest_first = calls.iter().rev().filter_map(|it| Some((it, it.ruling.as_ref().ok()?)));
    let (call, ruling) = latest_first.next()?;
    let mut seen = BTreeSet::from([&ruling.case.input]);
    let others = latest_first.map(|(_, it)| &it.case).filter(|case| seen.insert(&case.input));
    Some(WrongTest {
        name: name.to_owned(),
        ruling: Ruling::clone(ruling),
        accepted_reply: is_shared.then(|| call.own_reply.clone()),
        other_cases: others.cloned().collect(),
    })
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
        let mut baseline = Baseline::default();
        baseline.add(test_run("a- b+"), calls);
        baseline.own_run = Some(test_run(with_own_answers));
        let Some(wrong) = baseline.grading().wrong.pop() else { return Vec::new() };
        [wrong.ruling.case].into_iter().chain(wrong.other_cases).map(|case| case.input).collect()
    }

    #[test]
    fn a_test_is_steady_flaky_wrong_or_failing() {
        let mut baseline = Baseline::default();
        for results in ["a+ b+ c- d-", "a+ b- c- d-"] {
            baseline.add(test_run(results), vec![call("c", "-+", "right")]);
        }
        let grading = baseline.grading();
        assert_eq!(Vec::from_iter(baseline.steady()), ["a"]);
        assert_eq!(Vec::from_iter(grading.flaky), ["b"]);
        assert_eq!(Vec::from_iter(grading.wrong.iter().map(|test| &test.name)), ["c"]);
        assert_eq!(grading.failing, [FailingTest { name: "d".into(), cause: OtherCause::NoCall }]);
    }

    #[test]
    fn an_input_that_some_run_does_not_use_is_random() {
        let mut baseline = Baseline::default();
        for input in ["--", "++"] {
            baseline
                .add(test_run("a+ b+"), vec![call("a", "-+", "right"), call("b", input, "right")]);
        }
        assert_eq!(Vec::from_iter(baseline.fixed_inputs()), [&ruling("-+")]);
        assert_eq!(baseline.grading().random, ["b"]);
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
