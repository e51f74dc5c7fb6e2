//! The referee is a kata's own code: it knows the inputs, and what each solver answers.
//!
//! | arguments | reads lines of | writes blocks of |
//! |---|---|---|
//! | `read-inputs`, `read-answers` | cells | the same values, as they print |
//! | `answers SOLVER…` | inputs | answers, a block for each solver |
//! | `each SOLVER…` | cells | the input as it prints, then each solver's answer |
//! | `cases SOLVER` | | a batch of inputs, then their answers |
//!
//! A SOLVER is a number: its index among the kata's solvers. `each` writes a block as soon as it
//! has read a line. The batches of `cases` grow in size, and an empty block follows the last one.

use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, thread};

use super::panics::{self, caught};
use super::wire::{self, BadCell, Cells, Lines, Read};

/// A block opens with a line that has a NUL, this word, and the block's length in bytes.
pub const BLOCK: &str = "block ";
/// The exit code if listing the inputs has failed, rather than a solver.
pub const LISTING_FAILED: u8 = 3;
const LARGEST_BATCH: usize = 1 << 17;
const CALL_SECONDS: u64 = 3;
const LISTING_SECONDS: u64 = 10;

type Function<Input, Answer> = fn(Input) -> Answer;

/// The functions of one kata. `glue` generates the code that fills this in.
pub struct Code<'a, Input, Answer> {
    pub read_input: Read<Input>,
    pub write_input: wire::Write<Input>,
    pub read_answer: Read<Answer>,
    pub write_answer: wire::Write<Answer>,
    pub inputs: fn() -> Box<dyn Iterator<Item = Input>>,
    pub validate: fn(&Input) -> Result<(), String>,
    pub solvers: &'a [Function<Input, Answer>],
}

pub fn serve<Input, Answer>(arguments: &[String], code: &Code<Input, Answer>) -> ExitCode {
    panics::keep_quiet();
    thread::spawn(exit_on_hang);
    let served = caught(|| match arguments {
        [task] if task == "read-inputs" => {
            for_each_line(&mut |line, lines| code.read_input(line, lines))
        }
        [task] if task == "read-answers" => {
            for_each_line(&mut |line, lines| code.read_answer(line, lines))
        }
        [task, indices @ ..] if task == "answers" => code.answers(indices),
        [task, indices @ ..] if task == "each" => code.each(indices),
        [task, index] if task == "cases" => code.cases(index),
        _ => Err(io::Error::other("there is no such task")),
    });
    let (why, exit_code) = match served {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (error.to_string(), ExitCode::FAILURE),
        // A solver's panic is caught where it happens, so this one is from listing the inputs.
        Err(panic) => (format!("it {panic}"), LISTING_FAILED.into()),
    };
    eprintln!("{why}");
    exit_code
}

impl<Input, Answer> Code<'_, Input, Answer> {
    fn read_input(&self, line: &str, lines: &mut Lines) -> Result<(), String> {
        let input = (self.read_input)(&mut Cells::new(line)).map_err(BadCell::encode)?;
        (self.validate)(&input).map_err(|why| BadCell { index: None, why }.encode())?;
        (self.write_input)(&input, lines)
    }

    fn read_answer(&self, line: &str, lines: &mut Lines) -> Result<(), String> {
        let answer = (self.read_answer)(&mut Cells::new(line)).map_err(BadCell::encode)?;
        (self.write_answer)(&answer, lines)
    }

    fn answers(&self, indices: &[String]) -> io::Result<()> {
        let inputs = io::read_to_string(io::stdin())?;
        for index in indices {
            let solver = self.solver(index)?;
            write_lines(&inputs, &mut |line, answers| self.answer(solver, line, answers))?;
        }
        Ok(())
    }

    /// Answers each line as it arrives. An input that is outside the rules is not given to any
    /// solver.
    fn each(&self, indices: &[String]) -> io::Result<()> {
        let mut lines = Lines::default();
        for line in io::stdin().lines() {
            let line = line?;
            let reading = watched(&line, || self.read_input(&line, &mut lines));
            let indices = if reading.is_ok() { indices } else { &[] };
            lines.end_line(reading);
            for index in indices {
                let solver = self.solver(index)?;
                let written = watched(&line, || self.answer(solver, &line, &mut lines));
                lines.end_line(written);
            }
            write_block(&mut lines)?;
        }
        Ok(())
    }

    fn answer(
        &self,
        solver: Function<Input, Answer>,
        line: &str,
        answers: &mut Lines,
    ) -> Result<(), String> {
        let input = (self.read_input)(&mut Cells::new(line)).map_err(|bad| bad.why)?;
        (self.write_answer)(&solver(input), answers)
    }

    /// The batches start small, so that a wrong answer is found early even if the code is slow.
    fn cases(&self, index: &str) -> io::Result<()> {
        progress().phase = Phase::Listing;
        let solver = self.solver(index)?;
        let mut all = (self.inputs)().fuse();
        let mut inputs = Lines::default();
        let mut answers = Lines::default();
        let mut size = 1;
        loop {
            for input in all.by_ref().take(size) {
                self.write_listed(&input, &mut inputs).unwrap_or_else(|why| stop_listing(&why));
                let written = watched(inputs.open_line(), || {
                    (self.write_answer)(&solver(input), &mut answers)
                });
                answers.end_line(written);
                inputs.end_line(Ok(()));
            }
            if inputs.text().is_empty() {
                return write_block(&mut inputs);
            }
            write_block(&mut inputs)?;
            write_block(&mut answers)?;
            progress().phase = Phase::Listing;
            size = LARGEST_BATCH.min(2 * size);
        }
    }

    fn write_listed(&self, input: &Input, inputs: &mut Lines) -> Result<(), String> {
        (self.write_input)(input, inputs).map_err(|fault| format!("it {fault}"))?;
        let refused = |why: String| format!("validate.rs refuses `{}`: {why}", inputs.open_line());
        (self.validate)(input).map_err(refused)
    }

    fn solver(&self, index: &str) -> io::Result<Function<Input, Answer>> {
        let found = index.parse().ok().and_then(|index: usize| self.solvers.get(index));
        found.copied().ok_or_else(|| io::Error::other("there is no such solver"))
    }
}

