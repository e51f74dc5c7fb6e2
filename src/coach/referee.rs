//! Asks a kata's referee. Its half of the exchange is `programs/referee.rs`.

use std::fmt;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::process::{ChildStdout, Command, Stdio};

use rowkata_table::shown;

use super::batch::Batch;
use super::source::Source;
use crate::kata::Kata;
use crate::machine::process::{Ending, Finished, Limits, MEMORY_GIB, Running, read_line};
use crate::programs::referee::BLOCK;
use crate::programs::wire::FAULT;
use crate::report::Stop;

/// What some version of the kata's function makes of an input.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// As a table writes it.
    Value(String),
    /// What it did instead, such as `panics at …`.
    Fault(String),
}

impl Answer {
    pub fn from_line(line: &str) -> Self {
        match line.strip_prefix(FAULT) {
            Some(fault) => Self::Fault(fault.to_owned()),
            None => Self::Value(line.to_owned()),
        }
    }

    pub fn is(&self, value: &str) -> bool {
        matches!(self, Self::Value(own) if own == value)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value(value) => write!(f, "answers `{}`", shown(value)),
            Self::Fault(fault) => f.write_str(&shown(fault)),
        }
    }
}

/// Why some cells are no input or no answer, and the place of the one to blame, if one is.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub place: Option<usize>,
    pub why: String,
}

/// Cells as the kata writes them, so that equal values have equal text.
pub type Reading = Result<String, Refusal>;

#[derive(Clone)]
pub struct Referee {
    pub kata: Kata,
    pub source: Source,
    program: PathBuf,
    arguments: Vec<String>,
}

impl Referee {
    pub fn of(source: Source) -> Result<Self, Stop> {
        let kata = source.kata()?;
        let (program, arguments) = source.referee(&kata)?;
        Ok(Self { kata, source, program, arguments })
    }

    pub fn read_inputs(&self, lines: &[String]) -> Result<Vec<Reading>, Stop> {
        self.read("read-inputs", lines)
    }

    pub fn read_answers(&self, lines: &[String]) -> Result<Vec<Reading>, Stop> {
        self.read("read-answers", lines)
    }

    fn read(&self, task: &str, lines: &[String]) -> Result<Vec<Reading>, Stop> {
        let block = self.ask(task, &[], lines)?.block("validate.rs or given/")?;
        Ok(block.lines().map(reading).collect())
    }

    /// For each solver, its answer to each input.
    pub fn answers(&self, solvers: &[String], inputs: &[String]) -> Result<Vec<Vec<Answer>>, Stop> {
        let mut reply = self.ask("answers", solvers, inputs)?;
        let mut answers = Vec::new();
        for solver in solvers {
            answers.push(reply.block(solver)?.lines().map(Answer::from_line).collect());
        }
        Ok(answers)
    }

    /// Every input of the kata, simplest first, with one solver's answers.
    pub fn cases(&self, solver: &str) -> Result<Cases<'_>, Stop> {
        let solver = solver.to_owned();
        Ok(Cases { reply: self.ask("cases", std::slice::from_ref(&solver), &[])?, solver })
    }

    /// The stop for a solution that has no answer to an input.
    pub fn blame(&self, solver: &str, input: &str, fault: &str) -> Stop {
        let (file, input, fault) = (self.source.file(solver), shown(input), shown(fault));
        Stop::bad(format!(
            "{file}: on `{input}` it {fault}; make it answer, or refuse that input in validate.rs"
        ))
    }

    fn ask(&self, task: &str, solvers: &[String], lines: &[String]) -> Result<Reply<'_>, Stop> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).arg(task).args(solvers);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let input: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        let (running, stdout) =
            Running::start(&mut command, input, Limits::Memory).map_err(Stop::at(&self.program))?;
        Ok(Reply {
            referee: self,
            stdout: BufReader::new(stdout.expect("it is piped")),
            running: Some(running),
        })
    }
}

fn reading(line: &str) -> Reading {
    let Some(fault) = line.strip_prefix(FAULT) else { return Ok(line.to_owned()) };
    Err(match fault.split_once(':') {
        Some((place, why)) if place.bytes().all(|byte| byte.is_ascii_digit()) => {
            Refusal { place: place.parse().ok(), why: why.to_owned() }
        }
        _ => Refusal { place: None, why: format!("the kata's own code {fault}") },
    })
}

/// What a running referee writes.
struct Reply<'a> {
    referee: &'a Referee,
    stdout: BufReader<ChildStdout>,
    running: Option<Running>,
}

impl Reply<'_> {
    /// The next block. If there is none, the code `at_work` is to blame.
    fn block(&mut self, at_work: &str) -> Result<String, Stop> {
        let io_failed = Stop::at(&self.referee.program);
        if let Some(block) = self.read_block().map_err(&io_failed)? {
            return Ok(block);
        }
        let finished = self.running.take().map(Running::finish).transpose().map_err(&io_failed)?;
        Err(self.stopped(at_work, &finished.map(last_words).unwrap_or_default()))
    }

    fn read_block(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        while read_line(&mut self.stdout, &mut line)? {
            let text = String::from_utf8_lossy(&line);
            if let Some(Ok(length)) = text.trim_end().strip_prefix(BLOCK).map(str::parse) {
                let mut block = vec![0; length];
                self.stdout.read_exact(&mut block)?;
                return String::from_utf8(block).map(Some).map_err(io::Error::other);
            }
        }
        Ok(None)
    }

    fn stopped(&self, at_work: &str, why: &str) -> Stop {
        let source = &self.referee.source;
        Stop::bad(match why.strip_prefix("inputs.rs: ") {
            Some(why) => format!("{}: {}; mend that", source.file("inputs.rs"), shown(why)),
            None => {
                format!("{}: {}; make it return on every input", source.file(at_work), shown(why))
            }
        })
    }
}

fn last_words(finished: Finished) -> String {
    let words = finished.stderr.lines().last().unwrap_or("it ends the program");
    match finished.ending {
        Ending::OutOfMemory => format!("it takes over {MEMORY_GIB} GiB of memory, and {words}"),
        _ => words.to_owned(),
    }
}

pub struct Cases<'a> {
    reply: Reply<'a>,
    solver: String,
}

impl Cases<'_> {
    /// The next batch, in which an answer may be a fault.
    pub fn next_as_it_is(&mut self) -> Result<Option<Batch>, Stop> {
        let inputs = self.reply.block(&self.solver)?;
        if inputs.is_empty() {
            return Ok(None);
        }
        Ok(Some(Batch::new(inputs, self.reply.block(&self.solver)?)))
    }

    /// The next batch of a solver that has to answer every input.
    pub fn next_batch(&mut self) -> Result<Option<Batch>, Stop> {
        let batch = self.next_as_it_is()?;
        if let Some(batch) = batch.as_ref().filter(|batch| batch.answers.contains(FAULT)) {
            for (input, answer) in batch.cases() {
                if let Answer::Fault(fault) = Answer::from_line(answer) {
                    return Err(self.reply.referee.blame(&self.solver, input, &fault));
                }
            }
        }
        Ok(batch)
    }
}
