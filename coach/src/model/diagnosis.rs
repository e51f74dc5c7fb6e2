//! From a batch that went wrong to the one input to show.

use std::time::Duration;

use super::batch::{Batch, Trial};
use super::case::{Case, Fault, Reply};
use crate::error::Result;

/// A failing input is tried alone for at most this long.
const RETRY_TIME: Duration = Duration::from_secs(2);

pub trait Trials {
    /// How often a failing input is tried alone, to see whether its answer varies.
    fn retries(&self) -> usize;

    /// How long the program has run so far, in all.
    fn time_spent(&self) -> Duration;

    /// Runs the program anew. Given `patience`, it has that long, and the
    /// time of one call too. Otherwise its time is a guess.
    fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<Trial>;
}

/// A case that a program gets wrong.
#[derive(Debug, PartialEq)]
pub struct Failure {
    pub case: Case,
    pub reply: Reply,
    pub alone: Alone,
}

impl Failure {
    /// A program that prints too few lines for a batch has a plain cause: it has no loop.
    /// So has one that runs out of memory.
    pub fn varies(&self) -> bool {
        self.alone != Alone::Same
            && !matches!(self.reply, Reply::Fault(Fault::Lines(_) | Fault::OutOfMemory))
    }
}

/// What the program does when it gets the failing input alone.
#[derive(Debug, PartialEq)]
pub enum Alone {
    Same,
    /// At least once it was right, or wrong in another way.
    Differs(Option<Reply>),
    /// It fails on this many inputs together, from this one on, but on neither half of them.
    NeedsCompany(usize),
}

/// The first failure in a batch, if its trial means that there is one.
pub fn diagnose(trials: &mut impl Trials, batch: &Batch, trial: Trial) -> Result<Option<Failure>> {
    let trial = match trial {
        Trial::Stopped(fault) if batch.len > 1 => return halve(trials, batch, fault),
        // The time limit was a guess, so the program may have been merely slow.
        Trial::Stopped(Fault::Hang(_)) => trials.run(batch, Some(Duration::ZERO))?,
        trial => trial,
    };
    let Some((index, reply)) = trial.first_wrong() else { return Ok(None) };
    retry(trials, &batch.only(index), reply).map(Some)
}

fn halve(trials: &mut impl Trials, batch: &Batch, fault: Fault) -> Result<Option<Failure>> {
    let start = trials.time_spent();
    for half in batch.halves() {
        let trial = trials.run(&half, None)?;
        if let Some(failure) = diagnose(trials, &half, trial)? {
            return Ok(Some(failure));
        }
    }
    let trial = match fault {
        Fault::Hang(_) => trials.run(batch, Some(2 * (trials.time_spent() - start)))?,
        fault => Trial::Stopped(fault),
    };
    let Trial::Stopped(fault) = trial else { return diagnose(trials, batch, trial) };
    let alone = Alone::NeedsCompany(batch.len);
    Ok(Some(Failure { case: batch.first(), reply: Reply::Fault(fault), alone }))
}

fn retry(trials: &mut impl Trials, single: &Batch, reply: Reply) -> Result<Failure> {
    // These were seen alone, and take long to see again.
    let is_slow = matches!(reply, Reply::Fault(Fault::Hang(_) | Fault::OutOfMemory | Fault::Flood));
    let (start, mut alone, mut retries) = (trials.time_spent(), Alone::Same, 0);
    while !is_slow
        && alone == Alone::Same
        && retries < trials.retries()
        && trials.time_spent() - start < RETRY_TIME
    {
        let again = trials.run(single, Some(Duration::ZERO))?.first_wrong().map(|(_, reply)| reply);
        if !again.as_ref().is_some_and(|again| again.is_like(&reply)) {
            alone = Alone::Differs(again);
        }
        retries += 1;
    }
    Ok(Failure { case: single.first(), reply, alone })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUNG: Fault = Fault::Hang(Duration::ZERO);

    /// A program that gets its inputs as one text of digits, and whether it is waited for.
    struct Fake<F>(F);

    impl<F: FnMut(&str, bool) -> Trial> Trials for Fake<F> {
        fn retries(&self) -> usize {
            24
        }

        fn time_spent(&self) -> Duration {
            Duration::ZERO
        }

        fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<Trial> {
            Ok(self.0(&batch.inputs.replace('\n', ""), patience.is_some()))
        }
    }

    fn found(program: impl FnMut(&str, bool) -> Trial) -> Option<(String, Alone)> {
        let (batch, mut fake) =
            (Batch::new("1\n2\n3\n4\n5\n".into(), "a\n".repeat(5)), Fake(program));
        let trial = fake.run(&batch, None).unwrap();
        diagnose(&mut fake, &batch, trial)
            .unwrap()
            .map(|failure| (failure.case.input, failure.alone))
    }

    fn wrong_on(inputs: &str, input: char) -> Trial {
        let wrong = |index| Trial::Wrong(vec![(index, Reply::from_line("b"))]);
        inputs.find(input).map_or(Trial::Right, wrong)
    }

    #[test]
    fn a_crash_is_traced_to_its_input() {
        let program = |inputs: &str, _| {
            if inputs.contains('4') { Trial::Stopped(Fault::Lines(0)) } else { Trial::Right }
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
    fn a_wrong_answer_stands_though_every_rerun_is_right() {
        let mut runs = 0;
        let program = |inputs: &str, _| {
            runs += 1;
            if runs == 1 { wrong_on(inputs, '3') } else { Trial::Right }
        };
        assert_eq!(found(program), Some(("3".into(), Alone::Differs(None))));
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
