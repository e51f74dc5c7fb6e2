//! What `kata grade` says.

use rowkata_table::shown;
use serde_json::{Value, json};

use super::keys::{GRADE_AGAIN, REVEAL_MISTAKE, REVEAL_ROW};
use super::named_tests::{
    example, none_calls, partly_tried, remarks, wrong_tests, wrong_tests_as_json,
};
use super::rows::{complaint, lines_of_wrong_row, quote, wrong_rows_as_json};
use super::style::{Message, counted, first_few, green, red};
use crate::model::{Counterexample, GradedTable, Grading, Language, Reveal, Row, Rulebook};

pub const WRITE_CODE: &str = "to write the code too, use `kata new`.";
const NOT_BY_THE_TWIST: &str = "To catch it, a test has to fail because of that assumption, and \
                                not only because of the twist.\n";
pub const COUNT_TESTS: &str = "run `kata grade --tests`, as your table has no rows.";
pub const TESTS_NOT_COUNTED: &str =
    "That counts only the rows. `kata grade --tests` runs your own tests, and counts them too.\n";

/// `next` is the advice to give if the tests catch every mistake.
pub fn as_text(
    book: &Rulebook,
    grading: &Grading,
    language: &Language,
    reveal: Option<Reveal>,
    next: &str,
) -> Message {
    let mut text = title(book, grading) + &wrong_rows(book, &grading.table);
    if let Some(tests) = &grading.tests {
        text += &(wrong_tests(&tests.wrong, book) + &remarks(tests));
        text += &none_calls(tests, &book.kata, language);
        if !grading.survivors.is_empty() {
            text += &partly_tried(tests);
        }
    }
    text += &count(grading);
    if let (Some(counterexample), Some(reveal)) = (grading.survivors.first(), reveal) {
        text += &format!("One of them assumes that {}.\n", counterexample.mistake.assumption);
        if !book.rules.is_standard() && !counterexample.mistake.is_of_twist() {
            text += NOT_BY_THE_TWIST;
        }
        if reveal == Reveal::Row {
            text += &revealed_case(book, grading, language, counterexample);
        }
    }
    Message::new(text, if grading.is_full() { next.to_owned() } else { advice(grading, reveal) })
}

/// Whether the pair has only named tests, so that the advice should say "test" and not "row".
fn speaks_of_tests(grading: &Grading) -> bool {
    grading.tests.is_some() && grading.table.rows.is_empty()
}

fn title(book: &Rulebook, grading: &Grading) -> String {
    let rows = counted(grading.table.rows.len(), "row");
    let what = match &grading.tests {
        Some(tests) => format!("{} and {rows}", counted(tests.score.tests, "right test")),
        None => format!("{}: {rows}", grading.table.name),
    };
    format!("{what} of {}, under the {} rules.\n", book.kata.name, book.rules.name)
}

fn wrong_rows(book: &Rulebook, table: &GradedTable) -> String {
    let mut text = String::new();
    let wrong = table.wrong_rows();
    if !wrong.is_empty() {
        let count = red(format!("{}.", counted(wrong.len(), "wrong row")));
        text += &format!("{count} A row that expects a wrong answer does not count.\n");
        text += &first_few(&wrong, |row| wrong_row(book, table, row));
    }
    text + &first_few(&table.rows_with_question_mark(), |row| {
        format!("{} has no answer yet.", quote(table, row))
    })
}

fn wrong_row(book: &Rulebook, table: &GradedTable, row: &Row) -> String {
    let text = complaint(table, row) + "\n" + &lines_of_wrong_row(&book.kata, row);
    text.trim_end().to_owned()
}

fn count(grading: &Grading) -> String {
    let all = counted(grading.mistakes, "wrong solution");
    let sentence = match grading.survivors.len() {
        0 if grading.mistakes == 1 => green("The wrong solution is caught."),
        0 => green(format!("All {all} are caught.")),
        1 => red(format!("1 of {all} gets through.")),
        count => red(format!("{count} of {all} get through.")),
    };
    sentence + "\n"
}

fn revealed_case(
    book: &Rulebook,
    grading: &Grading,
    language: &Language,
    counterexample: &Counterexample,
) -> String {
    let Counterexample { case, reply, mistake, .. } = counterexample;
    let name = format!("catches_{}", mistake.name());
    match example(language, &book.kata, case, &name) {
        Some(test) if speaks_of_tests(grading) => {
            format!("That wrong solution {reply} in this test{test}")
        }
        _ => format!("That wrong solution {reply} for this row:\n  {}\n", shown(&case.row())),
    }
}

fn advice(grading: &Grading, reveal: Option<Reveal>) -> String {
    let row = if speaks_of_tests(grading) { "test" } else { "row" };
    match reveal {
        _ if !grading.table.rows.iter().all(Row::is_right) => {
            format!("give those rows their right answers, and {GRADE_AGAIN}.")
        }
        _ if grading.has_wrong_test() => format!("correct those tests, and {GRADE_AGAIN}."),
        None => format!(
            "add a {row} that you think is missing, and {GRADE_AGAIN}. For a clue, \
             {REVEAL_MISTAKE}."
        ),
        Some(Reveal::Mistake) => {
            format!("add a {row} that it would fail, and {GRADE_AGAIN}. To see one, {REVEAL_ROW}.")
        }
        Some(Reveal::Row) => format!("add that {row}, and {GRADE_AGAIN}."),
    }
}

pub fn as_json(book: &Rulebook, grading: &Grading, reveal: Option<Reveal>) -> Value {
    let revealed = grading.survivors.first().filter(|_| reveal.is_some());
    let with_row = revealed.filter(|_| reveal == Some(Reveal::Row));
    let tests = grading.tests.as_ref();
    json!({
        "kata": book.kata.name,
        "rules": book.rules.name,
        "passed": grading.is_full(),
        "rows": grading.table.rows.len(),
        "wrong_rows": wrong_rows_as_json(&grading.table),
        "tests": tests.map(|tests| tests.score.tests),
        "wrong_tests": tests.map(|tests| wrong_tests_as_json(&tests.wrong)),
        "flaky_tests": tests.map(|tests| &tests.flaky),
        "failing_tests": tests.map(|tests| Vec::from_iter(tests.failing.iter().map(|it| &it.name))),
        "mistakes": grading.mistakes,
        "let_through": grading.survivors.len(),
        "mistake": revealed.map(|counterexample| &counterexample.mistake.assumption),
        "row": with_row.map(|counterexample| counterexample.case.row()),
    })
}
