//! Runs many rows in one test. Only tests with `batch` get a copy.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::task::Poll;

use super::runtime::{Row, Table, fail};

pub fn run(table: &'static Table, packed: &'static str, test: fn(&Row)) {
    let mut batch = Batch::new(table, packed);
    while let Some(row) = batch.next_row() {
        let outcome = catch_unwind(|| {
            row.refuse_unreadable();
            test(&row);
        });
        batch.record(&row, outcome.is_ok());
    }
    batch.finish();
}

pub async fn run_async(table: &'static Table, packed: &'static str, test: impl AsyncFn(&Row)) {
    let mut batch = Batch::new(table, packed);
    while let Some(row) = batch.next_row() {
        let outcome = passes(async {
            row.refuse_unreadable();
            test(&row).await;
        });
        batch.record(&row, outcome.await);
    }
    batch.finish();
}

/// Whether a future ends without a panic. It can panic in any one of its polls.
async fn passes(future: impl std::future::Future<Output = ()>) -> bool {
    let mut future = Box::pin(future);
    std::future::poll_fn(|context| {
        match catch_unwind(AssertUnwindSafe(|| future.as_mut().poll(context))) {
            Ok(poll) => poll.map(|()| true),
            Err(_) => Poll::Ready(false),
        }
    })
    .await
}

struct Batch {
    table: &'static Table,
    /// The rows that are yet to run.
    packed: &'static str,
    count: usize,
    failed_lines: Vec<&'static str>,
}

impl Batch {
    fn new(table: &'static Table, packed: &'static str) -> Self {
        table.refuse_stale();
        Self { table, packed, count: 0, failed_lines: Vec::new() }
    }

    fn next_row(&mut self) -> Option<Row> {
        (!self.packed.is_empty()).then(|| Row::unpack(self.table, &mut self.packed))
    }

    /// Only a failing row is printed, so here it comes below its failure's own words.
    fn record(&mut self, row: &Row, has_passed: bool) {
        self.count += 1;
        if !has_passed {
            row.print();
            std::println!();
            self.failed_lines.push(row.line);
        }
    }

    fn finish(self) {
        if !self.failed_lines.is_empty() {
            let (failed, count) = (self.failed_lines.len(), self.count);
            let lines = if failed == 1 { "line" } else { "lines" };
            let list = self.failed_lines.join(", ");
            fail(&std::format!("{failed} of {count} rows failed, on {lines} {list}"));
        }
    }
}
