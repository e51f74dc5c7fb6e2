//! Runs a program on all of a kata's inputs, a batch on each core, until one goes wrong.

use std::collections::VecDeque;
use std::thread;
use std::time::Duration;

use rowkata_format::programs::referee::time_limit;

use super::program::{Attempt, Program};
use crate::console::{show_progress, tell};
use crate::model::{Batch, Case, Failure, Fault, Pace, Trial, Trials, diagnose, look_again_alone};
use crate::referee::Referee;
use crate::text::error::{Error, Result};
use crate::text::notice;

/// Each run has a memory limit of its own, so there must not be many.
const MOST_RUNS: usize = 4;
/// How long one row may take in a build that is not optimised, and how long `cargo test` may.
pub const ROW_SECONDS: u64 = 15;
/// `check` tries a failing input alone this often, to see whether its answer varies.
const RETRIES: usize = 24;
/// A command may take as long to start as this many calls may take, as it may have to build.
const CALLS_TO_START: u32 = 6;

pub struct Sweep<'a> {
    program: &'a Program,
    referee: &'a Referee,
    pace: Pace,
    /// How long one input may take.
    call_time: Duration,
    /// How long a command takes on no input. That is measured once it has seemed to hang.
    start_time: Option<Duration>,
    has_hung: bool,
    /// Runs at once may have got in each other's way, so there is one at a time.
    takes_turns: bool,
    time_spent: Duration,
    retries: usize,
    /// What the program printed in its latest run, beside its answers.
    pub printed: String,
    /// How many inputs have been answered rightly.
    pub passed: usize,
}

impl<'a> Sweep<'a> {
    pub fn new(program: &'a Program, referee: &'a Referee) -> Self {
        Self {
            program,
            referee,
            pace: Pace::default(),
            call_time: program.call_time(),
            start_time: None,
            has_hung: false,
            takes_turns: false,
            time_spent: Duration::ZERO,
            retries: RETRIES,
            printed: String::new(),
            passed: 0,
        }
    }

    /// For a table's rows, where someone is waiting for the light.
    pub fn for_rows(program: &'a Program, referee: &'a Referee) -> Self {
        // No first input sets the pace, so a command's time to start is a guess.
        let start = if matches!(program, Program::Probe(_)) { 0 } else { 1 };
        let pace = Pace::starting_in(Duration::from_secs(start));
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
        let mut started: VecDeque<(Attempt, Batch)> = VecDeque::new();
        // Those that were beside a run that went wrong are run again.
        let mut put_back: VecDeque<Batch> = VecDeque::new();
        let mut has_more = true;
        loop {
            let runs = self.runs_at_once();
            while started.len() < runs {
                let batch = match put_back.pop_front() {
                    None if has_more => batches.next_batch()?,
                    batch => batch,
                };
                let Some(batch) = batch else {
                    has_more = false;
                    break;
                };
                started.push_back((self.start(&batch)?, batch));
            }
            let Some((attempt, batch)) = started.pop_front() else { return Ok(None) };
            let mut trial = self.finish(&batch, attempt)?;
            if runs > 1 && self.may_be_disturbed(&trial) {
                // They are left to end, as one that is killed may leave a lock or half a build.
                while let Some((attempt, batch)) = started.pop_back() {
                    self.program.finish(attempt)?;
                    put_back.push_front(batch);
                }
                // `diagnose` gives a hang its second look.
                if !matches!(trial, Trial::Stopped(Fault::Hang(_))) {
                    self.takes_turns = true;
                    trial = look_again_alone(self, &batch)?;
                    if trial == Trial::Right {
                        tell(notice::RIGHT_ALONE);
                    }
                }
            }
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

    /// The first batch runs alone, as it sets the pace.
    fn runs_at_once(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        if self.passed == 0 || self.takes_turns { 1 } else { MOST_RUNS.min(cores + 1) }
    }

    /// Any run can be starved. Runs of a command can also share files, and so mix their answers.
    fn may_be_disturbed(&self, trial: &Trial) -> bool {
        match trial {
            Trial::Right => false,
            Trial::Wrong(_) => self.program.is_command(),
            Trial::Stopped(_) => true,
        }
    }

    fn start(&self, batch: &Batch) -> Result<Attempt> {
        // A guess could cut a command's first build short.
        let may_build = self.program.is_command() && !self.has_hung && !self.pace.is_known();
        let time =
            if may_build && batch.len == 1 { self.call_time } else { self.pace.limit(batch.len) };
        self.program.start(batch, time)
    }

    /// The time that a command needs before it reads is not its code's.
    fn start_time(&mut self) -> Result<Duration> {
        if self.start_time.is_none() && self.has_hung && self.program.is_command() {
            let ended = self.program.run_on_nothing(CALLS_TO_START * self.program.call_time())?;
            let never_ends = matches!(ended.answers, Err(Fault::Hang(_)));
            self.start_time = Some(if never_ends { Duration::ZERO } else { ended.elapsed });
        }
        Ok(self.start_time.unwrap_or_default())
    }

    fn finish(&mut self, batch: &Batch, attempt: Attempt) -> Result<Trial> {
        let ended = self.program.finish(attempt)?;
        if !self.pace.is_known() && ended.is_unknown {
            return Err(self.program.cannot_start(&ended.printed));
        }
        self.printed = ended.printed;
        self.time_spent += ended.elapsed;
        self.has_hung |= matches!(ended.answers, Err(Fault::Hang(_)));
        match ended.answers {
            Ok(answers) => {
                self.pace.note(batch.len, ended.elapsed);
                let width = self.referee.kata().answer_columns.len();
                let trial =
                    batch.compare(&answers, width, |cells| self.as_the_kata_writes(cells))?;
                if matches!(trial, Trial::Stopped(Fault::Lines(_))) {
                    // No line can be told to be an answer, so all of them are worth showing.
                    self.printed += &answers;
                }
                Ok(trial)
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

    fn time_spent(&self) -> Duration {
        self.time_spent
    }

    fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<Trial> {
        let attempt = match patience {
            None => self.start(batch)?,
            Some(patience) => {
                self.program.start(batch, self.call_time + patience + 2 * self.start_time()?)?
            }
        };
        self.finish(batch, attempt)
    }
}
