//! What the generated tests share. Each table's tests get a copy of their own.
//!
//! The compiler goes over all that this uses after each edit of a table, so it uses little.

use std::fmt::{Debug, Display};
use std::num::ParseFloatError;
use std::path::Path;
use std::process::{ExitCode, Termination};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};

use super::cell::{complaint, narrow, shown};

/// What is the same for every row.
pub struct Table {
    /// What messages call the file.
    pub name: &'static str,
    /// The file, from `manifest_dir`.
    pub path: &'static str,
    pub manifest_dir: &'static str,
    /// The file as it was when the tests were built.
    pub bytes: &'static [u8],
    pub has_decimal_commas: bool,
    /// The name of each column that the parameters take.
    pub columns: &'static [&'static str],
    /// Each parameter's name, and how many columns it takes.
    pub parameters: &'static [(&'static str, usize)],
}

impl Table {
    /// Cargo goes by modification time, so it does not rebuild for an older file moved into place.
    pub fn refuse_stale(&self) {
        static IS_FRESH: AtomicBool = AtomicBool::new(false);
        if !IS_FRESH.load(Ordering::Relaxed) && !self.is_on_disk() {
            fail(&std::format!(
                "{} is not the file that these tests were built from; save it again or `touch` it",
                self.name
            ));
        }
        IS_FRESH.store(true, Ordering::Relaxed);
    }

    fn is_on_disk(&self) -> bool {
        // The crate may have been moved, with its build, since it was compiled.
        let folder = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(self.manifest_dir.into());
        std::fs::read(Path::new(&folder).join(self.path)).is_ok_and(|bytes| bytes == self.bytes)
    }
}

pub struct Row {
    table: &'static Table,
    pub line: &'static str,
    written: &'static str,
    /// Why it has no cells, if it has none.
    fault: &'static str,
    /// What to add to a complaint about a cell.
    advice: &'static str,
    cells: Vec<&'static str>,
}

/// The row of a test that has just one. What it prints shows only if the test fails.
pub fn open(table: &'static Table, mut packed: &'static str) -> Row {
    table.refuse_stale();
    let row = Row::unpack(table, &mut packed);
    row.refuse_unreadable();
    row.print();
    row
}

impl Row {
    /// Takes the first row off `packed`.
    pub fn unpack(table: &'static Table, packed: &mut &'static str) -> Row {
        let (line, written) = (next_field(packed), next_field(packed));
        let (fault, advice) = (next_field(packed), next_field(packed));
        let mut cells = Vec::new();
        while cells.len() < table.columns.len() {
            cells.push(next_field(packed));
        }
        Row { table, line, written, fault, advice, cells }
    }

    pub fn refuse_unreadable(&self) {
        if !self.fault.is_empty() {
            self.fail(self.fault);
        }
    }

    /// Prints the row as it is written, and then each parameter's cells.
    pub fn print(&self) {
        if !self.fault.is_empty() {
            return;
        }
        let mut text = std::format!("{}:{}: {}", self.table.name, self.line, shown(self.written));
        let mut start = 0;
        for &(name, width) in self.table.parameters {
            let value = shown(&listed(&self.cells[start..start + width]));
            text += &std::format!("\n  {name}: {value}");
            start += width;
        }
        std::println!("{text}");
    }

    pub fn cell(&self, column: usize) -> Cell<'_> {
        Cell { row: self, column, text: self.cells[column] }
    }

    fn fail(&self, message: &str) -> ! {
        fail(&std::format!("{}:{}: {message}", self.table.name, self.line))
    }
}

fn listed(cells: &[&str]) -> String {
    let mut list = String::new();
    for cell in cells {
        list += if list.is_empty() { "" } else { ", " };
        list += if cell.is_empty() { "(empty)" } else { cell };
    }
    list
}

/// Takes the text up to the first NUL off `packed`.
fn next_field(packed: &mut &'static str) -> &'static str {
    let mut end = 0;
    while packed.as_bytes()[end] != 0 {
        end += 1;
    }
    let field = &packed[..end];
    *packed = &packed[end + 1..];
    field
}

/// One cell of a row, or one word of it.
pub struct Cell<'a> {
    row: &'a Row,
    column: usize,
    text: &'static str,
}

