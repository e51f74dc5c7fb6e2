//! Decides which tests there are: their names, and which rows each one runs.

use rowkata_table::{MAX_ROWS, Table, shown};
use syn::{Error, Result};

use crate::arguments::Arguments;
use crate::case::{Case, Content};
use crate::names;

/// The compiler's time and memory grow with the number of tests.
const MAX_TESTS: usize = MAX_ROWS;

/// One file, and its tests.
pub struct Suite<'a> {
    pub path: &'a str,
    /// Its module, if a pattern found the file.
    pub module: Option<String>,
    pub table: Table<'a>,
    pub tests: Vec<Test>,
}

pub struct Test {
    pub name: String,
    pub body: Body,
    pub ignore_reason: Option<String>,
}

pub enum Body {
    Row(Rows),
    Batch(Vec<Rows>),
}

/// One row or, in a batch, several on neighbouring lines. The runtime has the same type.
pub enum Rows {
    Written { first_line: u64, text: String },
    Unreadable { line: u64, why: String },
}

pub fn tests(cases: Vec<Case>, arguments: &Arguments) -> Vec<Test> {
    let digits = names::digits(cases.last().map_or(0, |case| case.line));
    let mut tests = Vec::new();
    let mut batched = Vec::new();
    for case in cases {
        // An ignored row is always a test of its own, so that it is counted and can be run.
        if arguments.batch.is_some() && case.ignore_reason.is_none() {
            batched.push(case);
        } else {
            tests.push(single(case, digits));
        }
    }
    if let Some(size) = arguments.batch {
        tests.extend(batched.chunks(size).map(|cases| batch(cases, digits)));
    }
    if arguments.name.is_some() {
        names::make_distinct(tests.iter_mut().map(|test| &mut test.name).collect());
    }
    tests
}

fn single(case: Case, digits: usize) -> Test {
    let name = match (case.label.as_deref().and_then(names::of_label), &case.content) {
        (Some(name), _) => name,
        (None, Content::Readable { last_cell, .. }) => names::of_row(case.line, digits, last_cell),
        (None, Content::Unreadable { .. }) => names::of_unreadable_row(case.line, digits),
    };
    Test { name, body: Body::Row(rows_of(&case)), ignore_reason: case.ignore_reason }
}

fn batch(cases: &[Case], digits: usize) -> Test {
    let name = names::of_batch(cases[0].line, cases[cases.len() - 1].line, digits);
    let mut parts = Vec::new();
    let mut next_line = 0;
    for case in cases {
        match (parts.last_mut(), &case.content) {
            (Some(Rows::Written { text: above, .. }), Content::Readable { text, .. })
                if case.line == next_line =>
            {
                above.push('\n');
                above.push_str(text);
            }
            _ => parts.push(rows_of(case)),
        }
        if let Content::Readable { text, .. } = &case.content {
            next_line = case.line + text.split('\n').count() as u64;
        }
    }
    Test { name, body: Body::Batch(parts), ignore_reason: None }
}

fn rows_of(case: &Case) -> Rows {
    match &case.content {
        Content::Readable { text, .. } => {
            Rows::Written { first_line: case.line, text: text.clone() }
        }
        Content::Unreadable { why } => Rows::Unreadable { line: case.line, why: why.clone() },
    }
}

pub fn refuse_too_many(suites: &[Suite], arguments: &Arguments) -> Result<()> {
    let count: usize = suites.iter().map(|suite| suite.tests.len()).sum();
    if count <= MAX_TESTS {
        return Ok(());
    }
    let remedy = match arguments.batch {
        Some(_) => "raise `batch`, or ignore fewer rows",
        None => "add `batch = 1000`",
    };
    let path = shown(&arguments.path.value());
    let message = format!("{path}: {count} tests are over the limit of {MAX_TESTS}; {remedy}");
    Err(Error::new(arguments.path.span(), message))
}
