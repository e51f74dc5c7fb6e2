//! The referee is a kata's own code: it knows the inputs, and what each solver answers.
//!
//! | arguments | reads lines of | writes blocks of |
//! |---|---|---|
//! | `read-inputs`, `read-answers` | cells | the same values, as they print |
//! | `answers SOLVER…` | inputs | answers, a block for each solver |
//! | `cases SOLVER` | | inputs and then their answers, in ever larger batches; at last an empty one |
//!
//! A solver is one version of the kata's function: a checkpoint, a mistake or a solution.

use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::panics::{self, caught};
use super::wire::{BadCell, Cells, Lines};

/// Opens the line that gives a block's length. Whatever a solver prints falls between blocks.
pub const BLOCK: &str = "\0block ";
const LARGEST_BATCH: usize = 1 << 17;
const CALL_SECONDS: u32 = 3;
const LISTING_SECONDS: u32 = 10;

type Solver<Input, Answer> = fn(Input) -> Answer;

/// The kata's half of the referee, which `kata::glue` writes.
pub struct Code<'a, Input, Answer> {
    pub read_input: fn(&mut Cells) -> Result<Input, BadCell>,
    pub write_input: fn(&Input, &mut Lines) -> Result<(), String>,
    pub read_answer: fn(&mut Cells) -> Result<Answer, BadCell>,
    pub write_answer: fn(&Answer, &mut Lines) -> Result<(), String>,
    pub inputs: fn() -> Box<dyn Iterator<Item = Input>>,
    pub validate: fn(&Input) -> Result<(), String>,
    pub solvers: &'a [(&'a str, Solver<Input, Answer>)],
}

pub fn serve<Input, Answer>(arguments: &[String], code: &Code<Input, Answer>) -> ExitCode {
    panics::record_quietly();
    thread::spawn(watch);
    let served = caught(|| match arguments {
        [task] if task == "read-inputs" => {
            for_each_line(&mut |line, lines| code.read_input(line, lines))
        }
        [task] if task == "read-answers" => {
            for_each_line(&mut |line, lines| code.read_answer(line, lines))
        }
        [task, names @ ..] if task == "answers" => code.answers(names),
        [task, name] if task == "cases" => code.cases(name),
        _ => Err(io::Error::other("there is no such task")),
    });
    // A solver's panic is caught where it happens, so one that gets here is from listing inputs.
    match served.map_err(|fault| io::Error::other(format!("inputs.rs: it {fault}"))) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) | Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

impl<Input, Answer> Code<'_, Input, Answer> {
    /// A fault opens with the place of the cell to blame, if one is, and a colon.
    fn read_input(&self, line: &str, lines: &mut Lines) -> Result<(), String> {
        let input = (self.read_input)(&mut Cells::new(line)).map_err(with_place)?;
        (self.validate)(&input).map_err(|why| format!(":{why}"))?;
        (self.write_input)(&input, lines)
    }

    fn read_answer(&self, line: &str, lines: &mut Lines) -> Result<(), String> {
        let answer = (self.read_answer)(&mut Cells::new(line)).map_err(with_place)?;
        (self.write_answer)(&answer, lines)
    }

    fn answers(&self, names: &[String]) -> io::Result<()> {
        let inputs = io::read_to_string(io::stdin())?;
        for name in names {
            let solver = self.solver(name)?;
            write_lines(&inputs, &mut |line, answers| {
                let input = (self.read_input)(&mut Cells::new(line)).map_err(|bad| bad.why)?;
                (self.write_answer)(&solver(input), answers)
            })?;
        }
        Ok(())
    }

    /// Small batches go first, so that slow code that is wrong soon hears of it.
    fn cases(&self, name: &str) -> io::Result<()> {
        progress().phase = Phase::Listing;
        let (solver, mut all) = (self.solver(name)?, (self.inputs)().fuse());
        let (mut inputs, mut answers, mut size) = (Lines::default(), Lines::default(), 1);
        loop {
            for input in all.by_ref().take(size) {
                self.write_listed(&input, &mut inputs).map_err(io::Error::other)?;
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
        (self.write_input)(input, inputs).map_err(|fault| format!("inputs.rs: it {fault}"))?;
        let refused =
            |why: String| format!("inputs.rs: validate.rs refuses `{}`: {why}", inputs.open_line());
        (self.validate)(input).map_err(refused)
    }

    fn solver(&self, name: &str) -> io::Result<Solver<Input, Answer>> {
        let found = self.solvers.iter().find(|(known, _)| *known == name);
        found.map(|&(_, solver)| solver).ok_or_else(|| io::Error::other("there is no such solver"))
    }
}

fn with_place(bad: BadCell) -> String {
    format!("{}:{}", bad.place, bad.why)
}

/// Writes the cells that answer one line.
type Reply<'a> = &'a mut dyn FnMut(&str, &mut Lines) -> Result<(), String>;

fn for_each_line(reply: Reply) -> io::Result<()> {
    write_lines(&io::read_to_string(io::stdin())?, reply)
}

fn write_lines(text: &str, reply: Reply) -> io::Result<()> {
    let mut lines = Lines::default();
    for line in text.lines() {
        let written = watched(line, || reply(line, &mut lines));
        lines.end_line(written);
    }
    write_block(&mut lines)
}

fn write_block(lines: &mut Lines) -> io::Result<()> {
    progress().phase = Phase::Waiting;
    let mut stdout = io::stdout().lock();
    write!(stdout, "\n{BLOCK}{}\n{}", lines.text().len(), lines.text())?;
    lines.clear();
    stdout.flush()
}

/// What the referee is doing, for `watch`.
struct Progress {
    calls: u64,
    input: String,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    /// For the coach, which may take any time.
    Waiting,
    Listing,
    InCall,
}

fn progress() -> MutexGuard<'static, Progress> {
    static PROGRESS: Mutex<Progress> =
        Mutex::new(Progress { calls: 0, input: String::new(), phase: Phase::Waiting });
    PROGRESS.lock().unwrap_or_else(PoisonError::into_inner)
}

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

/// Ends the referee if the kata's code hangs. It names the input early, as memory may run out first.
fn watch() {
    let (mut last_calls, mut tenths) = (0, 0);
    loop {
        thread::sleep(Duration::from_millis(100));
        let Progress { calls, input, phase } = &*progress();
        tenths =
            if *calls == last_calls && !matches!(phase, Phase::Waiting) { tenths + 1 } else { 0 };
        last_calls = *calls;
        match phase {
            Phase::InCall if tenths == 1 => eprintln!("it is slow on `{input}`"),
            Phase::InCall if tenths >= 10 * CALL_SECONDS => {
                eprintln!("it gives no answer in {CALL_SECONDS} s on `{input}`");
                process::exit(1);
            }
            Phase::Listing if tenths >= 10 * LISTING_SECONDS => {
                eprintln!(
                    "inputs.rs: it gives no next input in {LISTING_SECONDS} s, or validate.rs hangs on that one"
                );
                process::exit(1);
            }
            _ => {}
        }
    }
}
