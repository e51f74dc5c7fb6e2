//! Decides which tests there are: their names, their rows, and which are ignored.

use rowkata_table::{MAX_ROWS, Row, Table, shown};
use syn::{Error, Result};

use crate::arguments::Arguments;
use crate::names;
use crate::pack::pack;
use crate::read::Columns;

/// The compiler's time and memory grow with the number of tests.
const MAX_TESTS: usize = MAX_ROWS;

/// A row, or why it could not be split into cells.
pub type Entry<'a> = std::result::Result<Row<'a>, rowkata_table::Error>;

pub struct Test {
    pub name: String,
    /// Its rows, packed.
    pub rows: String,
    pub is_batch: bool,
    /// Why the table has it ignored.
    pub reason: Option<String>,
}

pub fn plan(arguments: &Arguments, columns: &Columns, table: &Table) -> Result<Vec<Test>> {
    let digits = names::digits(table.rows.last().map_or(0, line));
    let (mut tests, mut batched) = (Vec::new(), Vec::new());
    for entry in &table.rows {
        // An ignored row is always a test of its own, so that it is counted and can be run.
        if arguments.batch.is_some() && reason(entry, columns).is_none() {
            batched.push(entry);
        } else {
            tests.push(single(entry, columns, digits));
        }
    }
    if let Some(size) = arguments.batch {
        tests.extend(batched.chunks(size).map(|entries| batch(entries, columns, digits)));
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

fn single(entry: &Entry, columns: &Columns, digits: usize) -> Test {
    let name = match entry {
        Ok(row) => cell(entry, columns.label)
            .and_then(names::of_label)
            .unwrap_or_else(|| names::of_row(row.line, digits, &row.cells[columns.taken - 1])),
        Err(_) => names::of_unreadable_row(line(entry), digits),
    };
    let rows = pack(&[entry], columns.taken);
    Test { name, rows, is_batch: false, reason: reason(entry, columns) }
}

fn batch(entries: &[&Entry], columns: &Columns, digits: usize) -> Test {
    let name = names::of_batch(line(entries[0]), line(entries[entries.len() - 1]), digits);
    Test { name, rows: pack(entries, columns.taken), is_batch: true, reason: None }
}

pub fn line(entry: &Entry) -> u64 {
    match entry {
        Ok(row) => row.line,
        Err(error) => error.line.unwrap_or_default(),
    }
}

fn cell<'a>(entry: &'a Entry, column: Option<usize>) -> Option<&'a str> {
    Some(entry.as_ref().ok()?.cells.get(column?)?.trim())
}

fn reason(entry: &Entry, columns: &Columns) -> Option<String> {
    cell(entry, columns.reason).filter(|text| !text.is_empty()).map(shown)
}
