//! Grades the tests that a learner has written as code, by seeing which wrong solutions fail them.
//!
//! The tests run in a copy of the folder, where a stand-in replaces the kata's function and returns
//! each wrong solution's answers in turn.

mod copy;
mod stand_in;

use std::time::{Duration, Instant};

use crate::console::show_progress;
use crate::error::{Error, Result};
use crate::folder::Folder;
use crate::model::{
    Answers, Baseline, Call, GradedTable, TestGrading, TestRun, TestRunner, TestScore,
    WrongAnswerRuns, WrongSolution,
};
use crate::referee::Referee;
use crate::text::notice;
use copy::FolderCopy;
use stand_in::StandIn;

/// The tests first run this many times with the right answers, to reveal any that are flaky or
/// have random inputs.
const MOST_BASELINE_RUNS: usize = 5;
/// If the repeated runs have already taken `BASELINE_TIME`, this many runs are enough.
const FEWEST_BASELINE_RUNS: usize = 3;
const BASELINE_TIME: Duration = Duration::from_secs(3);

/// The copy of the folder, and the stand-in that answers its tests.
struct TestsWithStandIn<'a> {
    copy: FolderCopy,
    stand_in: StandIn<'a>,
}

/// Only tries the mistakes and lessons that the rows of `table` do not already catch or cover.
///
/// The caller must have locked the folder.
pub fn grade(folder: &Folder, referee: &Referee, table: &GradedTable) -> Result<TestGrading> {
    show_progress(notice::GRADING_TESTS);
    let stand_in = StandIn::start(referee, &folder.settings.language)?;
    let copy = FolderCopy::new(folder, referee.kata(), &stand_in.address)?;
    let mut tests = TestsWithStandIn { copy, stand_in };
    let baseline = tests.baseline()?;
    let other_answers = Vec::from_iter(referee.lesson_rows()?.into_iter().map(|it| it.case.answer));
    let mut runs = WrongAnswerRuns::new(&baseline, &other_answers);
    let caught = runs.catch(&missed_by_rows(referee, table)?, &mut tests)?;
    show_progress("");
    let mut grading = baseline.grading();
    grading.score = score(referee, baseline.count_steady(&runs.flaky), caught);
    grading.score.wrong = grading.wrong.len();
    grading.flaky.extend(runs.flaky);
    grading.partly_tried = runs.partly_tried;
    Ok(grading)
}

/// The lessons that no row covers, and then the mistakes that no row catches.
///
/// The lessons go first because each makes many tests fail at once. One repeated run then confirms
/// all of those failures, and few mistakes need a second run.
fn missed_by_rows(referee: &Referee, table: &GradedTable) -> Result<Vec<WrongSolution>> {
    let rows = GradedTable { of_tests: TestScore::default(), ..table.clone() };
    let covered = rows.covered_lessons();
    let mut missed = Vec::new();
    for number in 1..=referee.kata().lessons.len() {
        if !covered.contains(&number) {
            missed.push(WrongSolution::BeforeLesson(number));
        }
    }
    for counterexample in rows.survivors(referee.counterexamples()?) {
        missed.push(WrongSolution::Mistake(counterexample.index));
    }
    Ok(missed)
}

fn score(referee: &Referee, tests: usize, caught: Vec<WrongSolution>) -> TestScore {
    let mut score = TestScore { tests, ..TestScore::default() };
    for solution in caught {
        match solution {
            WrongSolution::Mistake(index) => {
                score.caught.insert(referee.book.mistakes[index].name().into());
            }
            WrongSolution::BeforeLesson(number) => {
                score.lessons.insert(number);
            }
        }
    }
    score
}

impl TestsWithStandIn<'_> {
    fn baseline(&mut self) -> Result<Baseline> {
        let mut baseline = Baseline::default();
        self.add_baseline_run(&mut baseline)?;
        // The first run may include a build, so timing starts after it.
        let start = Instant::now();
        while baseline.has_calls()
            && baseline.run_count() < MOST_BASELINE_RUNS
            && (baseline.run_count() < FEWEST_BASELINE_RUNS || start.elapsed() < BASELINE_TIME)
        {
            self.add_baseline_run(&mut baseline)?;
        }
        if baseline.needs_own_run() {
            let (run, _) = self.run(Answers::Own)?;
            baseline.own_run = Some(run);
        }
        Ok(baseline)
    }

    fn add_baseline_run(&mut self, baseline: &mut Baseline) -> Result<()> {
        let (run, calls) = self.run(Answers::Right)?;
        if let Some(trouble) = run.trouble {
            return Err(Error::TestsDoNotEnd(trouble));
        }
        baseline.add(run, calls);
        Ok(())
    }
}

impl TestRunner for TestsWithStandIn<'_> {
    type Error = Error;

    fn run(&mut self, answers: Answers) -> Result<(TestRun, Vec<Call>)> {
        self.stand_in.answer_during(answers, || self.copy.run_tests())
    }
}
