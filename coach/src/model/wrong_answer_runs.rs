//! Runs a learner's named tests with wrong answers, to see which wrong solutions they catch.
//!
//! Starting a test runner is slow, so a run is left out if an earlier one has shown its result.

use std::collections::{BTreeMap, BTreeSet};

use rowkata_format::programs::stand_in::OTHER_TYPE;

use super::baseline::Baseline;
use super::stand_in::{Answers, Call, WrongAnswers, WrongSolution};
use super::test_run::{Outcome, TestRun};

/// Runs the learner's tests once with these answers, and returns the calls that they made too.
pub trait TestRunner {
    type Error;

    fn run(&mut self, answers: Answers) -> Result<(TestRun, Vec<Call>), Self::Error>;
}

type TestNames = BTreeSet<String>;

pub struct WrongAnswerRuns<'a> {
    baseline: &'a Baseline,
    /// The answers to choose from when any wrong one will do.
    other_answers: &'a [String],
    /// The tests that passed in every baseline run. Only these can catch a mistake.
    steady: TestNames,
    /// The tests that have failed in the run with each set of wrong answers.
    results: BTreeMap<WrongAnswers, TestNames>,
    /// The failures that have occurred in two runs, and so need no second run when they recur.
    repeated: BTreeSet<Failure>,
    caught_by: BTreeMap<WrongSolution, TestNames>,
    /// The tests in `steady` that failed in one run and passed in another with the same answers.
    pub flaky: TestNames,
    /// The tests in `steady` for which the stand-in could not make some wrong answer.
    pub partly_tried: TestNames,
}

/// A test that has failed, and the inputs for which it had been given a wrong answer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Failure {
    test: String,
    inputs: BTreeSet<String>,
}

impl<'a> WrongAnswerRuns<'a> {
    pub fn new(baseline: &'a Baseline, other_answers: &'a [String]) -> Self {
        Self {
            baseline,
            other_answers,
            steady: baseline.steady(),
            results: BTreeMap::new(),
            repeated: BTreeSet::new(),
            caught_by: BTreeMap::new(),
            flaky: TestNames::new(),
            partly_tried: TestNames::new(),
        }
    }

    /// Returns the solutions on which a test fails, hangs or crashes, unless that test is flaky.
    pub fn catch<Runner: TestRunner>(
        &mut self,
        solutions: &[WrongSolution],
        runner: &mut Runner,
    ) -> Result<Vec<WrongSolution>, Runner::Error> {
        for &solution in solutions {
            self.try_solution(solution, runner)?;
        }
        if !self.caught().is_empty() {
            self.run_with_right_answers(runner)?;
        }
        Ok(self.caught())
    }

    fn caught(&self) -> Vec<WrongSolution> {
        let caught = self.caught_by.iter().filter(|(_, tests)| !tests.is_subset(&self.flaky));
        caught.map(|(solution, _)| *solution).collect()
    }

    /// Solutions that give the same wrong answers share a run. For example, if 1800 is the tests'
    /// only century, they cannot tell a solution that gets all centuries wrong from one that gets
    /// just 1800 wrong.
    fn try_solution<Runner: TestRunner>(
        &mut self,
        solution: WrongSolution,
        runner: &mut Runner,
    ) -> Result<(), Runner::Error> {
        let wrong = self.wrong_answers(solution);
        if wrong.is_empty() || self.steady.is_empty() {
            return Ok(());
        }
        let tests = match self.results.get(&wrong) {
            Some(tests) => tests.clone(),
            None => self.run_with_wrong_answers(&wrong, runner)?,
        };
        self.results.insert(wrong, tests.clone());
        self.caught_by.insert(solution, tests);
        Ok(())
    }

    /// A random input is always answered rightly, as it would catch a mistake only by luck.
    fn wrong_answers(&self, solution: WrongSolution) -> WrongAnswers {
        let mut wrong = WrongAnswers::new();
        for ruling in self.baseline.fixed_inputs() {
            if let Some(answer) = solution.wrong_answer(ruling, self.other_answers) {
                wrong.insert(ruling.case.input.clone(), answer.to_owned());
            }
        }
        wrong
    }

    /// Runs the tests, and returns those that fail. A failure that is new could be chance, so they
    /// then run once more. A run that hangs or crashes is not repeated, as it may be slow.
    fn run_with_wrong_answers<Runner: TestRunner>(
        &mut self,
        wrong: &WrongAnswers,
        runner: &mut Runner,
    ) -> Result<TestNames, Runner::Error> {
        let (run, calls) = runner.run(Answers::RightExcept(wrong))?;
        let known_failures = self.baseline.failed_tests();
        let mut failed = self.steady.clone();
        failed.retain(|test| run.has_failed(test, &known_failures));
        for test in run.with_outcome(Outcome::Failed) {
            if test.message.contains(OTHER_TYPE) && failed.remove(&test.name) {
                self.partly_tried.insert(test.name.clone());
            }
        }
        let failures = self.with_inputs(&failed, wrong, &calls);
        if run.trouble.is_none() && !failures.is_subset(&self.repeated) {
            let (second_run, _) = runner.run(Answers::RightExcept(wrong))?;
            self.compare(failures, &second_run);
        }
        Ok(failed)
    }

