//! What the coach says of a pair's named tests, and a test that it suggests.

use rowkata_format::Kata;
use rowkata_table::shown;
use serde_json::{Value, json};

use super::style::{at_most, counted, first_few, red};
use crate::model::{
    Case, FailingTest, Language, OtherCause, Practice, Reply, Rulebook, TestGrading, WrongTest,
};

const SHOWN_CASES: usize = 15;
const SHOWN_OUTSIDE_RULES: usize = 3;

pub fn wrong_tests(wrong: &[WrongTest], book: &Rulebook) -> String {
    if wrong.is_empty() {
        return String::new();
    }
    let count = red(format!("{}.", counted(wrong.len(), "wrong test")));
    format!("{count} A test that expects a wrong answer does not count.\n")
        + &first_few(wrong, |test| right_answers(test) + &shared_misreading(test, book))
}

fn right_answers(WrongTest { name, ruling, other_cases, .. }: &WrongTest) -> String {
    let answer =
        |case: &Case| format!("for {} the answer is `{}`", shown(&case.input), shown(&case.answer));
    if other_cases.is_empty() {
        return format!("  `{}`: {}", shown(name), answer(&ruling.case));
    }
    let others = at_most(SHOWN_CASES, other_cases, |case| format!("    {}\n", answer(case)));
    format!(
        "  `{}` contradicts one of these, most likely the first:\n    {}\n{}",
        shown(name),
        answer(&ruling.case),
        others.trim_end()
    )
}

/// Explains why a wrong test passes, if it does.
fn shared_misreading(test: &WrongTest, book: &Rulebook) -> String {
    let Some(reply) = &test.accepted_reply else { return String::new() };
    let index = match reply {
        Reply::Answer(answer) => test.ruling.mistake_that_answers(answer),
        Reply::Fault(_) => None,
    };
    let cause = match index.map(|index| &book.mistakes[index]) {
        Some(it) if it.is_standard_solution() => " That was right before the twist.".into(),
        Some(mistake) => format!(" Both seem to assume that {}.", mistake.assumption),
        None => String::new(),
    };
    let input = if test.other_cases.is_empty() { "" } else { " for the first" };
    format!("\n    The test passes because your code is wrong too: it {reply}{input}.{cause}")
}

/// Why some tests, or some of their calls, do not count.
pub fn remarks(grading: &TestGrading) -> String {
    let flaky = Vec::from_iter(&grading.flaky);
    let mut text = first_few(&flaky, |name| {
        format!("`{}` passes in one run and fails in another, so it does not count.", shown(name))
    });
    text += &first_few(&grading.random, |name| {
        format!(
            "{} has other inputs in each run, and those do not count. Give it a fixed seed.",
            test_called(name)
        )
    });
    // An input outside the rules is the likelier cause of a failure, so only that is mentioned.
    let is_outside = |name: &str| grading.outside_rules.iter().any(|call| call.test == name);
    let failing = Vec::from_iter(grading.failing.iter().filter(|test| !is_outside(&test.name)));
    text += &first_few(&failing, |test| failing_test(test));
    text + &at_most(SHOWN_OUTSIDE_RULES, &grading.outside_rules, |call| {
        format!(
            "{} has an input that is outside the rules, and that call does not count: {}\n",
            test_called(&call.test),
            shown(&call.why)
        )
    })
}

/// A test's name to start a sentence with. `name` is empty if the test is not known.
fn test_called(name: &str) -> String {
    if name.is_empty() { "A test".into() } else { format!("`{}`", shown(name)) }
}

fn failing_test(FailingTest { name, cause }: &FailingTest) -> String {
    let why = match cause {
        OtherCause::OwnType => {
            "needs an answer of your own type, which the coach cannot make. It does not count \
             until your code passes it."
        }
        OtherCause::MissingFile => {
            "needs a file or a module that is not in the coach's copy of your folder, so it does \
             not count."
        }
        OtherCause::Slip => {
            "ends in an error, and not in a failed assertion. Look for a slip, such as a misspelt \
             name."
        }
        OtherCause::NoCall => {
            "fails, and does not call the kata's function itself, so the coach cannot check it \
             against the rules."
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

fn wrong_test_as_json(WrongTest { name, ruling, .. }: &WrongTest) -> Value {
    json!({ "name": name, "input": ruling.case.input, "answer": ruling.case.answer })
}
