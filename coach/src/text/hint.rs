//! What `kata hint` says.

use rowkata_format::Mistake;
use rowkata_table::shown;

use super::keys::{HINT, RETEST};
use super::light::{of_own_test, of_red_rows, problem};
use super::named_tests::{example, remarks, wrong_tests};
use super::next::{advice, remark, report};
use super::rows::{complaint, placed, why_wrong};
use super::style::{Message, at_most, first_few};
use crate::model::{Case, Hint, HintStage, NextStep, Practice, Row, RowResults, Task, next_step};

const FOLLOW_BY_HAND: &str =
    "Trace your code by hand on this input, and find where it differs from the rules.";
const SHOWN_SUSPECTS: usize = 3;

pub fn nothing_red(practice: &Practice) -> Message {
    Message::new("No test is failing.\n".to_owned(), report(practice).next)
}

/// The first `given` stages of a hint, and then the failing rows that it is about.
pub fn as_text(practice: &Practice, hint: &Hint, given: usize) -> Message {
    let stages = &hint.stages;
    let topic = &hint.topic;
    let step = next_step(practice);
    let mut text = match (&practice.tests.rows, problem(practice)) {
        (RowResults::NotRun | RowResults::NotStarted(_), Some(problem)) => {
            format!("First of all, {problem}.\n")
        }
        _ if matches!(step, NextStep::Undo(_) | NextStep::MakeSteady(_) | NextStep::Park(..)) => {
            remark(practice, &step)
        }
        _ => String::new(),
    };
    text += &format!("Hint {given} of {}, on {topic}\n", stages.len());
    // A small window shows only the top, so the newest stage goes there.
    text.extend(stages[..given].iter().rev().map(|it| stage(practice, it) + "\n"));
    if practice.table.wrong_rows().is_empty() && practice.wrong_tests().is_empty() {
        text += &(of_red_rows(practice) + &of_own_test(practice));
    }
    let next = match (&step, stages.get(given)) {
        (NextStep::Undo(_) | NextStep::MakeSteady(_) | NextStep::Park(..), _)
        | (
            NextStep::CorrectTable(_) | NextStep::CorrectTest | NextStep::GoOn(Task::FindRows),
            None,
        ) => advice(practice, &step),
        (_, Some(more)) => format!("try it, or {HINT} again for {}.", offer(more)),
        (_, None) if stages[..] == [HintStage::OwnTest] => {
            format!("correct the test or the code, and {RETEST}.")
        }
        (_, None) => format!("try it, and {RETEST}."),
    };
    Message::new(text, next)
}

fn offer(stage: &HintStage) -> &'static str {
    match stage {
        HintStage::Approach(..) | HintStage::Suspects(_) => "an approach",
        HintStage::Checkpoint(..) | HintStage::TwistChange => "code",
        HintStage::NoCode => "where to find code",
        HintStage::NextRule(_) => "the next rule",
        HintStage::NextRow(..) => "an example",
        HintStage::Rename => "a first refactoring",
        HintStage::ExtractFunction => "a larger one",
        _ => "more",
    }
}

