//! The probe runs the learner's function in a process of its own, where it cannot crash the coach.
//!
//! `probe FILE` reads an input from each line of stdin. It writes the answers to the file, because
//! the learner's code may print to stdout. With no file, it prints its environment.

use std::process::ExitCode;
use std::{env, fs, io, thread};

use super::panics::{self, caught};
use super::wire::{BadCell, Cells, IO_FAILED, Lines, Read, Write};

pub fn serve<Input, Answer>(
    read: Read<Input>,
    solve: fn(Input) -> Answer,
    write: Write<Answer>,
) -> ExitCode {
    let Some(file) = env::args_os().nth(1) else {
        return print_environment();
    };
    panics::keep_quiet();
    let answer_all = || -> io::Result<()> {
        let inputs = io::read_to_string(io::stdin())?;
        fs::write(file, answers(&inputs, read, solve, write).text())
    };
    // We use a new thread to get the same stack size as a test. The main thread's stack is smaller
    // on Windows.
    match thread::scope(|scope| scope.spawn(answer_all).join()) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(_)) => ExitCode::from(IO_FAILED),
        Err(_) => ExitCode::FAILURE,
    }
}

pub fn answers<Input, Answer>(
    inputs: &str,
    read: Read<Input>,
    solve: fn(Input) -> Answer,
    write: Write<Answer>,
) -> Lines {
    let mut answers = Lines::default();
    for line in inputs.lines() {
        let written = caught(|| match read(&mut Cells::new(line)) {
            Ok(input) => write(&solve(input), &mut answers),
            Err(BadCell { why, .. }) => Err(format!("cannot parse the input: {why}")),
        });
        answers.end_line(written.unwrap_or_else(Err));
    }
    answers
}

/// The coach starts the probe once with `cargo run`, which adds the `[env]` of cargo's config. It
/// then starts the probe directly, with the environment that was printed here.
fn print_environment() -> ExitCode {
    for (name, value) in env::vars_os() {
        if let (Some(name), Some(value)) = (name.to_str(), value.to_str()) {
            print!("{name}\0{value}\0");
        }
    }
    ExitCode::SUCCESS
}
