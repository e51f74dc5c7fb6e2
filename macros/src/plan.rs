//! Decides which tests there are: their names, their rows, and which are ignored.

use rowkata_table::{MAX_ROWS, shown};
use syn::{Error, Result};

use crate::arguments::Arguments;
use crate::case::Case;
use crate::files::Files;
use crate::names;
use crate::pack::push_row;

/// The compiler's time and memory grow with the number of tests.
const MAX_TESTS: usize = MAX_ROWS;

/// The tests of one file.
pub struct Suite {
    pub path: String,
    /// Its module, if a pattern found the file.
    pub module: Option<String>,
    pub tests: Vec<Test>,
}

pub struct Test {
    pub name: String,
    /// Its rows, packed.
    pub rows: String,
    pub is_batch: bool,
    /// Why the table has it ignored.
    pub reason: Option<String>,
}

/// `cases` has a list for each of `files`.
pub fn plan(arguments: &Arguments, files: &Files, cases: Vec<Vec<Case>>) -> Result<Vec<Suite>> {
    let mut suites = Vec::new();
    for ((path, module), cases) in files.paths.iter().zip(files.modules()).zip(cases) {
        suites.push(Suite { path: path.clone(), module, tests: tests(arguments, cases) });
    }
    refuse_too_many(arguments, suites.iter().map(|suite| suite.tests.len()).sum())?;
    Ok(suites)
}

fn tests(arguments: &Arguments, cases: Vec<Case>) -> Vec<Test> {
    let digits = names::digits(cases.last().map_or(0, |case| case.line));
    let (mut tests, mut batched) = (Vec::new(), Vec::new());
    for case in cases {
        // An ignored row is always a test of its own, so that it is counted and can be run.
        if arguments.batch.is_some() && case.reason.is_none() {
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
    let name = match (case.label.as_deref().and_then(names::of_label), &case.answer) {
        (Some(name), _) => name,
        (None, Some(answer)) => names::of_row(case.line, digits, answer),
        (None, None) => names::of_unreadable_row(case.line, digits),
    };
    Test { name, rows: case.packed, is_batch: false, reason: case.reason }
}

fn batch(cases: &[Case], digits: usize) -> Test {
    let name = names::of_batch(cases[0].line, cases[cases.len() - 1].line, digits);
    let mut rows = String::new();
    for case in cases {
        push_row(&mut rows, &case.packed);
    }
    Test { name, rows, is_batch: true, reason: None }
}

fn refuse_too_many(arguments: &Arguments, count: usize) -> Result<()> {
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
