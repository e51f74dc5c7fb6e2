//! Runs a program on all of a kata's inputs, a batch on each core, until one goes wrong.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::thread;
use std::time::Duration;

use super::diagnosis::{Failure, Trial, Trials, diagnose};
use super::misstep::Misstep;
use super::program::{Attempt, Program};
use crate::coach::batch::Batch;
use crate::coach::referee::{Answer, Cases, Referee};
use crate::programs::wire::{FAULT, quoted, unquoted};
use crate::report::{Stop, show_progress, tell};

/// Each run has a memory limit of its own, so there must not be many.
const MOST_RUNS: usize = 4;

pub struct Sweep<'a> {
    program: &'a Program,
    referee: &'a Referee,
    pace: Pace,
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
        Self { program, referee, pace: Pace::default(), passed: 0 }
    }

    /// Batches are judged in their order, so the failure is that of the simplest input.
    pub fn through(&mut self, mut cases: Cases) -> Result<Option<Failure>, Stop> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut started: VecDeque<(Attempt, Batch)> = VecDeque::new();
        let mut has_more = true;
        loop {
            // The first batch runs alone, as it sets the pace.
            let runs = if self.passed == 0 { 1 } else { MOST_RUNS.min(cores + 1) };
            while has_more && started.len() < runs {
                match cases.next_batch()? {
                    Some(batch) => started.push_back((self.start(&batch, None)?, batch)),
                    None => has_more = false,
                }
            }
            let Some((attempt, batch)) = started.pop_front() else { return Ok(None) };
            let trial = self.finish(&batch, attempt)?;
            if let Some(failure) = diagnose(self, &batch, trial)? {
                return Ok(Some(failure));
            }
            self.passed += batch.len;
            show_progress(&format!("Checking: {} inputs are right so far", self.passed));
        }
    }

    pub fn one_more(&mut self, batch: &Batch) -> Result<Option<Failure>, Stop> {
        let trial = self.run(batch, None)?;
        diagnose(self, batch, trial)
    }

    fn start(&self, batch: &Batch, patience: Option<Duration>) -> Result<Attempt, Stop> {
        let time = match patience {
            None if batch.len > 1 => self.pace.limit(batch.len),
            _ => self.program.call_time() + patience.unwrap_or_default(),
        };
        self.program.start(batch, time)
    }

    fn finish(&mut self, batch: &Batch, attempt: Attempt) -> Result<Trial, Stop> {
        let is_first = self.pace.slowest_single.is_zero();
        let reply = self.program.finish(attempt)?;
        if is_first && reply.is_unknown {
            return Err(self.program.cannot_start(&reply.stderr));
        }
        if is_first && reply.has_printed {
            tell("Your code prints. That is not shown, and it slows the check; Ctrl-C stops it.");
        }
        match reply.answers {
            Ok(answers) => {
                self.pace.note(batch.len, reply.elapsed);
                compare(batch, &answers, |cells| self.as_the_kata_writes(cells))
            }
            Err(misstep) => Ok(Trial::Stopped(misstep)),
        }
    }

    fn as_the_kata_writes(&self, cells: &[String]) -> Result<Vec<Option<String>>, Stop> {
        Ok(self.referee.read_answers(cells)?.into_iter().map(Result::ok).collect())
    }
}

impl Trials for Sweep<'_> {
    fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<Trial, Stop> {
        let attempt = self.start(batch, patience)?;
        self.finish(batch, attempt)
    }
}

/// An answer is right if a table would read it as the right one, as it does `True` for `true`.
fn compare(
    batch: &Batch,
    answers: &str,
    rewrite: impl FnOnce(&[String]) -> Result<Vec<Option<String>>, Stop>,
) -> Result<Trial, Stop> {
    if answers == batch.answers {
        return Ok(Trial::Right);
    }
    let mut lines: Vec<&str> = answers.lines().map(str::trim).collect();
    while lines.len() > batch.len && lines.last() == Some(&"") {
        lines.pop();
    }
    if lines.len() != batch.len {
        return Ok(Trial::Stopped(Misstep::Lines(lines.len())));
    }
    let pairs = || lines.iter().copied().zip(batch.answers.lines());
    let odd: BTreeSet<&str> =
        pairs().filter(|(line, right)| line != right).map(|(line, _)| line).collect();
    let odd: Vec<&str> = odd.into_iter().filter(|line| !line.contains([FAULT, '\r'])).collect();
    let cells: Vec<String> = odd.iter().map(|line| quoted(&unquoted(line))).collect();
    let meanings: HashMap<&str, Option<String>> = odd.into_iter().zip(rewrite(&cells)?).collect();
    let means = |line: &str, right: &str| {
        line == right || meanings.get(line).is_some_and(|meaning| meaning.as_deref() == Some(right))
    };
    Ok(match pairs().position(|(line, right)| !means(line, right)) {
        Some(place) => Trial::Wrong(place, Misstep::Answered(Answer::from_line(lines[place]))),
        None => Trial::Right,
    })
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;

    fn wrong(place: usize, line: &str) -> Trial {
        Trial::Wrong(place, Misstep::Answered(Answer::from_line(line)))
    }

    #[test_case("yes\n\"a,b\"\n" => Trial::Right; "as a table writes it")]
    #[test_case("YES \r\na,b" => Trial::Right; "as a table would read it")]
    #[test_case("yes\na,b\n\n" => Trial::Right; "with a blank line after")]
    #[test_case("yes\na\n" => wrong(1, "a"); "another answer")]
    #[test_case("\0panics\nno\n" => wrong(0, "\0panics"); "the first of two")]
    #[test_case("yes\n" => Trial::Stopped(Misstep::Lines(1)); "too few lines")]
    #[test_case("yes\na,b\nmore\n" => Trial::Stopped(Misstep::Lines(3)); "too many lines")]
    fn answers_are_compared(answers: &str) -> Trial {
        let batch = Batch::of([("1", "yes"), ("2", "\"a,b\"")]);
        compare(&batch, answers, |cells| {
            Ok(cells.iter().map(|cell| Some(cell.to_lowercase())).collect())
        })
        .unwrap()
    }
}