impl Cell<'_> {
    pub fn text(self) -> &'static str {
        self.text
    }

    /// Parses the cell as it stands or, failing that, trimmed and narrowed.
    pub fn parse<T: FromStr>(self, explain: fn(Why<T::Err>) -> Option<String>) -> T {
        match self.text.parse() {
            Ok(value) => value,
            Err(error) => match narrow(self.text).trim().parse() {
                Ok(value) => value,
                Err(_) => self.refuse(explain(Why(error))),
            },
        }
    }

    /// Spreadsheets write `TRUE`.
    pub fn boolean(self) -> bool {
        match narrow(self.text).trim().to_ascii_lowercase().parse() {
            Ok(value) => value,
            Err(_) => self.refuse(Some("write `true` or `false`".to_owned())),
        }
    }

    /// Where commas do not separate the cells, they may be decimal points.
    pub fn float<T: FromStr<Err = ParseFloatError>>(self) -> T {
        let mut number = narrow(self.text).trim().to_owned();
        if self.row.table.has_decimal_commas {
            if could_be_thousands(&number) {
                let (whole, decimal) = (number.replace(',', ""), number.replace(',', "."));
                self.refuse(Some(std::format!(
                    "the comma is ambiguous; write {whole} or {decimal}"
                )));
            }
            number = number.replace(',', ".");
        }
        number.parse().unwrap_or_else(|error: T::Err| self.refuse(Some(error.to_string())))
    }

    pub fn parse_with<T, E>(
        self,
        parser: fn(&'static str) -> Result<T, E>,
        explain: fn(Why<E>) -> Option<String>,
    ) -> T {
        match parser(self.text) {
            Ok(value) => value,
            Err(error) => self.refuse(explain(Why(error))),
        }
    }

    /// A value from each word of the cell.
    pub fn words<T>(self, value: fn(Cell) -> T) -> Vec<T> {
        self.text.split_whitespace().map(|text| value(Cell { text, ..self })).collect()
    }

    /// A value from `width` cells, unless all of them are empty.
    pub fn optional<T>(self, width: usize, value: fn(Cell) -> T) -> Option<T> {
        let cells = &self.row.cells[self.column..self.column + width];
        if cells.iter().all(|cell| cell.is_empty()) { None } else { Some(value(self)) }
    }

    /// A value from this cell, and from each of the next.
    pub fn array<T, const N: usize>(self, value: fn(Cell) -> T) -> [T; N] {
        std::array::from_fn(|index| value(self.row.cell(self.column + index)))
    }

    fn refuse(&self, why: Option<String>) -> ! {
        let why = why.as_deref().unwrap_or("it does not parse");
        let column = self.row.table.columns[self.column];
        self.row.fail(&(complaint(column, self.text, why) + self.row.advice))
    }
}

/// Whether the comma could be a thousands separator, as in `1,234` but not `0,125` or `1,25`.
fn could_be_thousands(number: &str) -> bool {
    let Some((before, after)) = number.trim_start_matches(['+', '-']).split_once(',') else {
        return false;
    };
    let is_leading_group = before.len() <= 3 && before.parse::<u16>().is_ok();
    let is_group = after.len() == 3 && after.parse::<u16>().is_ok();
    is_leading_group && !before.starts_with('0') && is_group
}

/// A parser's error, of a type that may have `Display`, only `Debug`, or neither.
///
/// Rust calls a type's own method if the bounds on it hold, and otherwise a trait's of that name.
/// It can tell only where the type is known, which is why the generated code makes the calls.
pub struct Why<E>(E);

impl<E: Display> Why<E> {
    pub fn displayed(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

impl<E: Debug> Why<E> {
    pub fn debugged(&self) -> Option<String> {
        Some(std::format!("it does not parse: {:?}", self.0))
    }
}

pub trait Otherwise {
    fn displayed(&self) -> Option<String> {
        None
    }

    fn debugged(&self) -> Option<String> {
        None
    }
}

impl<E> Otherwise for Why<E> {}

/// Fails the test if its function returned an error.
pub fn finish(result: impl Termination) {
    if result.report() != ExitCode::SUCCESS {
        fail("the test returned an error");
    }
}

/// Fails the test. The fault is not in the code, so a source position or backtrace would mislead.
pub fn fail(message: &str) -> ! {
    std::println!("{message}");
    std::panic::resume_unwind(Box::new(message.to_owned()))
}
