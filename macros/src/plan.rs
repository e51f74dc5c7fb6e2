//! Decides which tests there are: their names, their rows, and which are ignored.

use rowkata_table::{MAX_ROWS, Table, shown};
use syn::{Error, Result};

use crate::arguments::Arguments;
use crate::case::Case;
use crate::names;
use crate::pack::pack;
use crate::read::Columns;

/// The compiler's time and memory grow with the number of tests.
const MAX_TESTS: usize = MAX_ROWS;

pub struct Test {
    pub name: String,
    /// Its rows, packed.
    pub rows: String,
    pub is_batch: bool,
    /// Why the table has it ignored.
    pub reason: Option<String>,
}

pub fn plan(arguments: &Arguments, columns: &Columns, table: &Table) -> Result<Vec<Test>> {
    let cases: Vec<Case> =
        table.rows.iter().map(|row| Case::new(row, arguments, columns)).collect();
    let digits = names::digits(cases.last().map_or(0, |case| case.line));
    let (mut tests, mut batched) = (Vec::new(), Vec::new());
    for case in cases {
        // An ignored row is always a test of its own, so that it is counted and can be run.
        if arguments.batch.is_some() && case.reason.is_none() {
            batched.push(case);
        } else {
            tests.push(single(case, columns, digits));
        }
    }
    if let Some(size) = arguments.batch {
        tests.extend(batched.chunks(size).map(|cases| batch(cases, columns, digits)));
    }
    if tests.len() > MAX_TESTS {
        let message = format!(
            "{}: {} tests are over the limit of {MAX_TESTS}; raise `batch`, or ignore fewer rows",
            shown(&arguments.path.value()),
            tests.len()
        );
        return Err(Error::new(arguments.path.span(), message));
    }
    if arguments.name.is_some() {
        names::make_distinct(tests.iter_mut().map(|test| &mut test.name).collect());
    }
    Ok(tests)
}

fn single(case: Case, columns: &Columns, digits: usize) -> Test {
    let name = match case.cells.last() {
        Some(last) => (case.label.as_deref().and_then(names::of_label))
            .unwrap_or_else(|| names::of_row(case.line, digits, last)),
        None => names::of_unreadable_row(case.line, digits),
    };
    let reason = case.reason.clone();
    Test { name, rows: pack(&[case], columns.taken), is_batch: false, reason }
}

fn batch(cases: &[Case], columns: &Columns, digits: usize) -> Test {
    let name = names::of_batch(cases[0].line, cases[cases.len() - 1].line, digits);
    Test { name, rows: pack(cases, columns.taken), is_batch: true, reason: None }
}
