// What the generated tests share. `expand.rs` pastes this file into the user's crate, so it uses
// `std` alone and suits every edition.

use std::fmt::{Debug, Display};
use std::path::Path;
use std::process::{ExitCode, Termination};
use std::str::FromStr;
use std::sync::OnceLock;

use super::cell;
use super::table::{BYTES, COLUMNS, FILE, MANIFEST_DIR, PATH, ROWS};

/// One row's cells, taken from left to right.
pub struct Row {
    line: &'static str,
    cells: &'static [&'static str],
    advice: &'static str,
    next: usize,
    /// The part of the next cell to take in its place.
    word: Option<&'static str>,
}

impl Row {
    /// Prints the row. That shows only if the test fails, and then whatever the cause.
    pub fn open(index: usize) -> Row {
        static FIELDS: OnceLock<Vec<&str>> = OnceLock::new();
        let width = 3 + COLUMNS.len();
        let fields = &FIELDS.get_or_init(|| ROWS.split('\0').collect())[index * width..][..width];
        let (line, shown, advice, cells) = (fields[0], fields[1], fields[2], &fields[3..]);
        println!("{}:{}: {}", FILE, line, shown);
        if !is_fresh() {
            fail(&format!("{} is not the file that these tests were built from; save it again or `touch` it", FILE));
        }
        Row { line, cells, advice, next: 0, word: None }
    }

    pub fn text(&mut self) -> &'static str {
        if let Some(word) = self.word.take() {
            return word;
        }
        self.next += 1;
        self.cells[self.next - 1]
    }

    /// Takes a value from each word of the next cell.
    pub fn list<T>(&mut self, value: fn(&mut Row) -> T) -> Vec<T> {
        let mut values = Vec::new();
        for word in self.cells[self.next].split_whitespace() {
            self.word = Some(word);
            values.push(value(self));
        }
        self.next += 1;
        values
    }

    pub fn parse<T: FromStr>(&mut self, why: fn(T::Err) -> String) -> T {
        let (column, text) = (COLUMNS[self.next], self.text());
        match cell::parse(text) {
            Ok(value) => value,
            Err(error) => fail(&format!("{}:{}: {}{}", FILE, self.line, cell::complaint(column, text, &why(error)), self.advice)),
        }
    }

    /// Passes over the next `width` cells if all of them are empty.
    pub fn skip_empty(&mut self, width: usize) -> bool {
        let empty = self.cells[self.next..self.next + width].concat().is_empty();
        if empty {
            self.next += width;
        }
        empty
    }
}

/// Fails the test. The fault is not in the code, so a source position or backtrace would mislead.
pub fn fail(message: &str) -> ! {
    println!("{}", message);
    std::panic::resume_unwind(Box::new(message.to_owned()))
}

pub fn finish(result: impl Termination) {
    if result.report() != ExitCode::SUCCESS {
        fail("the test returned an error");
    }
}

/// Cargo goes by modification time, so it does not rebuild for an older file moved into place.
fn is_fresh() -> bool {
    static FRESH: OnceLock<bool> = OnceLock::new();
    *FRESH.get_or_init(|| {
        // The crate may have been moved, with its build, since it was compiled.
        let folder = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| MANIFEST_DIR.into());
        matches!(std::fs::read(Path::new(&folder).join(PATH)), Ok(bytes) if bytes == BYTES)
    })
}

/// A parse error. `(&&&Why(error)).why()` picks the first of the traits below that it can.
pub struct Why<E>(pub E);

pub trait ByDisplay {
    fn why(&self) -> String;
}

impl<E: Display> ByDisplay for &&Why<E> {
    fn why(&self) -> String {
        self.0.to_string()
    }
}

pub trait ByDebug {
    fn why(&self) -> String;
}

impl<E: Debug> ByDebug for &Why<E> {
    fn why(&self) -> String {
        format!("it does not parse: {:?}", self.0)
    }
}

pub trait Unexplained {
    fn why(&self) -> String {
        "it does not parse".to_owned()
    }
}

impl<E> Unexplained for Why<E> {}
