//! The few words beside a light, and the failures that are shown below it.

use rowkata_format::Kata;
use rowkata_table::shown;

use super::error::keeps_changing;
use super::rows::{actual, lines_beside, quote};
use super::style::{at_most, both_ends, counted, excerpt};
use crate::model::{
    FailedTest, Fault, Language, Light, OwnTests, Practice, Reply, Row, RowResults, StartFailure,
};

const SHOWN_ROWS: usize = 3;
const SHOWN_WARNINGS: usize = 3;

/// Why the tests do not pass, as the JSON key `problem` gives it.
pub fn problem(practice: &Practice) -> Option<String> {
    match &practice.tests.rows {
        _ if practice.tests.all_pass() => None,
        RowResults::KeepsChanging(path) => Some(keeps_changing(path)),
        _ if practice.light() == Light::Red => Some("the tests are red".to_owned()),
        _ => Some(of_rows(practice)),
    }
}

/// The result of the rows, and then that of the learner's own tests.
pub fn headline(practice: &Practice) -> String {
    let own = &practice.tests.own;
    let of_own_tests = match (own, own.ran().len()) {
        (OwnTests::None | OwnTests::NotRun, _) => String::new(),
        (OwnTests::Skipped(count), _) => format!("; none of your own tests ran ({count} skipped)"),
        (OwnTests::DoNotCompile(_), _) => "; your tests do not compile".to_owned(),
        (OwnTests::Red { .. }, 0) => "; your own tests fail".to_owned(),
        (OwnTests::Red { .. }, ran) => format!("; a test of yours fails ({ran} ran)"),
        (OwnTests::Green { .. }, 0) => "; your own tests pass".to_owned(),
        (OwnTests::Green { .. }, ran) => format!("; your own tests pass ({ran} ran)"),
    };
    match of_own_tests.strip_prefix("; ") {
        Some(alone) if practice.tests.rows == RowResults::Empty => alone.to_owned(),
        _ => of_rows(practice) + &of_own_tests,
    }
}

fn of_rows(Practice { table, tests, settings, .. }: &Practice) -> String {
    let rows = counted(table.rows.len(), "row");
    let wrong = table.wrong_rows().len();
    let questions = table.rows_with_question_mark().len();
    match &tests.rows {
        RowResults::Unread | RowResults::NotRun => "the tests cannot be run".to_owned(),
        RowResults::KeepsChanging(_) => "a file keeps changing".to_owned(),
        RowResults::Empty => "there is no row or test yet".to_owned(),
        RowResults::NotStarted(_) => format!("the code {}", does_not_start(&settings.language)),
        _ if wrong > 0 => format!("the table has {}", counted(wrong, "wrong row")),
        _ if questions > 0 => format!("the table has {} with `?`", counted(questions, "row")),
        RowResults::Red { is_partial: true, .. } => "the code fails a row".to_owned(),
        RowResults::Red { replies, .. } => format!("the code fails {} of {rows}", replies.len()),
        RowResults::Passed => format!("the code passes {rows}"),
    }
}

pub fn does_not_start(language: &Language) -> &'static str {
    if language.is_rust() { "does not compile" } else { "does not start" }
}

pub fn why_not_started(why: &StartFailure, kata: &Kata, language: &Language) -> String {
    match why {
        StartFailure::Errors(errors) => excerpt(errors),
        StartFailure::WrongSignature => {
            let file = language.main_file().unwrap_or_default();
            let signature = language.signature(kata);
            format!("The table needs `{signature}` in {file}.\n")
        }
        StartFailure::NoFile(file) => {
            let starter = Language::all().find(|it| it.is_source(file)).map(|it| {
                format!(
                    "For a starter in {}, make a folder with `--language {}` instead.\n",
                    it.title(),
                    it.name()
                )
            });
            let file = shown(file);
            let command = shown(language.name());
            format!(
                "There is no {file} yet, which `{command}` needs. Write it.\n{}",
                starter.unwrap_or_default()
            )
        }
    }
}

/// Whole lines that show what is wrong with the rows.
pub fn of_red_rows(practice: &Practice) -> String {
    if let RowResults::NotStarted(why) = &practice.tests.rows {
        return why_not_started(why, &practice.book.kata, &practice.settings.language);
    }
    if let RowResults::KeepsChanging(path) = &practice.tests.rows {
        return keeps_changing(path) + "\n";
    }
    at_most(SHOWN_ROWS, practice.tests.red_rows(), |(line, reply)| failure(practice, *line, reply))
}

/// A failing row. What the code printed is shown once, below the first.
fn failure(practice: &Practice, line: u64, reply: &Reply) -> String {
    let mut text = match practice.table.row_on(line) {
        Some(row) => red_row(practice, row, reply),
        None => String::new(),
    };
    let (first_line, _) = practice.tests.red_rows()[0];
    // The message of a crash includes the output already.
    let is_crash = matches!(reply, Reply::Fault(Fault::Crash { .. }));
    if line == first_line && !is_crash {
        text += &printed("  it prints:", practice);
    }
    text
}

fn red_row(Practice { table, book, .. }: &Practice, row: &Row, reply: &Reply) -> String {
    let quote = quote(table, row);
    let expected = format!("  expected: `{}`\n", shown(&row.expected));
    match reply {
        Reply::Answer(answer) if row.has_question_mark => {
            format!(
                "{quote}\n  with your code's answer, the row would be:\n  {}\n",
                shown(&format!("{},{answer}", row.case().input))
            )
        }
        _ => {
            let lines = lines_beside(&book.kata, ["your code", "the row"], reply, &row.expected);
            format!("{quote}\n{expected}{}{lines}", actual(reply))
        }
    }
}

pub fn of_own_test(practice: &Practice) -> String {
    match &practice.tests.own {
        OwnTests::Red { failed, .. } => {
            format!("{}:{}\n", own_test_fails(failed), both_ends(&failed.message))
        }
        OwnTests::DoNotCompile(errors) => {
            format!("`cargo test` does not compile:\n{}", excerpt(errors))
        }
        _ => String::new(),
    }
}

fn own_test_fails(FailedTest { name, .. }: &FailedTest) -> String {
    name.as_ref().map_or("Your own tests fail".to_owned(), |name| {
        format!("Your test `{}` fails", shown(name))
    })
}

/// The compiler's warnings, and what the code prints. They are shown only on green.
pub fn things_to_tidy(practice: &Practice) -> String {
    at_most(SHOWN_WARNINGS, &practice.tests.warnings, |it| format!("Warning: {}\n", shown(it)))
        + &printed("Your code prints:", practice)
}

fn printed(title: &str, practice: &Practice) -> String {
    let lines = both_ends(&practice.tests.printed);
    if lines.is_empty() { lines } else { format!("{title}{lines}\n") }
}
