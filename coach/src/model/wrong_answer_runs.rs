//! Runs a learner's named tests with wrong answers, to see which wrong solutions they catch.
//!
//! Starting a test runner is slow, so a run is left out if an earlier one has shown its result.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rowkata_format::programs::stand_in::OTHER_TYPE;

use super::baseline::Baseline;
use super::ruling::Ruling;
use super::stand_in::{Answers, Call};
use super::test_run::{Outcome, TestRun};

/// Runs the learner's tests once with these answers, and returns the calls that they made too.
pub trait TestRunner {
    type Error;

    fn run(&mut self, answers: Answers) -> Result<(TestRun, Vec<Call>), Self::Error>;
}

pub struct WrongAnswerRuns<'a> {
    baseline: &'a Baseline,
    /// The answers to choose from when any wrong one will do.
    other_answers: &'a [String],
    /// The tests that passed in every baseline run. Only these can catch a mistake.
    steady: BTreeSet<String>,
    finished: Vec<FinishedRun>,
    /// The failures that have occurred in two runs, and so are not chance.
    confirmed: BTreeSet<Failure>,
    failing_tests: BTreeMap<Answers, BTreeSet<String>>,
    /// The tests in `steady` that failed in one run and passed in another with the same answers.
    pub flaky: BTreeSet<String>,
    /// The tests in `steady` for which the stand-in could not make some wrong answer.
    pub partly_tried: BTreeSet<String>,
}

struct FinishedRun {
    answers: Answers,
    /// The inputs that the tests used in this run.
    inputs: Vec<Rc<Ruling>>,
    failing_tests: BTreeSet<String>,
}

/// A test that has failed, and the inputs for which it had been given a wrong answer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Failure {
    test: String,
    inputs: BTreeSet<String>,
}

impl<'a> WrongAnswerRuns<'a> {
    pub fn new(baseline: &'a Baseline, other_answers: &'a [String]) -> Self {
        let with_right_answers = FinishedRun {
            answers: Answers::Solution,
            inputs: inputs_of(&baseline.calls),
            failing_tests: BTreeSet::new(),
        };
        Self {
            baseline,
            other_answers,
            steady: baseline.steady(),
            finished: vec![with_right_answers],
            confirmed: BTreeSet::new(),
            failing_tests: BTreeMap::new(),
            flaky: BTreeSet::new(),
            partly_tried: BTreeSet::new(),
        }
    }

    /// Finds out which tests fail, hang or crash when they get these answers.
    pub fn try_answers<Runner: TestRunner>(
        &mut self,
        answers: Answers,
        runner: &mut Runner,
    ) -> Result<(), Runner::Error> {
        if self.steady.is_empty() {
            return Ok(());
        }
        let failing_tests = match self.run_with_same_answers(answers) {
            Some(earlier) => earlier.failing_tests.clone(),
            None => self.run(answers, runner)?,
        };
        self.failing_tests.insert(answers, failing_tests);
        Ok(())
    }

    /// The answers that have made a test fail, if that test is not flaky.
    pub fn caught(&self) -> impl Iterator<Item = Answers> {
        let caught = self.failing_tests.iter().filter(|(_, tests)| !tests.is_subset(&self.flaky));
        caught.map(|(answers, _)| *answers)
    }

    /// An earlier run in which these answers would have been the same for every call. For example,
    /// if the tests use no other century than 1800, they cannot tell a solution that gets all
    /// centuries wrong from one that gets only 1800 wrong.
    fn run_with_same_answers(&self, answers: Answers) -> Option<&FinishedRun> {
        self.finished.iter().find(|run| {
            run.inputs.iter().all(|it| self.answer(answers, it) == self.answer(run.answers, it))
        })
    }

    /// Runs the tests, and returns those that fail. A failure that is new could be chance, so they
    /// then run once more. A run that hangs or crashes is not repeated, as it may be slow.
    fn run<Runner: TestRunner>(
        &mut self,
        answers: Answers,
        runner: &mut Runner,
    ) -> Result<BTreeSet<String>, Runner::Error> {
        let (run, calls) = runner.run(answers)?;
        let known_failures = self.baseline.failures();
        let mut failing_tests = self.steady.clone();
        failing_tests.retain(|test| run.has_failed(test, &known_failures));
        for test in run.with_outcome(Outcome::Failed) {
            if test.message.contains(OTHER_TYPE) && failing_tests.remove(&test.name) {
                self.partly_tried.insert(test.name.clone());
            }
        }
        let failures = self.failures(&failing_tests, answers, &calls);
        if run.trouble.is_none() && !failures.is_subset(&self.confirmed) {
            let (second_run, _) = runner.run(answers)?;
            self.confirm(failures, &second_run);
        }
        let inputs = inputs_of(&calls);
        self.finished.push(FinishedRun { answers, inputs, failing_tests: failing_tests.clone() });
        Ok(failing_tests)
    }

    /// The failures of those tests that are not yet known to be flaky.
    fn failures(
        &self,
        failing_tests: &BTreeSet<String>,
        answers: Answers,
        calls: &[Call],
    ) -> BTreeSet<Failure> {
        let calls_by_test = self.baseline.by_test(calls);
        let mut failures = BTreeSet::new();
        for test in failing_tests.difference(&self.flaky) {
            // A call from no known test, as while a module is loaded, may affect any of them.
            let callers = [Some(test.clone()), None];
            let calls = callers.iter().filter_map(|caller| calls_by_test.get(caller)).flatten();
            let rulings = calls.flat_map(|call| &call.ruling);
            let wrong = rulings.filter(|ruling| self.answer(answers, ruling) != ruling.case.answer);
            let inputs = wrong.map(|ruling| ruling.case.input.clone()).collect();
            failures.insert(Failure { test: test.clone(), inputs });
        }
        failures
    }