    /// Pairs each failed test, unless it is known to be flaky, with its wrongly answered inputs.
    fn with_inputs(
        &self,
        failed: &TestNames,
        wrong: &WrongAnswers,
        calls: &[Call],
    ) -> BTreeSet<Failure> {
        let calls_by_test = self.baseline.by_test(calls);
        let mut failures = BTreeSet::new();
        for test in failed.difference(&self.flaky) {
            // A call from no known test, as while a module is loaded, may affect any of them.
            let callers = [Some(test.clone()), None];
            let calls = callers.iter().filter_map(|caller| calls_by_test.get(caller)).flatten();
            let inputs = calls.flat_map(|call| &call.ruling).map(|ruling| &ruling.case.input);
            let inputs = inputs.filter(|input| wrong.contains_key(*input)).cloned().collect();
            failures.insert(Failure { test: test.clone(), inputs });
        }
        failures
    }

    /// A test that fails though it got no wrong answer is the likeliest to be flaky. So that failure
    /// is not noted as `repeated`, and gets a second run every time.
    fn compare(&mut self, failures: BTreeSet<Failure>, second_run: &TestRun) {
        for failure in failures {
            if second_run.has_passed(&failure.test) {
                self.flaky.insert(failure.test);
            } else if !failure.inputs.is_empty() {
                self.repeated.insert(failure);
            }
        }
    }

    /// A test that fails may skip its clean-up, such as deleting a file, and then fail in every
    /// later run. This last run shows that.
    fn run_with_right_answers<Runner: TestRunner>(
        &mut self,
        runner: &mut Runner,
    ) -> Result<(), Runner::Error> {
        let (run, _) = runner.run(Answers::Right)?;
        self.flaky.extend(self.steady.iter().filter(|test| !run.has_passed(test)).cloned());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;
    use std::convert::Infallible;

    use super::WrongSolution::{BeforeLesson, Mistake};
    use super::*;
    use crate::model::examples::{ruling, test_run};
    use crate::model::{Case, Reply, Ruling};

    const ALL_PASS: &str = "a+ b+";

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

    /// The solutions that are caught, and the flaky tests. It takes exactly one run for each result.
    fn grade(
        calls: Vec<Call>,
        solutions: &[WrongSolution],
        results: &[&'static str],
    ) -> (Vec<WrongSolution>, Vec<String>) {
        let mut baseline = Baseline::default();
        baseline.add(test_run(ALL_PASS), calls.clone());
        let other_answers = ["wrong".to_owned()];
        let mut runs = WrongAnswerRuns::new(&baseline, &other_answers);
        let mut script = Script { results: results.to_vec().into(), calls };
        let Ok(caught) = runs.catch(solutions, &mut script);
        assert_eq!(script.results, [""; 0], "these runs were not made");
        (caught, runs.flaky.into_iter().collect())
    }

    fn only_flaky(test: &str) -> (Vec<WrongSolution>, Vec<String>) {
        (vec![], vec![test.to_owned()])
    }

    #[test]
    fn a_mistake_that_is_right_on_every_input_of_the_tests_needs_no_run() {
        assert_eq!(grade(vec![call("a", "3", &[1])], &[Mistake(0)], &[]), (vec![], vec![]));
    }

    #[test]
    fn mistakes_that_agree_on_every_input_of_the_tests_share_their_runs() {
        let both = [Mistake(0), Mistake(1)];
        let (caught, _) =
            grade(vec![call("a", "3", &[0, 1])], &both, &["a- b+", "a- b+", ALL_PASS]);
        assert_eq!(caught, both);
    }

    #[test]
    fn a_test_that_fails_again_on_the_same_input_needs_no_second_run() {
        let calls = vec![call("a", "3", &[0]), call("b", "5", &[1])];
        let solutions = [BeforeLesson(1), Mistake(0), Mistake(1)];
        let (caught, _) = grade(calls, &solutions, &["a- b-", "a- b-", "a- b+", "a+ b-", ALL_PASS]);
        assert_eq!(caught, [Mistake(0), Mistake(1), BeforeLesson(1)]);
    }

    #[test]
    fn a_test_that_passes_in_the_second_run_is_flaky_and_covers_no_lesson() {
        let graded = grade(vec![call("a", "3", &[])], &[BeforeLesson(1)], &["a- b+", ALL_PASS]);
        assert_eq!(graded, only_flaky("a"));
    }

    #[test]
    fn a_failure_on_another_input_is_run_again_and_a_flaky_test_loses_what_it_had_caught() {
        let calls = vec![call("a", "3", &[0]), call("a", "5", &[1])];
        let results = ["a- b+", "a- b+", "a- b+", ALL_PASS];
        assert_eq!(grade(calls, &[Mistake(0), Mistake(1)], &results), only_flaky("a"));
    }

    #[test]
    fn a_failure_that_no_wrong_answer_explains_is_run_again_every_time() {
        let calls = vec![call("a", "3", &[0]), call("a", "5", &[1])];
        let results = ["a+ b-", "a+ b-", "a+ b-", ALL_PASS];
        assert_eq!(grade(calls, &[Mistake(0), Mistake(1)], &results), only_flaky("b"));
    }

    #[test]
    fn a_test_that_goes_on_failing_with_the_right_answers_is_flaky() {
        let graded = grade(vec![call("a", "3", &[0])], &[Mistake(0)], &["a- b+"; 3]);
        assert_eq!(graded, only_flaky("a"));
    }
}
