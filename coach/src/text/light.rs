//! Why the light is not green, and what shows it.

use rowkata_table::shown;

use super::rows::{last_lines, lines_beside, quote};
use super::style::{counted, excerpt};
use crate::model::{Fault, Practice, Record, RedRows, Reply, Tests};

/// How many red rows are shown.
const SHOWN_ROWS: usize = 3;
/// How many of the last lines of a failing `cargo test` are shown.
const SHOWN_LINES: usize = 30;

/// What is wrong, in a few words.
pub fn problem(record: &Record, tests: &Tests) -> Option<String> {
    Some(match tests {
        Tests::Green { .. } => return None,
        Tests::NoRows => "the table has no row yet".to_owned(),
        Tests::NotRun => "the tests cannot be run".to_owned(),
        Tests::NoBuild(_) => format!("the code {}", does_not_build(record)),
        Tests::RedRows(_) | Tests::CargoFails(_) => "the tests are red".to_owned(),
        Tests::CargoStopped(fault) => format!("a test {fault}"),
    })
}

fn does_not_build(record: &Record) -> &'static str {
    if record.language.is_rust() { "does not compile" } else { "does not start" }
}

/// The command that runs a folder's rows.
pub fn tester(record: &Record) -> &'static str {
    if record.language.is_rust() { "`cargo test`" } else { "`kata status`" }
}

/// Whole lines that show what is wrong.
pub fn evidence(practice: &Practice, tests: &Tests) -> String {
    match tests {
        Tests::RedRows(red) => red_rows(practice, red),
        Tests::CargoFails(_) => {
            format!("Your code passes every row, but `cargo test` fails:\n{}", of_cargo(tests))
        }
        Tests::NoBuild(errors) => excerpt(errors),
        _ => String::new(),
    }
}

/// What went wrong in `cargo test`. It stops at the first test program that fails.
pub fn of_cargo(tests: &Tests) -> String {
    match tests {
        Tests::NoBuild(errors) => excerpt(errors),
        Tests::CargoFails(output) => {
            let lines: Vec<&str> = output.lines().filter(|line| !line.is_empty()).collect();
            excerpt(&lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n"))
        }
        _ => problem(&Record::default(), tests).unwrap_or_default(),
    }
}

fn red_rows(practice: &Practice, red: &RedRows) -> String {
    let (table, mut text) = (&practice.table, String::new());
    for (index, (line, reply)) in red.replies.iter().take(SHOWN_ROWS).enumerate() {
        let Some(row) = table.row_on(*line) else { continue };
        text += &format!("{}\n{}", quote(table, row), beside(reply, &row.expected));
        text += &lines_beside(&practice.book.kata, ["your code", "the row"], reply, &row.expected);
        if index == 0 && !red.printed.trim().is_empty() && !is_in_reply(reply) {
            text += &format!("  it prints:{}\n", last_lines(&red.printed));
        }
    }
    if let Some(more @ 1..) = red.replies.len().checked_sub(SHOWN_ROWS) {
        text += &format!("… and {}\n", counted(more, "more red row"));
    }
    if red.are_unchecked {
        let file = format!("tests/{}.rs", practice.book.kata.name);
        text += &format!(
            "`cargo test` passes all the same, so {file} no longer checks the row. A new folder from `kata new` has that file as it was.\n"
        );
    }
    text
}

fn beside(reply: &Reply, expected: &str) -> String {
    let expects = format!("the row expects `{}`", shown(expected));
    match reply {
        Reply::Answer(_) => format!("  your code {reply}, and {expects}\n"),
        Reply::Fault(_) => format!("  your code {reply}\n  {expects}\n"),
    }
}

/// A crash is told with what the command printed.
fn is_in_reply(reply: &Reply) -> bool {
    matches!(reply, Reply::Fault(Fault::Crash { .. }))
}
