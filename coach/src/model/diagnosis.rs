//! From a batch that went wrong to the one input to show.

use std::time::Duration;

use super::batch::{Batch, BatchResult};
use super::case::{Case, Fault, Reply};
use crate::error::Result;

/// A failing input is tried alone for at most this long.
const RETRY_TIME: Duration = Duration::from_secs(2);

pub trait BatchRunner {
    /// How often a failing input is tried alone, to see whether its answer varies.
    fn retries(&self) -> usize;

    /// How long the program has run so far, in all.
    fn time_spent(&self) -> Duration;

    /// Runs the program anew. Given `patience`, it has that long, and the
    /// time of one call too. Otherwise its time is a guess.
    fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<BatchResult>;
}

/// A case that a program gets wrong.
#[derive(Debug, PartialEq)]
pub struct Failure {
    pub case: Case,
    pub reply: Reply,
    pub on_retry: OnRetry,
}

impl Failure {
    /// A program that prints too few lines for a batch has a plain cause: it has no loop.
    /// So has one that runs out of memory.
    pub fn varies(&self) -> bool {
        self.on_retry != OnRetry::Same
            && !matches!(self.reply, Reply::Fault(Fault::Lines(_) | Fault::OutOfMemory))
    }
}

/// What the program does when it gets the failing input alone.
#[derive(Debug, PartialEq)]
pub enum OnRetry {
    Same,
    /// At least once it was right, or wrong in another way.
    Differs(Option<Reply>),
    /// It fails on this many inputs together, from this one on, but on neither half of them.
    OnlyTogether(usize),
}

/// The first failure in a batch, if its trial means that there is one.
pub fn diagnose(
    runner: &mut impl BatchRunner,
    batch: &Batch,
    result: BatchResult,
) -> Result<Option<Failure>> {
    let result = match result {
        BatchResult::Stopped(fault) if batch.len > 1 => return halve(runner, batch, fault),
        // The time limit was a guess, so the program may have been merely slow.
        BatchResult::Stopped(Fault::Hang(_)) => runner.run(batch, Some(Duration::ZERO))?,
        result => result,
    };
    let Some((index, reply)) = result.first_wrong() else { return Ok(None) };
    retry(runner, &batch.only(index), reply).map(Some)
}

fn halve(runner: &mut impl BatchRunner, batch: &Batch, fault: Fault) -> Result<Option<Failure>> {
    let start = runner.time_spent();
    for half in batch.halves() {
        let result = runner.run(&half, None)?;
        if let Some(failure) = diagnose(runner, &half, result)? {
            return Ok(Some(failure));
        }
    }
    let result = match fault {
        Fault::Hang(_) => runner.run(batch, Some(2 * (runner.time_spent() - start)))?,
        fault => BatchResult::Stopped(fault),
    };
    let BatchResult::Stopped(fault) = result else { return diagnose(runner, batch, result) };
    let on_retry = OnRetry::OnlyTogether(batch.len);
    Ok(Some(Failure { case: batch.first(), reply: Reply::Fault(fault), on_retry }))
}

fn retry(runner: &mut impl BatchRunner, single: &Batch, reply: Reply) -> Result<Failure> {
    // These were seen alone, and take long to see again.
    let is_slow = matches!(reply, Reply::Fault(Fault::Hang(_) | Fault::OutOfMemory | Fault::Flood));
    let start = runner.time_spent();
    let mut on_retry = OnRetry::Same;
    let mut retries = 0;
    while !is_slow
        && on_retry == OnRetry::Same
        && retries < runner.retries()
        && runner.time_spent() - start < RETRY_TIME
    {
        let again = runner.run(single, Some(Duration::ZERO))?.first_wrong().map(|(_, reply)| reply);
        if !again.as_ref().is_some_and(|again| again.is_like(&reply)) {
            on_retry = OnRetry::Differs(again);
        }
        retries += 1;
    }
    Ok(Failure { case: single.first(), reply, on_retry })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUNG: Fault = Fault::Hang(Duration::ZERO);

    /// A program that gets its inputs as one text of digits, and whether it is waited for.
    struct Fake<F>(F);

    impl<F: FnMut(&str, bool) -> BatchResult> BatchRunner for Fake<F> {
        fn retries(&self) -> usize {
            24
        }

        fn time_spent(&self) -> Duration {
            Duration::ZERO
        }

        fn run(&mut self, batch: &Batch, patience: Option<Duration>) -> Result<BatchResult> {
            Ok(self.0(&batch.inputs.replace('\n', ""), patience.is_some()))
        }
    }

    fn found(program: impl FnMut(&str, bool) -> BatchResult) -> Option<(String, OnRetry)> {
        let batch = Batch::new("1\n2\n3\n4\n5\n".into(), "a\n".repeat(5));
        let mut fake = Fake(program);
        let result = fake.run(&batch, None).unwrap();
        diagnose(&mut fake, &batch, result)
            .unwrap()
            .map(|failure| (failure.case.input, failure.on_retry))
    }

    fn wrong_on(inputs: &str, input: char) -> BatchResult {
        let wrong = |index| BatchResult::Wrong(vec![(index, Reply::from_line("b"))]);
        inputs.find(input).map_or(BatchResult::Right, wrong)
    }

    #[test]
    fn a_crash_is_traced_to_its_input() {
        let program = |inputs: &str, _| {
            if inputs.contains('4') {
                BatchResult::Stopped(Fault::Lines(0))
            } else {
                BatchResult::Right
            }
        };
        assert_eq!(found(program), Some(("4".into(), OnRetry::Same)));
    }

    #[test]
    fn a_wrong_answer_before_a_hang_comes_first() {
        let program = |inputs: &str, _| {
            if inputs.contains('4') { BatchResult::Stopped(HUNG) } else { wrong_on(inputs, '2') }
        };
        assert_eq!(found(program), Some(("2".into(), OnRetry::Same)));
    }

    #[test]
    fn a_slow_program_is_not_a_hung_one() {
        assert_eq!(
            found(|_, is_waited_for| if is_waited_for {
                BatchResult::Right
            } else {
                BatchResult::Stopped(HUNG)
            }),
            None
        );
    }

    #[test]
    fn a_wrong_answer_stands_though_every_rerun_is_right() {
        let mut runs = 0;
        let program = |inputs: &str, _| {
            runs += 1;
            if runs == 1 { wrong_on(inputs, '3') } else { BatchResult::Right }
        };
        assert_eq!(found(program), Some(("3".into(), OnRetry::Differs(None))));
    }

    #[test]
    fn a_hang_on_any_second_call_is_not_right() {
        let program = |inputs: &str, _| {
            if inputs.len() > 1 { BatchResult::Stopped(HUNG) } else { BatchResult::Right }
        };
        assert_eq!(found(program), Some(("1".into(), OnRetry::OnlyTogether(2))));
    }

    #[test]
    fn an_answer_that_is_right_alone_varies() {
        let program = |inputs: &str, _| {
            if inputs.len() > 1 { wrong_on(inputs, '3') } else { BatchResult::Right }
        };
        assert_eq!(found(program), Some(("3".into(), OnRetry::Differs(None))));
    }

    #[test]
    fn an_answer_that_is_right_only_now_and_then_varies() {
        let mut runs = 0;
        let program = |inputs: &str, _| {
            runs += 1;
            if runs == 10 { BatchResult::Right } else { wrong_on(inputs, '3') }
        };
        assert_eq!(found(program), Some(("3".into(), OnRetry::Differs(None))));
    }
}