    /// A failure that no wrong answer explains is never taken as confirmed, as it is the likeliest
    /// to be chance.
    fn confirm(&mut self, failures: BTreeSet<Failure>, second_run: &TestRun) {
        for failure in failures {
            if second_run.has_passed(&failure.test) {
                self.flaky.insert(failure.test);
            } else if !failure.inputs.is_empty() {
                self.confirmed.insert(failure);
            }
        }
    }

    fn answer<'r>(&'r self, answers: Answers, ruling: &'r Ruling) -> &'r str {
        answers.on(ruling, self.other_answers)
    }
}

fn inputs_of(calls: &[Call]) -> Vec<Rc<Ruling>> {
    calls.iter().flat_map(|call| &call.ruling).cloned().collect()
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;
    use std::convert::Infallible;

    use super::*;
    use crate::model::Answers::{BeforeLesson, Mistake};
    use crate::model::case::{Case, Reply};
    use crate::model::examples::{ruling, test_run};

    /// Gives out the results of each run in turn. Each run makes the same calls.
    struct Script {
        results: VecDeque<&'static str>,
        calls: Vec<Call>,
    }

    impl TestRunner for Script {
        type Error = Infallible;

        fn run(&mut self, _: Answers) -> Result<(TestRun, Vec<Call>), Infallible> {
            Ok((test_run(self.results.pop_front().expect("no further run")), self.calls.clone()))
        }
    }

    /// A call that covers lesson 1, with an input that these mistakes get wrong.
    fn call(caller: &str, input: &str, mistakes: &[usize]) -> Call {
        let mut ruling = Ruling { case: Case::new(input, "right"), ..ruling("-+") };
        for &index in mistakes {
            ruling.catches[index] = Some(Reply::from_line("wrong"));
        }
        Call { caller: caller.into(), ruling: Ok(ruling.into()), own_reply: Reply::from_line("") }
    }

    /// The answers that are caught, and the flaky tests. It takes exactly one run for each result.
    fn grade(
        calls: Vec<Call>,
        tried: &[Answers],
        results: &[&'static str],
    ) -> (Vec<Answers>, Vec<String>) {
        let baseline =
            Baseline { runs: vec![test_run("a+ b+")], calls: calls.clone(), own_run: None };
        grade_after(&baseline, Script { results: results.to_vec().into(), calls }, tried)
    }

    fn grade_after(
        baseline: &Baseline,
        mut script: Script,
        tried: &[Answers],
    ) -> (Vec<Answers>, Vec<String>) {
        let other_answers = ["wrong".to_owned()];
        let mut runs = WrongAnswerRuns::new(baseline, &other_answers);
        for &answers in tried {
            let Ok(()) = runs.try_answers(answers, &mut script);
        }
        assert_eq!(script.results, [""; 0], "these runs were not made");
        (runs.caught().collect(), runs.flaky.into_iter().collect())
    }

    #[test]
    fn a_mistake_that_is_right_on_every_input_of_the_tests_needs_no_run() {
        assert_eq!(grade(vec![call("a", "3", &[1])], &[Mistake(0)], &[]), (vec![], vec![]));
    }

    #[test]
    fn mistakes_that_agree_on_every_input_of_the_tests_share_their_runs() {
        let both = [Mistake(0), Mistake(1)];
        let (caught, _) = grade(vec![call("a", "3", &[0, 1])], &both, &["a- b+", "a- b+"]);
        assert_eq!(caught, both);
    }

    #[test]
    fn mistakes_do_not_share_a_run_if_they_differ_on_an_input_that_only_that_run_has_used() {
        let first = call("a", "3", &[0, 1]);
        let baseline =
            Baseline { runs: vec![test_run("a+")], calls: vec![first.clone()], own_run: None };
        let calls = vec![first, call("a", "5", &[0])];
        let script = Script { results: ["a-", "a-", "a+"].into(), calls };
        assert_eq!(grade_after(&baseline, script, &[Mistake(0), Mistake(1)]).0, [Mistake(0)]);
    }

    #[test]
    fn a_test_that_fails_again_on_the_same_input_needs_no_second_run() {
        let calls = vec![call("a", "3", &[0]), call("b", "5", &[1])];
        let tried = [BeforeLesson(1), Mistake(0), Mistake(1)];
        let (caught, _) = grade(calls, &tried, &["a- b-", "a- b-", "a- b+", "a+ b-"]);
        assert_eq!(caught, [Mistake(0), Mistake(1), BeforeLesson(1)]);
    }

    #[test]
    fn a_test_that_passes_in_the_second_run_is_flaky_and_covers_no_lesson() {
        let graded = grade(vec![call("a", "3", &[])], &[BeforeLesson(1)], &["a- b+", "a+ b+"]);
        assert_eq!(graded, (vec![], vec!["a".to_owned()]));
    }

    #[test]
    fn a_failure_on_another_input_is_run_again_and_a_flaky_test_loses_what_it_had_caught() {
        let calls = vec![call("a", "3", &[0]), call("a", "5", &[1])];
        let results = ["a- b+", "a- b+", "a- b+", "a+ b+"];
        let graded = grade(calls, &[Mistake(0), Mistake(1)], &results);
        assert_eq!(graded, (vec![], vec!["a".to_owned()]));
    }

    #[test]
    fn a_failure_that_no_wrong_answer_explains_is_run_again_every_time() {
        let calls = vec![call("a", "3", &[0]), call("a", "5", &[1])];
        let results = ["a+ b-", "a+ b-", "a+ b-", "a+ b+"];
        let graded = grade(calls, &[Mistake(0), Mistake(1)], &results);
        assert_eq!(graded, (vec![], vec!["b".to_owned()]));
    }
}
