//! From a batch that went wrong to the one input to show. Nothing here starts a process.

use std::time::{Duration, Instant};

use super::misstep::Misstep;
use crate::coach::batch::Batch;
use crate::report::Stop;

/// A failing input is tried alone this often, or for this long, to see whether its answer varies.
const RETRIES: usize = 24;
const RETRY_TIME: Duration = Duration::from_secs(2);

/// How one run of a program on a batch went.
#[derive(Clone, Debug, PartialEq)]
pub enum Trial {
    Right,
    /// The first wrong answer, by its place.
    Wrong(usize, Misstep),
    /// The run as a whole failed, so no answer of it can be trusted to be in its place.
    Stopped(Misstep),
}

pub trait Trials {
    /// Runs the program anew. Given `patience`, it has that long, and the time of one call too.
    fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<Trial, Stop>;
}

#[derive(Debug, PartialEq)]
pub struct Failure {
    pub input: String,
    pub right: String,
    pub misstep: Misstep,
    pub alone: Alone,
}

impl Failure {
    /// A program that prints a line too few in a batch has not read all its input, and is no mystery.
    pub fn varies(&self) -> bool {
        self.alone != Alone::Same && !matches!(self.misstep, Misstep::Lines(_))
    }
}

/// What the program does when it gets the failing input alone.
#[derive(Debug, PartialEq)]
pub enum Alone {
    Same,
    /// At least once it was right, or wrong in another way.
    Differs(Option<Misstep>),
    /// It fails on this many inputs together, from this one on, but on neither half of them.
    NeedsCompany(usize),
}

/// The first failure in a batch, if its trial means that there is one.
pub fn diagnose(
    trials: &mut impl Trials,
    batch: &Batch,
    trial: Trial,
) -> Result<Option<Failure>, Stop> {
    match trial {
        Trial::Right => Ok(None),
        Trial::Wrong(place, misstep) => retry(trials, &batch.only(place), misstep).map(Some),
        Trial::Stopped(misstep) if batch.len == 1 => retry(trials, batch, misstep).map(Some),
        Trial::Stopped(misstep) => halve(trials, batch, misstep),
    }
}

fn halve(
    trials: &mut impl Trials,
    batch: &Batch,
    misstep: Misstep,
) -> Result<Option<Failure>, Stop> {
    let start = Instant::now();
    for half in batch.halves() {
        let trial = trials.run(&half, None)?;
        if let Some(failure) = diagnose(trials, &half, trial)? {
            return Ok(Some(failure));
        }
    }
    // A batch's time limit is a guess, so the program may have been merely slow.
    let trial = match misstep {
        Misstep::Hung(_) => trials.run(batch, Some(2 * start.elapsed()))?,
        misstep => Trial::Stopped(misstep),
    };
    match trial {
        Trial::Stopped(misstep) => {
            Ok(Some(failure(batch, misstep, Alone::NeedsCompany(batch.len))))
        }
        trial => diagnose(trials, batch, trial),
    }
}

fn retry(trials: &mut impl Trials, case: &Batch, misstep: Misstep) -> Result<Failure, Stop> {
    // These were seen alone, and take long to see again.
    let retries =
        if matches!(misstep, Misstep::Hung(_) | Misstep::OutOfMemory) { 0 } else { RETRIES };
    let start = Instant::now();
    for _ in (0..retries).take_while(|_| start.elapsed() < RETRY_TIME) {
        match trials.run(case, None)? {
            Trial::Right => return Ok(failure(case, misstep, Alone::Differs(None))),
            Trial::Wrong(_, other) | Trial::Stopped(other) if !other.is_like(&misstep) => {
                return Ok(failure(case, misstep, Alone::Differs(Some(other))));
            }
            _ => {}
        }
    }
    Ok(failure(case, misstep, Alone::Same))
}

fn failure(batch: &Batch, misstep: Misstep, alone: Alone) -> Failure {
    let (input, right) = batch.cases().next().unwrap_or_default();
    Failure { input: input.to_owned(), right: right.to_owned(), misstep, alone }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::referee::Answer;

    const HUNG: Misstep = Misstep::Hung(Duration::ZERO);

    /// A program that gets its inputs as one text of digits, and whether it is waited for.
    struct Fake<F>(F);

    impl<F: FnMut(&str, bool) -> Trial> Trials for Fake<F> {
        fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<Trial, Stop> {
            Ok(self.0(&batch.inputs.replace('\n', ""), patience.is_some() || batch.len == 1))
        }
    }

    fn found(program: impl FnMut(&str, bool) -> Trial) -> Option<(String, Alone)> {
        let (batch, mut fake) =
            (Batch::new("1\n2\n3\n4\n5\n".into(), "a\n".repeat(5)), Fake(program));
        let trial = fake.run(&batch, None).unwrap();
        diagnose(&mut fake, &batch, trial).unwrap().map(|failure| (failure.input, failure.alone))
    }

    fn wrong_on(inputs: &str, input: char) -> Trial {
        let wrong = |place| Trial::Wrong(place, Misstep::Answered(Answer::from_line("b")));
        inputs.find(input).map_or(Trial::Right, wrong)
    }

    #[test]
    fn a_crash_is_traced_to_its_input() {
        let program = |inputs: &str, _| {
            if inputs.contains('4') { Trial::Stopped(Misstep::Lines(0)) } else { Trial::Right }
        };
        assert_eq!(found(program), Some(("4".into(), Alone::Same)));
    }

    #[test]
    fn a_wrong_answer_before_a_hang_comes_first() {
        let program = |inputs: &str, _| {
            if inputs.contains('4') { Trial::Stopped(HUNG) } else { wrong_on(inputs, '2') }
        };
        assert_eq!(found(program), Some(("2".into(), Alone::Same)));
    }

    #[test]
    fn a_slow_program_is_not_a_hung_one() {
        assert_eq!(
            found(|_, is_waited_for| if is_waited_for {
                Trial::Right
            } else {
                Trial::Stopped(HUNG)
            }),
            None
        );
    }

    #[test]
    fn a_hang_on_any_second_call_is_not_right() {
        let program =
            |inputs: &str, _| if inputs.len() > 1 { Trial::Stopped(HUNG) } else { Trial::Right };
        assert_eq!(found(program), Some(("1".into(), Alone::NeedsCompany(2))));
    }

    #[test]
    fn an_answer_that_is_right_alone_varies() {
        let program =
            |inputs: &str, _| if inputs.len() > 1 { wrong_on(inputs, '3') } else { Trial::Right };
        assert_eq!(found(program), Some(("3".into(), Alone::Differs(None))));
    }

    #[test]
    fn an_answer_that_is_right_only_now_and_then_varies() {
        let mut runs = 0;
        let program = |inputs: &str, _| {
            runs += 1;
            if runs == 10 { Trial::Right } else { wrong_on(inputs, '3') }
        };
        assert_eq!(found(program), Some(("3".into(), Alone::Differs(None))));
    }
}
