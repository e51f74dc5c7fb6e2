//! Takes a packed row apart, in the order in which `case` and `values` wrote it.

use std::process::{ExitCode, Termination};
use std::str::FromStr;

use super::table::{Table, fail};

pub struct Row {
    pub table: &'static Table,
    pub line: &'static str,
    /// What a failure opens with: the row as it is written, and each parameter's cells.
    pub heading: &'static str,
    /// Why the function cannot be called. It is empty for a sound row.
    pub fault: &'static str,
    /// The fields that are yet to be taken.
    pub rest: &'static str,
    /// Whether every cell has become a value, so that any failure is the function's own.
    pub is_parsed: bool,
}

impl Row {
    pub fn unpack(table: &'static Table, packed: &'static str) -> Self {
        let mut row =
            Self { table, line: "", heading: "", fault: "", rest: packed, is_parsed: false };
        row.line = row.text();
        row.heading = row.text();
        row.fault = row.text();
        row
    }

    /// Takes the next field, which ends at a NUL.
    pub fn text(&mut self) -> &'static str {
        let mut end = 0;
        while self.rest.as_bytes()[end] != 0 {
            end += 1;
        }
        let (field, rest) = self.rest.split_at(end);
        self.rest = rest.split_at(1).1;
        field
    }

    /// Takes a value that the macro has checked. It can still be too large for a 32-bit `usize`.
    pub fn primitive<T: FromStr>(&mut self) -> T {
        match T::from_str(self.text()) {
            Ok(value) => value,
            Err(_) => self.refuse("a cell does not fit its parameter's type on this target"),
        }
    }

    /// Takes a value, if the next field says that there is one.
    pub fn optional<T>(&mut self, value: fn(&mut Self) -> T) -> Option<T> {
        if self.text().is_empty() { None } else { Some(value(self)) }
    }

    /// Takes values for as long as there is another.
    pub fn list<T>(&mut self, value: fn(&mut Self) -> T) -> Vec<T> {
        std::iter::from_fn(|| self.optional(value)).collect()
    }

    pub fn print(&self) {
        if !self.heading.is_empty() {
            std::println!("{}:{}: {}", self.table.name, self.line, self.heading);
        }
    }

    pub fn refuse_fault(&self) {
        if !self.fault.is_empty() {
            self.refuse(self.fault);
        }
    }

    /// Fails the test, and blames this row.
    pub fn refuse(&self, why: &str) -> ! {
        std::println!("{}:{}: {why}", self.table.name, self.line);
        fail()
    }
}

/// Whether a function returned `()` or `Ok`. An error is printed.
pub fn is_success(result: impl Termination) -> bool {
    result.report() == ExitCode::SUCCESS
}

/// Fails the test if its function returned an error.
pub fn finish(is_success: bool) {
    if !is_success {
        std::println!("the test returned an error");
        fail();
    }
}
