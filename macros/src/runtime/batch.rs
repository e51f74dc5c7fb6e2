//! Runs many rows in one test.

use super::catch::{Panic, catch, catch_async};
use super::heading::heading;
use super::verdict::{Failure, RunnerResult, judge};
use super::{Row, Table};

/// A part of a batch.
pub enum Rows {
    /// Rows on neighbouring lines, as they are written. One text is far quicker to compile than an
    /// expression for each row.
    Written { first_line: u64, text: &'static str },
    /// A row that the macro could not read.
    Unreadable { line: u64, why: &'static str },
}

impl Table {
    /// The body of a batch's test.
    pub fn run_batch(&'static self, batch: &[Rows], runner: fn(&mut Row) -> RunnerResult) {
        self.file.refuse_stale();
        let mut tally = Tally::default();
        for part in batch {
            for mut row in self.readable_rows(part, &mut tally) {
                let outcome = catch(|| runner(&mut row));
                tally.add(&row, outcome);
            }
        }
        tally.finish();
    }

    pub async fn run_batch_async(
        &'static self,
        batch: &[Rows],
        runner: impl AsyncFn(&mut Row) -> RunnerResult,
    ) {
        self.file.refuse_stale();
        let mut tally = Tally::default();
        for part in batch {
            for mut row in self.readable_rows(part, &mut tally) {
                let outcome = catch_async(runner(&mut row)).await;
                tally.add(&row, outcome);
            }
        }
        tally.finish();
    }

    /// An unreadable row is not returned, but fails here.
    fn readable_rows(&'static self, part: &Rows, tally: &mut Tally) -> Vec<Row> {
        match *part {
            Rows::Written { first_line, text } => self.rows(first_line, text),
            Rows::Unreadable { line, why } => {
                println!("{}\n", self.message_at(line, why));
                tally.failed_lines.push(line);
                Vec::new()
            }
        }
    }
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed_lines: Vec<u64>,
}

impl Tally {
    /// Only a failing row is printed, so here it comes below its failure's own words.
    fn add(&mut self, row: &Row, outcome: Result<RunnerResult, Panic>) {
        let Err(failure) = judge(row, outcome) else {
            self.passed += 1;
            return;
        };
        if let Failure::Message(message) = failure {
            println!("{message}");
        }
        println!("{}\n", heading(row));
        self.failed_lines.push(row.line());
    }

    fn finish(&self) {
        if let Some(summary) = self.summary() {
            Failure::Message(summary).fail_the_test();
        }
    }

    /// Which rows have failed, if any.
    fn summary(&self) -> Option<String> {
        let failed = self.failed_lines.len();
        let noun = match failed {
            0 => return None,
            1 => "line",
            _ => "lines",
        };
        let lines: Vec<String> = self.failed_lines.iter().map(u64::to_string).collect();
        let count = failed + self.passed;
        Some(format!("{failed} of {count} rows failed, on {noun} {}", lines.join(", ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_counts_the_rows_and_lists_those_that_failed() {
        let summary = |failed_lines| Tally { passed: 2, failed_lines }.summary();
        assert_eq!(summary(vec![]), None);
        assert_eq!(summary(vec![7]).unwrap(), "1 of 3 rows failed, on line 7");
        assert_eq!(summary(vec![9, 10]).unwrap(), "2 of 4 rows failed, on lines 9, 10");
    }
}
