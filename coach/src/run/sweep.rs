//! Runs a program on all of a kata's inputs, a batch on each core, until one goes wrong.

use std::collections::VecDeque;
use std::thread;
use std::time::Duration;

use rowkata_format::programs::referee::time_limit;

use super::console::{show_progress, tell};
use super::program::{Attempt, Program};
use super::referee::Referee;
use crate::model::{Batch, Case, Failure, Trial, Trials, diagnose};
use crate::text::error::{Error, Result};
use crate::text::notice;

/// Each run has a memory limit of its own, so there must not be many.
const MOST_RUNS: usize = 4;
/// How long one row may take in a build that is not optimised, and how long `cargo test` may.
pub const ROW_SECONDS: u64 = 15;
/// `check` tries a failing input alone this often, to see whether its answer varies.
const RETRIES: usize = 24;

pub struct Sweep<'a> {
    program: &'a Program,
    referee: &'a Referee,
    pace: Pace,
    /// How long one input may take.
    call_time: Duration,
    retries: usize,
    /// What the program printed in its latest run, beside its answers.
    pub printed: String,
    /// How many inputs have been answered rightly.
    pub passed: usize,
}

/// How quick the program has been. It need not flush, so only that can tell when it has hung.
#[derive(Default)]
struct Pace {
    slowest_single: Duration,
    per_input: Duration,
}

impl Pace {
    fn note(&mut self, len: usize, elapsed: Duration) {
        if len == 1 {
            self.slowest_single = self.slowest_single.max(elapsed);
        }
        self.per_input = elapsed.div_f64(len as f64);
    }

    /// A limit that is too short costs only time: the batch is then tried in halves.
    fn limit(&self, len: usize) -> Duration {
        Duration::from_millis(300)
            + 3 * self.slowest_single
            + self.per_input.mul_f64(4.0 * len as f64)
    }
}

impl<'a> Sweep<'a> {
    pub fn new(program: &'a Program, referee: &'a Referee) -> Self {
        let (pace, call_time, printed) = (Pace::default(), program.call_time(), String::new());
        Self { program, referee, pace, call_time, retries: RETRIES, printed, passed: 0 }
    }

    /// For a table's rows, where someone is waiting for the light.
    pub fn for_rows(program: &'a Program, referee: &'a Referee) -> Self {
        // No first input sets the pace, so a command's time to start is a guess.
        let start = if matches!(program, Program::Probe(_)) { 0 } else { 1 };
        let pace = Pace { slowest_single: Duration::from_secs(start), ..Pace::default() };
        Self { pace, call_time: time_limit(ROW_SECONDS), retries: 1, ..Self::new(program, referee) }
    }

    /// Whether the program gets a case right at its pace so far.
    pub fn passes_quickly(&mut self, case: &Case) -> Result<bool> {
        let batch = Batch::of([(&*case.input, &*case.answer)]);
        let attempt = self.program.start(&batch, self.pace.limit(1))?;
        Ok(self.finish(&batch, attempt)? == Trial::Right)
    }

    /// Batches are judged in their order, so the failure is that of the simplest input.
    pub fn through_all(&mut self) -> Result<Option<Failure>> {
        let mut batches = self.referee.batches(self.referee.book.rules.solver())?;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut started: VecDeque<(Attempt, Batch)> = VecDeque::new();
        let mut has_more = true;
        loop {
            // The first batch runs alone, as it sets the pace.
            let runs = if self.passed == 0 { 1 } else { MOST_RUNS.min(cores + 1) };
            while has_more && started.len() < runs {
                match batches.next_batch()? {
                    Some(batch) => started.push_back((self.start(&batch, None)?, batch)),
                    None => has_more = false,
                }
            }
            let Some((attempt, batch)) = started.pop_front() else { return Ok(None) };
            let trial = self.finish(&batch, attempt)?;
            let is_rust = matches!(self.program, Program::Probe(_));
            if is_rust && self.passed == 0 && trial == Trial::Right && !self.printed.is_empty() {
                tell(notice::PRINTS);
            }
            if let Some(failure) = diagnose(self, &batch, trial)? {
                return Ok(Some(failure));
            }
            self.passed += batch.len;
            show_progress(&notice::checking(self.passed));
        }
    }

    pub fn one_more(&mut self, batch: &Batch) -> Result<Option<Failure>> {
        let trial = self.run(batch, None)?;
        diagnose(self, batch, trial)
    }

    fn start(&self, batch: &Batch, patience: Option<Duration>) -> Result<Attempt> {
        let time = match patience {
            None if batch.len > 1 => self.pace.limit(batch.len),
            _ => self.call_time + patience.unwrap_or_default(),
        };
        self.program.start(batch, time)
    }

    fn finish(&mut self, batch: &Batch, attempt: Attempt) -> Result<Trial> {
        let ended = self.program.finish(attempt)?;
        if self.pace.per_input.is_zero() && ended.is_unknown {
            return Err(self.program.cannot_start(&ended.printed));
        }
        self.printed = ended.printed;
        match ended.answers {
            Ok(answers) => {
                self.pace.note(batch.len, ended.elapsed);
                let width = self.referee.kata().answer_columns.len();
                batch.compare(&answers, width, |cells| self.as_the_kata_writes(cells))
            }
            Err(fault) => Ok(Trial::Stopped(fault)),
        }
    }

    fn as_the_kata_writes(&self, cells: &[String]) -> Result<Vec<Option<String>>> {
        Ok(self.referee.read_answers(cells)?.into_iter().map(|reading| reading.ok()).collect())
    }
}

impl Trials for Sweep<'_> {
    type Error = Error;

    fn retries(&self) -> usize {
        self.retries
    }

    fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<Trial> {
        let attempt = self.start(batch, patience)?;
        self.finish(batch, attempt)
    }
}
