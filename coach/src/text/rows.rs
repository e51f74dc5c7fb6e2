//! How a row is named, why one is wrong, and what code made of it.

use std::fmt;

use rowkata_format::programs::difference::side_by_side;
use rowkata_format::{Kata, Lesson};
use rowkata_table::shown;
use serde_json::{Value, json};

use super::style::{both_ends, counted, first_few};
use crate::model::{
    Fault, GradedTable, MEMORY_GIB, Practice, Reply, Row, Rulebook, as_cells, is_about,
};

/// The note of a row that `check --add` makes.
pub const FOUND_BY_CHECK: &str = "found by kata check";

pub const QUOTES: &str = " (a cell that holds the delimiter needs quotes round it)";

/// `FILE:LINE: ROW`.
pub fn placed(table: &GradedTable, line: u64, row: &str) -> String {
    format!("{}:{line}: {}", table.name, shown(row))
}

pub fn quote(table: &GradedTable, row: &Row) -> String {
    placed(table, row.line, &row.cells())
}

pub fn lesson_title(book: &Rulebook, lesson: &Lesson, rule: &str) -> String {
    format!("Lesson {} of {}: {rule}", lesson.number, book.kata.lessons.len())
}

pub fn lesson_note(lesson: &Lesson, rule: &str) -> String {
    format!("lesson {}: {rule}", lesson.number)
}

pub fn complaint(table: &GradedTable, wrong: &Row) -> String {
    let expected = shown(&wrong.expected);
    let right = shown(&wrong.case().answer);
    let input = placed(table, wrong.line, &wrong.case().input);
    format!("  {input} expects `{expected}`, but the answer is `{right}`{}", wrong.advice)
}

/// The line that goes below `expected:`.
pub fn actual(reply: &Reply) -> String {
    match reply {
        Reply::Answer(answer) => format!("  actual:   `{}`\n", shown(answer)),
        Reply::Fault(fault) => format!("  actual:   your code {fault}\n"),
    }
}

/// Shows a wrong answer of several lines beside the right one. It is empty for any other answer.
pub fn lines_beside(kata: &Kata, titles: [&str; 2], reply: &Reply, right: &str) -> String {
    let cells = match reply {
        Reply::Answer(answer) if kata.escapes => as_cells(answer, kata.answer_columns.len()),
        _ => None,
    };
    cells.and_then(|cells| side_by_side(titles, &cells, right)).unwrap_or_default()
}

pub fn lines_of_wrong_row(kata: &Kata, wrong: &Row) -> String {
    let expected = Reply::Answer(wrong.expected.clone());
    lines_beside(kata, ["the row", "the answer"], &expected, &wrong.case().answer)
}

/// A line for each of the first wrong rows.
pub fn complaints(table: &GradedTable) -> String {
    first_few(&table.wrong_rows(), |wrong| complaint(table, wrong))
}

pub fn wrong_rows_as_json(table: &GradedTable) -> Value {
    table.wrong_rows().into_iter().map(wrong_row_as_json).collect()
}

fn wrong_row_as_json(row: &Row) -> Value {
    json!({
        "line": row.line,
        "input": row.case().input,
        "expected": row.expected,
        "answer": row.case().answer,
    })
}

/// The assumption that would explain a wrong row's answer, and the rule that applies.
pub fn why_wrong(practice: &Practice, wrong: &Row) -> String {
    let book = &practice.book;
    let ruling = &wrong.ruling;
    let mistake = wrong.matching_mistake().map(|index| &book.mistakes[index]);
    let lesson = ruling.lessons_covered().last().and_then(|number| book.lesson(number));
    let lesson = lesson.filter(|lesson| is_about(practice, ruling, lesson));
    let rule = match lesson {
        _ if ruling.is_twisted => format!("The rule: {}", book.rules.rule),
        _ if mistake.is_some() => "The rules say otherwise.".to_owned(),
        Some(lesson) if ruling.passes.last() == Some(&true) => format!("The rule: {}", lesson.rule),
        _ => "Read the rules again.".to_owned(),
    };
    let expected = shown(&wrong.expected);
    let mistake = mistake.map(|it| match it.is_standard_solution() {
        true => format!("`{expected}` was the answer before the twist.\n"),
        false => format!("The row seems to assume that {}.\n", it.assumption),
    });
    let lines = lines_of_wrong_row(&book.kata, wrong);
    format!("{lines}{}{rule}\n", mistake.unwrap_or_default())
}

/// The text completes a sentence that starts with "your code".
impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Answer(answer) => write!(f, "answers `{}`", shown(answer)),
            Self::Fault(fault) => fault.fmt(f),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const LOOP: &str = "look for an endless loop or recursion";
        match self {
            Self::InCall(how) => f.write_str(&shown(how)),
            Self::Hang(time) => write!(f, "gives no answer in {} s; {LOOP}", time.as_secs()),
            Self::OutOfMemory => write!(
                f,
                "runs out of its {MEMORY_GIB} GiB of memory; {LOOP}, or limit its heap, as `java \
                 -Xmx512m` does"
            ),
            Self::Exit(status) => {
                write!(
                    f,
                    "ends the program ({status}); look for a stack overflow or a call of `exit`"
                )
            }
            Self::Crash { status, stderr } => write!(f, "fails ({status}){}", both_ends(stderr)),
            Self::Lines(0) => write!(f, "prints no answer; print one line for each line of stdin"),
            Self::Lines(count) => {
                let lines = counted(*count, "line");
                write!(f, "prints {lines}; print one for each input, and anything else to stderr")
            }
            Self::Flood => write!(f, "prints without end; {LOOP}"),
        }
    }
}
