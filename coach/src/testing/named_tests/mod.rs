//! Grades the tests that a learner has written as code, by seeing which wrong solutions fail them.
//!
//! The tests run in a copy of the folder, where a stand-in replaces the kata's function and returns
//! each wrong solution's answers in turn.

mod copy;
mod stand_in;

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use crate::console::show_progress;
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::model::{Answers, Baseline, GradedTable, TestGrading, TestRun, TestScore};
use crate::referee::Referee;
use crate::text::notice;
use copy::FolderCopy;
use stand_in::StandIn;

/// The tests first run this many times with the right answers, to reveal any flaky ones.
const MOST_BASELINE_RUNS: usize = 6;
/// If the repeated runs have already taken `BASELINE_TIME`, this many runs are enough.
const FEWEST_BASELINE_RUNS: usize = 3;
const BASELINE_TIME: Duration = Duration::from_secs(3);

struct TestGrader<'a> {
    copy: FolderCopy,
    stand_in: StandIn<'a>,
    /// The tests that passed in every baseline run. Only these can catch a mistake.
    steady: BTreeSet<String>,
    /// The tests in `steady` that later turned out to be flaky.
    flaky: BTreeSet<String>,
    /// The tests that failed in some baseline run.
    known_failures: BTreeSet<String>,
}

/// Only tries the mistakes and lessons that the rows of `table` do not already catch or cover.
///
/// The caller must have locked the folder.
pub fn grade(folder: &Folder, referee: &Referee, table: &GradedTable) -> Result<TestGrading> {
    show_progress(notice::GRADING_TESTS);
    let stand_in = StandIn::start(referee, &folder.settings.language)?;
    let copy = FolderCopy::new(folder, referee.kata(), &stand_in.address)?;
    let mut grader = TestGrader {
        copy,
        stand_in,
        steady: BTreeSet::new(),
        flaky: BTreeSet::new(),
        known_failures: BTreeSet::new(),
    };
    let baseline = grader.baseline()?;
    grader.steady = baseline.steady();
    grader.known_failures = baseline.failures();
    let mut failing = BTreeMap::new();
    for answers in missed_by_rows(referee, table)? {
        if !grader.steady.is_empty() && baseline.would_notice(answers) {
            failing.insert(answers, grader.failing_tests(answers)?);
        }
    }
    show_progress("");
    failing.retain(|_, tests| !tests.is_subset(&grader.flaky));
    let mut grading = baseline.grading();
    grading.score = score(referee, grader.steady.len() - grader.flaky.len(), failing.into_keys());
    grading.score.wrong = grading.wrong.len();
    grading.flaky.extend(grader.flaky);
    Ok(grading)
}

/// The mistakes that no row catches, and then the lessons that no row covers.
fn missed_by_rows(referee: &Referee, table: &GradedTable) -> Result<Vec<Answers>> {
    let rows = GradedTable { of_tests: TestScore::default(), ..table.clone() };
    let covered = rows.covered_lessons();
    let mut missed = Vec::new();
    for counterexample in rows.survivors(referee.counterexamples()?) {
        missed.push(Answers::Mistake(counterexample.index));
    }
    for number in 1..=referee.kata().lessons.len() {
        if !covered.contains(&number) {
            missed.push(Answers::BeforeLesson(number));
        }
    }
    Ok(missed)
}

fn score(referee: &Referee, tests: usize, caught: impl Iterator<Item = Answers>) -> TestScore {
    let mut score = TestScore { tests, ..TestScore::default() };
    for answers in caught {
        match answers {
            Answers::Mistake(index) => {
                score.caught.insert(referee.book.mistakes[index].name().into());
            }
            Answers::BeforeLesson(number) => {
                score.lessons.insert(number);
            }
            Answers::Solution => {}
        }
    }
    score
}

impl TestGrader<'_> {
    fn baseline(&mut self) -> Result<Baseline> {
        let mut baseline = Baseline::default();
        self.add_baseline_run(&mut baseline)?;
        // The first run may include a build, so timing starts after it.
        let start = Instant::now();
        while !baseline.calls.is_empty()
            && baseline.runs.len() < MOST_BASELINE_RUNS
            && (baseline.runs.len() < FEWEST_BASELINE_RUNS || start.elapsed() < BASELINE_TIME)
        {
            self.add_baseline_run(&mut baseline)?;
        }
        Ok(baseline)
    }

    fn add_baseline_run(&mut self, baseline: &mut Baseline) -> Result<()> {
        let (run, calls) =
            self.stand_in.answer_during(Answers::Solution, || self.copy.run_tests())?;
        if let Some(trouble) = run.trouble {
            return Err(Error::TestsDoNotEnd(trouble));
        }
        baseline.runs.push(run);
        baseline.calls.extend(calls);
        Ok(())
    }

    /// The steady tests that fail, hang or crash when they get these answers.
    ///
    /// If a mistake makes tests fail, they run once more, and any that then passes is noted as
    /// flaky.
    fn failing_tests(&mut self, answers: Answers) -> Result<BTreeSet<String>> {
        let first = self.run(answers)?;
        let mut failing = self.steady.clone();
        failing.retain(|test| first.has_failed(test, &self.known_failures));
        let is_mistake = matches!(answers, Answers::Mistake(_));
        if is_mistake && !failing.is_empty() && first.trouble.is_none() {
            let second = self.run(answers)?;
            self.flaky.extend(failing.iter().filter(|test| second.has_passed(test)).cloned());
        }
        Ok(failing)
    }

    fn run(&mut self, answers: Answers) -> Result<TestRun> {
        let (run, _) = self.stand_in.answer_during(answers, || self.copy.run_tests())?;
        Ok(run)
    }
}
