//! Runs many rows in one test.

use super::row::Row;
use super::table::{Table, fail};

pub struct Batch {
    table: &'static Table,
    /// The rows that are yet to run. Each one comes after a field with its length.
    packed: &'static str,
    count: usize,
    failed_lines: Vec<&'static str>,
}

impl Batch {
    pub fn new(table: &'static Table, packed: &'static str) -> Self {
        Self { table, packed, count: 0, failed_lines: Vec::new() }
    }

    pub fn next_row(&mut self) -> Option<Row> {
        let (length, rows) = self.packed.split_once('\0')?;
        let (row, rest) = rows.split_at(length.parse().expect("the macro wrote a length"));
        self.packed = rest;
        Some(Row::unpack(self.table, row))
    }

    /// Only a failing row is printed, so here it comes below its failure's own words.
    pub fn record(&mut self, row: &Row, has_passed: bool) {
        self.count += 1;
        if !has_passed {
            row.print();
            std::println!();
            self.failed_lines.push(row.line);
        }
    }

    pub fn finish(self) {
        if !self.failed_lines.is_empty() {
            let (failed, count) = (self.failed_lines.len(), self.count);
            let lines = if failed == 1 { "line" } else { "lines" };
            let list = self.failed_lines.join(", ");
            std::println!("{failed} of {count} rows failed, on {lines} {list}");
            fail();
        }
    }
}
