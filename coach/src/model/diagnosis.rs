//! Narrows a failed batch down to the one input to show to the learner.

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

    /// Starts the program again, on this batch. With `patience`, the time limit is that long plus
    /// the time allowed for one call. Without it, the limit is estimated from earlier runs.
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
    /// Whether to tell the learner that the code's answer varies. Two faults have a simpler
    /// explanation, even if they do not recur on one input: running out of memory, and printing the
    /// wrong number of lines, as a program does that has no loop over its inputs.
    pub fn varies(&self) -> bool {
        self.on_retry != OnRetry::Same
            && !matches!(self.reply, Reply::Fault(Fault::Lines(_) | Fault::OutOfMemory))
    }
}

/// What the program does when it gets the failing input alone.
#[derive(Debug, PartialEq)]
pub enum OnRetry {
    Same,
    /// At least once it was right (`None`), or gave this other wrong reply.
    Differs(Option<Reply>),
    /// It fails on this many inputs together, from this one on, but on neither half of them.
    OnlyTogether(usize),
}

/// Finds the first failing case of a batch, given the `result` of running it. Returns `None` if the
/// program is right, or was only slow.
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

/// Looks for the cause of a `fault` in each half of the batch. If neither half fails, the inputs
/// fail only together, unless a hang goes away with a longer time limit.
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

/// Runs a failing input alone several times, to see whether its reply varies.
fn retry(runner: &mut impl BatchRunner, single: &Batch, reply: Reply) -> Result<Failure> {
    // These faults have already been seen on this input alone, and are slow to reproduce.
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

    /// A fake program. Its arguments are the inputs, joined into one string of digits, and whether
    /// the run has the longer time limit.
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
        let program = |_: &str, has_longer_limit| {
            if has_longer_limit { BatchResult::Right } else { BatchResult::Stopped(HUNG) }
        };
        assert_eq!(found(program), None);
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
