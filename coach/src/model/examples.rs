//! Small values for the tests of decisions. The kata is FizzBuzz, which has three lessons.

use rowkata_format::Kata;

use super::case::{Case, Reply};
use super::graded_table::{GradedTable, Row};
use super::journal::{Entry, Event, Journal, PastRow, Text};
use super::light::{Light, RedRows, Tests};
use super::practice::Practice;
use super::record::{Record, Start};
use super::rulebook::Rulebook;
use super::ruling::Ruling;

pub fn rulebook(rules: &str) -> Rulebook {
    let files = crate::templates::in_folder("kata");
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
        Row {
            line,
            expected,
            note: String::new(),
            may_lack_quotes: false,
            ruling: ruling(marks.trim_end_matches('!')),
        }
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
        journal: Journal::default(),
    }
}

pub fn red(lines: &[u64]) -> Tests {
    let replies = lines.iter().map(|&line| (line, Reply::from_line("other"))).collect();
    Tests::RedRows(RedRows { replies, ..RedRows::default() })
}

/// A light on a table with a row for each letter of `rows`. Those of `red` are red; `?` is amber.
pub fn entry(rows: &str, red: &str) -> Entry {
    let light = match red {
        "" => Light::Green,
        "?" => Light::Amber,
        _ => Light::Red,
    };
    let past_row =
        |input: char| PastRow { input: input.into(), expected: "right".into(), answer: None };
    Entry {
        time: 0,
        event: Event::Light(light),
        rules: "standard".into(),
        files: Default::default(),
        table: Text::new(
            &rows.chars().map(|input| format!("{input},right,\n")).collect::<String>(),
        ),
        red: red.chars().filter(|&input| input != '?').map(past_row).collect(),
        is_partial: false,
        wrong: Vec::new(),
    }
}

pub fn journal(lights: &[(&str, &str)]) -> Journal {
    Journal {
        entries: lights.iter().map(|(rows, red)| entry(rows, red)).collect(),
        damaged_lines: 0,
    }
}