fn stop_listing(why: &str) -> ! {
    eprintln!("{why}");
    process::exit(LISTING_FAILED.into())
}

/// Reads one line of input, and writes the cells of the reply.
type Task<'a> = &'a mut dyn FnMut(&str, &mut Lines) -> Result<(), String>;

fn for_each_line(task: Task) -> io::Result<()> {
    write_lines(&io::read_to_string(io::stdin())?, task)
}

fn write_lines(text: &str, task: Task) -> io::Result<()> {
    let mut lines = Lines::default();
    for line in text.lines() {
        let written = watched(line, || task(line, &mut lines));
        lines.end_line(written);
    }
    write_block(&mut lines)
}

fn write_block(lines: &mut Lines) -> io::Result<()> {
    progress().phase = Phase::Waiting;
    let mut stdout = io::stdout().lock();
    write!(stdout, "\n\0{BLOCK}{}\n{}", lines.text().len(), lines.text())?;
    lines.clear();
    stdout.flush()
}

/// What the referee is doing, so that `exit_on_hang` can see whether it is stuck.
struct Progress {
    calls: u64,
    input: String,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    /// Waiting for the coach, which has no time limit.
    Waiting,
    Listing,
    InCall,
}

fn progress() -> MutexGuard<'static, Progress> {
    static PROGRESS: Mutex<Progress> =
        Mutex::new(Progress { calls: 0, input: String::new(), phase: Phase::Waiting });
    PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` under the time limit for a call, and turns a panic into an error.
fn watched(input: &str, work: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
    begin_call(input);
    let written = caught(work);
    progress().phase = Phase::Listing;
    written?
}

fn begin_call(input: &str) {
    let mut progress = progress();
    progress.calls += 1;
    progress.phase = Phase::InCall;
    input.clone_into(&mut progress.input);
}

/// A time limit of `seconds`, unless the variable `KATA_TIME_LIMIT` gives another number.
pub fn time_limit(seconds: u64) -> Duration {
    let given = env::var("KATA_TIME_LIMIT").ok().and_then(|text| text.parse::<u32>().ok());
    Duration::from_secs(given.map_or(seconds, u64::from))
}

/// Ends the referee if the kata's code hangs. It prints the input as soon as a call is slow,
/// because the process may run out of memory before the time limit.
fn exit_on_hang() {
    let call = time_limit(CALL_SECONDS).as_secs();
    let listing = time_limit(LISTING_SECONDS).as_secs();
    let mut last_calls = 0;
    let mut tenths = 0;
    loop {
        thread::sleep(Duration::from_millis(100));
        let Progress { calls, input, phase } = &*progress();
        let is_stuck = *calls == last_calls && !matches!(phase, Phase::Waiting);
        tenths = if is_stuck { tenths + 1 } else { 0 };
        last_calls = *calls;
        match phase {
            Phase::InCall if tenths == 1 => eprintln!("it is slow on `{input}`"),
            Phase::InCall if tenths >= 10 * call => {
                eprintln!("it gives no answer in {call} s on `{input}`");
                process::exit(1);
            }
            Phase::Listing if tenths >= 10 * listing => stop_listing(&format!(
                "it gives no next input in {listing} s, or validate.rs hangs on that one"
            )),
            _ => {}
        }
    }
}