fn stage(practice: &Practice, stage: &HintStage) -> String {
    let book = &practice.book;
    let table = &practice.table;
    let code = if practice.settings.language.is_rust() {
        "Code"
    } else {
        "Code, which we have only in Rust"
    };
    match stage {
        HintStage::WrongRow(row) => {
            let complaint = complaint(table, row);
            let why = why_wrong(practice, row);
            format!("The row itself is wrong:\n{complaint}\n{}", why.trim_end())
        }
        HintStage::QuestionMark => {
            "For a row with `?`, the coach shows your code's answer. If the rules agree, write \
             it in place of the `?`."
                .into()
        }
        HintStage::WrongTest => wrong_tests(practice.wrong_tests(), book).trim_end().to_owned(),
        HintStage::OwnTest => own_test(practice),
        HintStage::Rule(lesson, case, alike) => {
            format!("Rule: {}\n{}", lesson.rule, first_step(case, *alike))
        }
        HintStage::TwistRule(case) => format!("Rule: {} {}", book.rules.rule, answer(case)),
        HintStage::Assumption(case, mistake) => {
            format!("Rule: It is not true that {}. {}", mistake.assumption, answer(case))
        }
        HintStage::OtherRule(case, mistake) => other_rule(case, *mistake),
        HintStage::Approach(approach, None) => format!("Approach: {approach}"),
        HintStage::Approach(approach, Some(mistake)) => {
            format!("Approach: {approach}\n{}", suspects(&[mistake]))
        }
        HintStage::Suspects(mistakes) => {
            format!("Approach: {FOLLOW_BY_HAND}\n{}", suspects(mistakes))
        }
        HintStage::Checkpoint(lesson, failed) => {
            format!("{code}:\n\n{}{}", lesson.checkpoint, would_fail(practice, failed))
        }
        HintStage::TwistChange => {
            format!("{code}: in our solution, this is all that changes:\n\n{}\n", book.rules.change)
        }
        HintStage::NoCode => format!(
            "{code}: the only code for this is the whole solution. `kata solution` prints it, if \
             you want that."
        ),
        HintStage::Refactor(refactor) => format!("Refactor: {refactor}"),
        HintStage::NextRule(lesson) => format!("Rule for your next test: {}", lesson.rule),
        HintStage::NextRow(case, name) => {
            match example(&practice.settings.language, &book.kata, case, name) {
                Some(test) if practice.writes_tests() => {
                    format!("A test{}", test.trim_end()) + "\n"
                }
                _ => format!("A row: {}", shown(&case.row())),
            }
        }
        HintStage::CoverWithTests => {
            "Tests first: Write a row for each rule, and for each branch of the code, until the \
             table catches every mistake. Write `?` for an answer that you do not know."
                .into()
        }
        HintStage::Rename => {
            "Names: Find out what each variable holds, and rename it with a word from the rules."
                .into()
        }
        HintStage::ExtractFunction => {
            "Functions: Look for two pieces of code that do the same thing. Make them identical, \
             then extract one function."
                .into()
        }
    }
}

fn would_fail(practice: &Practice, rows: &[&Row]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let line = |row: &&Row| format!("  {}", placed(&practice.table, row.line, &row.case().input));
    let rows = first_few(rows, line);
    format!("\nThat code would fail other rows of yours, so take only the idea from it:\n{rows}")
}

/// The screen shows the rule already, so the first hint adds what the code has to do next.
/// `alike` is a passing row for which the code gives the same answer.
fn first_step(case: &Case, alike: Option<&Row>) -> String {
    let input = shown(&case.input);
    match alike {
        Some(row) => format!(
            "Your code gives `{}` for both {input} and {}. Find the difference between them that \
             matters.",
            shown(&row.expected),
            shown(&row.case().input)
        ),
        None => format!(
            "For now, your code only has to give `{}` for {input}, and keep the other tests green.",
            shown(&case.answer)
        ),
    }
}

fn other_rule(case: &Case, mistake: Option<&Mistake>) -> String {
    let rule = "Rule: No lesson is about this input, so look for its rule in README.md.";
    let purpose = match mistake {
        Some(mistake) => {
            format!("\nOne mistake that it tests for is to assume that {}.", mistake.assumption)
        }
        None => String::new(),
    };
    format!("{rule} {}{purpose}", answer(case))
}

/// For a failing test of the learner's own, whose input is not known to be a valid one.
fn own_test(practice: &Practice) -> String {
    match practice.graded_tests().map(remarks) {
        Some(remarks) if !remarks.is_empty() => remarks.trim_end().to_owned(),
        _ => "The coach cannot tell whether that test or your code is wrong. Work out by hand \
              what the test should expect."
            .into(),
    }
}

fn suspects(mistakes: &[&Mistake]) -> String {
    match mistakes {
        [] => "Your code's answers match no mistake that the coach knows.".to_owned(),
        [only] => {
            format!(
                "Going by your tests, it looks as if your code assumes that {}.",
                only.assumption
            )
        }
        _ => {
            let list = at_most(SHOWN_SUSPECTS, mistakes, |it| format!("  {}\n", it.assumption));
            format!(
                "Going by your tests, it looks as if your code assumes one of these:\n{}",
                list.trim_end()
            )
        }
    }
}

fn answer(case: &Case) -> String {
    format!("The answer for {} is `{}`.", shown(&case.input), shown(&case.answer))
}
