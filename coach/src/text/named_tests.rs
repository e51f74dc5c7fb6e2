//! What the coach says of a pair's named tests, and a test that it suggests.

use rowkata_format::Kata;
use rowkata_table::shown;
use serde_json::{Value, json};

use super::style::{at_most, counted, first_few, red};
use crate::model::{Case, FailingTest, Language, OtherCause, Practice, TestGrading, WrongTest};

const SHOWN_CASES: usize = 15;
const SHOWN_OUTSIDE_RULES: usize = 3;

pub fn wrong_tests(wrong: &[WrongTest]) -> String {
    if wrong.is_empty() {
        return String::new();
    }
    let count = red(format!("{}.", counted(wrong.len(), "wrong test")));
    format!("{count} A test that fails on a correct function does not count.\n")
        + &first_few(wrong, wrong_test)
}

fn wrong_test(WrongTest { name, case, other_cases }: &WrongTest) -> String {
    let answer =
        |case: &Case| format!("for {} the answer is `{}`", shown(&case.input), shown(&case.answer));
    if other_cases.is_empty() {
        return format!("  `{}`: {}", shown(name), answer(case));
    }
    let others = at_most(SHOWN_CASES, other_cases, |case| format!("    {}\n", answer(case)));
    format!(
        "  `{}` contradicts one of these, most likely the first:\n    {}\n{}",
        shown(name),
        answer(case),
        others.trim_end()
    )
}

/// Why some tests, or some of their calls, do not count.
pub fn remarks(grading: &TestGrading) -> String {
    let flaky = Vec::from_iter(&grading.flaky);
    let mut text = first_few(&flaky, |name| {
        format!("`{}` passes in one run and fails in another, so it does not count.", shown(name))
    });
    text += &first_few(&grading.failing, failing_test);
    text + &at_most(SHOWN_OUTSIDE_RULES, &grading.outside_rules, |call| {
        let test =
            if call.test.is_empty() { "A test".into() } else { format!("`{}`", shown(&call.test)) };
        format!(
            "{test} has an input that is outside the rules, and that call does not count: {}\n",
            shown(&call.why)
        )
    })
}

fn failing_test(FailingTest { name, cause }: &FailingTest) -> String {
    let why = match cause {
        OtherCause::OwnType => {
            "needs an answer of your own type, which the coach cannot make. It does not count \
             until your code passes it."
        }
        OtherCause::MissingFile => {
            "reads a file that is not in the coach's copy of your folder, so it does not count."
        }
        OtherCause::BugInTest => {
            "fails, but not because of what the function answers, so it does not count."
        }
    };
    format!("`{}` {why}", shown(name))
}

/// Why some mistakes may get through although a test would catch them.
pub fn partly_tried(grading: &TestGrading) -> String {
    first_few(&Vec::from_iter(&grading.partly_tried), |name| {
        format!(
            "`{}` was not tried on every wrong solution, as the coach cannot make an error or \
             answer of your own type. Add its cases to the table as rows.",
            shown(name)
        )
    })
}

/// Says so if there are right tests, and none of them calls the kata's function.
pub fn none_calls(grading: &TestGrading, kata: &Kata, language: &Language) -> String {
    match language {
        _ if grading.has_calls || grading.score.tests == 0 => String::new(),
        Language::Script(script) => format!(
            "No test of yours calls `{}` of {}. A call counts only if the test imports the \
             function from that file, under that name.\n",
            script.identifier(&kata.signature.function),
            script.file
        ),
        _ => format!("No test of yours calls `{}`.\n", kata.signature.function),
    }
}

pub fn why_not_graded(practice: &Practice) -> String {
    match &practice.test_grading {
        Some(Err(why)) => format!("Your named tests are not counted: {why}\n"),
        _ => String::new(),
    }
}

/// The code of a test, and where to put it. It completes a sentence such as "Here is a test".
pub fn example(language: &Language, kata: &Kata, case: &Case, name: &str) -> Option<String> {
    let (test, place) = language.test(kata, case, name)?;
    let lines = String::from_iter(test.lines().map(|line| shown(line) + "\n"));
    Some(format!(", to put {place}:\n\n{lines}\n"))
}

pub fn wrong_tests_as_json(wrong: &[WrongTest]) -> Value {
    wrong.iter().map(wrong_test_as_json).collect()
}

fn wrong_test_as_json(WrongTest { name, case, .. }: &WrongTest) -> Value {
    json!({ "name": name, "input": case.input, "answer": case.answer })
}
