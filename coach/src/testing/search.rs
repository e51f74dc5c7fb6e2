//! Runs a program on all of a kata's inputs, several batches at a time, until one input fails.

use std::collections::VecDeque;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use rowkata_format::programs::referee::time_limit;

use super::program::{Program, ProgramRun};
use crate::console::{print_notice, show_long_progress};
use crate::error::Result;
use crate::model::{Batch, BatchResult, BatchRunner, Failure, Fault, Pace, diagnose};
use crate::process::Finished;
use crate::referee::Referee;
use crate::text::notice;

/// How many batches may run at once. It is low because each run may use the whole memory limit.
const MOST_RUNS: usize = 4;
/// The time limit for one row in an unoptimised build, and for all of a learner's own tests.
pub const ROW_SECONDS: u64 = 15;
/// `check` runs a failing input alone this many times, to see whether its answer varies.
const RETRIES: usize = 24;
/// A command may have to build first, so its time to start is limited to this many times the limit
/// for one call.
pub const CALLS_TO_START: u32 = 6;

type Run<'a> = ScopedJoinHandle<'a, (Result<ProgramRun>, Batch)>;

pub struct InputSearch<'a> {
    program: &'a Program,
    referee: &'a Referee,
    pace: Pace,
    /// How long one input may take.
    call_time: Duration,
    /// How long a command takes with no input. We only measure this after a run has timed out.
    start_time: Option<Duration>,
    has_hung: bool,
    time_spent: Duration,
    retries: usize,
    last_progress: Instant,
    /// What the program printed in its latest run, apart from its answers.
    pub printed: String,
    /// How many inputs have passed.
    pub passed: usize,
}

impl<'a> InputSearch<'a> {
    pub fn new(program: &'a Program, referee: &'a Referee) -> Self {
        Self {
            program,
            referee,
            pace: Pace::default(),
            call_time: program.call_time(),
            start_time: None,
            has_hung: false,
            time_spent: Duration::ZERO,
            retries: RETRIES,
            last_progress: Instant::now(),
            printed: String::new(),
            passed: 0,
        }
    }

    /// A search of a table's rows. It retries only once, as the learner is waiting for the light.
    pub fn for_rows(program: &'a Program, referee: &'a Referee) -> Self {
        // The rows run as one batch, so no earlier run shows how long a script or a command takes
        // to start. We guess one second.
        let start = if matches!(program, Program::Probe(_)) { 0 } else { 1 };
        let pace = Pace::starting_in(Duration::from_secs(start));
        Self { pace, call_time: time_limit(ROW_SECONDS), retries: 1, ..Self::new(program, referee) }
    }

    /// Tries every input. Results are read in the order of the batches, so that the failure
    /// returned is that of the simplest input.
    pub fn through_all(&mut self) -> Result<Option<Failure>> {
        let program = self.program;
        let kata = self.referee.kata();
        let mut batches = self.referee.batches(self.referee.book.rules.solver())?;
        thread::scope(|scope| {
            let mut running = VecDeque::new();
            while let Some(batch) = batches.next_batch()? {
                let time = self.guessed_time(&batch);
                running.push_back(scope.spawn(move || (program.run(&batch, time, kata), batch)));
                if let Some(failure) = self.judge_oldest(&mut running, self.runs_at_once() - 1)? {
                    return Ok(Some(failure));
                }
            }
            self.judge_oldest(&mut running, 0)
        })
    }

    /// Waits for the oldest runs in turn, until one has failed or only `left` runs remain.
    fn judge_oldest(
        &mut self,
        running: &mut VecDeque<Run>,
        left: usize,
    ) -> Result<Option<Failure>> {
        while running.len() > left
            && let Some(run) = running.pop_front()
        {
            let (ended, batch) = run.join().expect("a run does not panic");
            let result = self.result_of(&batch, ended?)?;
            if let Some(failure) = diagnose(self, &batch, result)? {
                return Ok(Some(failure));
            }
            self.count_as_passed(&batch);
        }
        Ok(None)
    }

    fn count_as_passed(&mut self, batch: &Batch) {
        if self.passed == 0 && !self.printed.is_empty() && !self.program.is_command() {
            print_notice(notice::PRINTS);
        }
        self.passed += batch.len;
        show_long_progress(&notice::checking(self.passed), &mut self.last_progress);
    }

    pub fn one_more(&mut self, batch: &Batch) -> Result<Option<Failure>> {
        let result = self.run(batch, None)?;
        diagnose(self, batch, result)
    }

    /// The first batch runs alone, because its time is used to estimate the limits for the others.
    /// A command always runs alone, because two runs of it might write the same files.
    fn runs_at_once(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        if self.passed == 0 || self.program.is_command() { 1 } else { MOST_RUNS.min(cores + 1) }
    }

    fn guessed_time(&self, batch: &Batch) -> Duration {
        // A command's first run may include a build, which an estimated limit could cut short.
        let may_build = self.program.is_command() && !self.has_hung && !self.pace.is_known();
        if may_build { self.call_time } else { self.pace.limit(batch.len) }
    }

    /// How long a command takes before it reads any input. That time is not held against the code.
    fn start_time(&mut self) -> Result<Duration> {
        if self.start_time.is_none() && self.has_hung && self.program.is_command() {
            let time = CALLS_TO_START * self.program.call_time();
            let Finished { ending, elapsed, .. } =
                self.program.run(&Batch::of([]), time, self.referee.kata())?.finished;
            self.start_time = Some(if ending.is_ok() { elapsed } else { Duration::ZERO });
        }
        Ok(self.start_time.unwrap_or_default())
    }

    fn result_of(
        &mut self,
        batch: &Batch,
        ProgramRun { answers, finished }: ProgramRun,
    ) -> Result<BatchResult> {
        self.printed = finished.stdout + &finished.stderr;
        self.time_spent += finished.elapsed;
        self.has_hung |= matches!(answers, Err(Fault::Hang(_)));
        let answers = match answers {
            Ok(answers) => answers,
            Err(fault) => return Ok(BatchResult::Stopped(fault)),
        };
        self.pace.note(batch.len, finished.elapsed);
        let width = self.referee.kata().answer_columns.len();
        let result = batch.compare(&answers, width, |cells| self.normalised(cells))?;
        if matches!(result, BatchResult::Stopped(Fault::Lines(_))) {
            // We cannot know which lines are answers and which are debug output, so we show them
            // all.
            self.printed += &answers;
        }
        Ok(result)
    }

    /// Rewrites each answer as the kata would print it, or as `None` if it does not parse.
    fn normalised(&self, cells: &[String]) -> Result<Vec<Option<String>>> {
        Ok(self.referee.read_answers(cells)?.into_iter().map(|reading| reading.ok()).collect())
    }
}

impl BatchRunner for InputSearch<'_> {
    fn retries(&self) -> usize {
        self.retries
    }

    fn time_spent(&self) -> Duration {
        self.time_spent
    }

    fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<BatchResult> {
        let time = match patience {
            None => self.guessed_time(batch),
            Some(patience) => self.call_time + patience + 2 * self.start_time()?,
        };
        self.result_of(batch, self.program.run(batch, time, self.referee.kata())?)
    }
}
