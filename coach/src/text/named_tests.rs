//! What the coach says of a pair's named tests, and a test that it suggests.

use rowkata_format::Kata;
use rowkata_table::shown;
use serde_json::{Value, json};

use super::style::{at_most, counted, first_few, red};
use crate::model::{Case, Language, Practice, TestGrading, WrongTest};

const SHOWN_OUTSIDE_RULES: usize = 3;

pub fn wrong_tests(wrong: &[WrongTest]) -> String {
    if wrong.is_empty() {
        return String::new();
    }
    let line = |WrongTest { name, case }: &WrongTest| {
        let input = shown(&case.input);
        format!("  `{}`: for {input} the answer is `{}`", shown(name), shown(&case.answer))
    };
    let count = red(format!("{}.", counted(wrong.len(), "wrong test")));
    format!("{count} Such a test fails when the function is right, and catches nothing.\n")
        + &first_few(wrong, line)
}

/// Why some tests, or some of their calls, have earned nothing.
pub fn remarks(grading: &TestGrading) -> String {
    let flaky = Vec::from_iter(&grading.flaky);
    let mut text = first_few(&flaky, |name| {
        format!("`{}` passes in one run and fails in another, so it does not count.", shown(name))
    });
    text += &first_few(&grading.failing, |name| {
        format!("`{}` fails whatever the function answers, so it does not count.", shown(name))
    });
    text + &at_most(SHOWN_OUTSIDE_RULES, &grading.outside_rules, |call| {
        let test =
            if call.test.is_empty() { "A test".into() } else { format!("`{}`", shown(&call.test)) };
        format!(
            "{test} has an input that is outside the rules, and that call does not count: {}\n",
            shown(&call.why)
        )
    })
}

pub fn none_calls(kata: &Kata) -> String {
    format!("No test of yours calls `{}`.\n", kata.signature.function)
}

pub fn why_not_graded(practice: &Practice) -> String {
    match &practice.test_grading {
        Some(Err(why)) => format!("Your named tests are not counted: {why}\n"),
        _ => String::new(),
    }
}

/// It completes a sentence such as "Here is a test for that". Blank lines stand around the code.
pub fn example(language: &Language, kata: &Kata, case: &Case, name: &str) -> Option<String> {
    let (test, place) = language.test(kata, case, name)?;
    let lines = String::from_iter(test.lines().map(|line| shown(line) + "\n"));
    Some(format!(", to put {place}:\n\n{lines}\n"))
}

pub fn wrong_tests_as_json(wrong: &[WrongTest]) -> Value {
    let as_json = |WrongTest { name, case }: &WrongTest| json!({ "name": name, "input": case.input, "answer": case.answer });
    wrong.iter().map(as_json).collect()
}
