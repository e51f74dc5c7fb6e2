//! Small values for the tests of decisions. The kata is FizzBuzz, which has three lessons.

use rowkata_format::{Files, Kata};

use super::case::{Case, Reply};
use super::graded_table::{GradedTable, Row};
use super::light::{RedRows, Tests};
use super::practice::Practice;
use super::record::{Record, Start};
use super::rulebook::Rulebook;
use super::ruling::Ruling;

pub fn rulebook(rules: &str) -> Rulebook {
    let files = Files::read("../templates/kata".as_ref()).unwrap();
    Rulebook::new(&Kata::new(&files).unwrap(), rules).unwrap()
}

/// From a mark for the stub and each checkpoint: `+` is right and `-` wrong.
pub fn ruling(marks: &str) -> Ruling {
    let passes = marks.chars().map(|mark| mark == '+').collect();
    Ruling { case: Case::new(marks, "right"), is_twisted: false, passes, catches: Vec::new() }
}

/// A row for each text of marks, from line 2 on. One that ends in `!` expects a wrong answer.
pub fn table(rows: &[&str]) -> GradedTable {
    let row = |(marks, line): (&&str, u64)| {
        let expected = if marks.ends_with('!') { "wrong" } else { "right" }.to_owned();
        Row { line, expected, note: String::new(), ruling: ruling(marks.trim_end_matches('!')) }
    };
    let rows = rows.iter().zip(2..).map(row).collect();
    GradedTable { name: "t.csv".into(), rows, todos: Vec::new() }
}

pub fn practice(start: Start, rows: &[&str]) -> Practice {
    Practice {
        book: rulebook("standard"),
        record: Record::new("fizzbuzz", false, start),
        table: table(rows),
        lesson_rows: ["-+++", "--++", "---+"].map(ruling).into(),
        survivors: Vec::new(),
    }
}

pub fn red(lines: &[u64]) -> Tests {
    let replies = lines.iter().map(|&line| (line, Reply::from_line("other"))).collect();
    Tests::RedRows(RedRows { replies, ..RedRows::default() })
}
