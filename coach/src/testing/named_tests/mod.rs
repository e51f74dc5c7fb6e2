//! Grades a pair's named tests: runs them on a copy of the folder, with each wrong solution's answers.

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

/// The tests run this often with the solution's answers, to show any that varies.
const MOST_BASELINE_RUNS: usize = 6;
/// Slow tests run only this often, once the runs have taken this long.
const FEWEST_BASELINE_RUNS: usize = 3;
const BASELINE_TIME: Duration = Duration::from_secs(3);

struct TestGrader<'a> {
    copy: FolderCopy,
    stand_in: StandIn<'a>,
    /// The tests that can catch a mistake.
    steady: BTreeSet<String>,
    /// Those of them that have been seen to vary after all.
    flaky: BTreeSet<String>,
}

/// Only what the rows of `table` leave open is tried. The folder has to be locked.
pub fn grade(folder: &Folder, referee: &Referee, table: &GradedTable) -> Result<TestGrading> {
    show_progress(notice::GRADING_TESTS);
    let stand_in = StandIn::start(referee, &folder.settings.language)?;
    let copy = FolderCopy::new(folder, referee.kata(), &stand_in.address)?;
    let mut grader = TestGrader { copy, stand_in, steady: BTreeSet::new(), flaky: BTreeSet::new() };
    let baseline = grader.baseline()?;
    grader.steady = baseline.steady();
    let mut failing = BTreeMap::new();
    for answers in left_open(referee, table)? {
        if !grader.steady.is_empty() && baseline.would_notice(answers) {
            failing.insert(answers, grader.tests_that_notice(answers)?);
        }
    }
    show_progress("");
    failing.retain(|_, tests| !tests.is_subset(&grader.flaky));
    let mut grading = baseline.grading();
    grading.score = score(referee, grader.steady.len() - grader.flaky.len(), failing.into_keys());
    grading.flaky.extend(grader.flaky);
    Ok(grading)
}

fn left_open(referee: &Referee, table: &GradedTable) -> Result<Vec<Answers>> {
    let rows = GradedTable { of_tests: TestScore::default(), ..table.clone() };
    let covered = rows.lessons_without(&[]);
    let lessons = (1..=referee.kata().lessons.len()).filter(|number| !covered.contains(number));
    let mistakes = rows
        .survivors(referee.counterexamples()?)
        .into_iter()
        .map(|counterexample| counterexample.index);
    Ok(mistakes.map(Answers::Mistake).chain(lessons.map(Answers::BeforeLesson)).collect())
}

fn score(referee: &Referee, tests: usize, noticed: impl Iterator<Item = Answers>) -> TestScore {
    let mut score = TestScore { tests, ..TestScore::default() };
    for answers in noticed {
        match answers {
            Answers::Mistake(index) => {
                score.caught.insert(referee.book.mistakes[index].name().into())
            }
            Answers::BeforeLesson(number) => score.lessons.insert(number),
            Answers::Solution => false,
        };
    }
    score
}

impl TestGrader<'_> {
    fn baseline(&mut self) -> Result<Baseline> {
        let mut baseline = Baseline::default();
        self.add_baseline_run(&mut baseline)?;
        // The first run has any build in it.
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

    /// A test that does not pass, as it fails, hangs or crashes. For a mistake it has to do so twice.
    fn tests_that_notice(&mut self, answers: Answers) -> Result<BTreeSet<String>> {
        let first = self.run(answers)?;
        let mut noticing = self.steady.clone();
        noticing.retain(|test| !first.has_passed(test));
        if matches!(answers, Answers::Mistake(_)) && !noticing.is_empty() && first.trouble.is_none()
        {
            let second = self.run(answers)?;
            self.flaky.extend(noticing.iter().filter(|test| second.has_passed(test)).cloned());
        }
        Ok(noticing)
    }

    fn run(&mut self, answers: Answers) -> Result<TestRun> {
        let (run, _) = self.stand_in.answer_during(answers, || self.copy.run_tests())?;
        Ok(run)
    }
}
