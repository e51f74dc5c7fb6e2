//! What `kata hint` says.

use rowkata_table::shown;

use super::light::{problem, tester};
use super::next::remark;
use super::rows::{complaint, placed, why_wrong};
use super::style::{Message, first_few};
use crate::model::{Case, Hint, NextStep, Practice, Row, Stage, Tests, Topic};

pub fn nothing_red() -> Message {
    Message::new("No row is red.\n".to_owned(), "`kata next`.")
}

/// What to know before a hint.
pub fn preface(practice: &Practice, tests: &Tests, step: &NextStep) -> String {
    match (tests, problem(&practice.record, tests)) {
        (Tests::NoRows, _) | (_, None) => String::new(),
        (Tests::RedRows(_), _) if !matches!(step, NextStep::Undo(_) | NextStep::Park(..)) => {
            String::new()
        }
        (Tests::RedRows(_), _) => remark(practice, step),
        (_, Some(problem)) => format!("First of all, {problem}; `kata next` shows more.\n"),
    }
}

/// `kata.json` keeps these words, to count the hints on one topic.
pub fn topic(practice: &Practice, topic: &Topic) -> String {
    match topic {
        Topic::Lesson(number) => format!("lesson {number}"),
        Topic::Line(line) => format!("line {line}"),
        Topic::Twist => format!("the {} twist", practice.book.rules.name),
        Topic::LegacyCode => "legacy code".to_owned(),
        Topic::After(0) => "your first row".to_owned(),
        Topic::After(number) => format!("what follows lesson {number}"),
    }
}

/// The first `given` stages of a hint.
pub fn as_text(practice: &Practice, hint: &Hint, given: usize) -> Message {
    let (stages, topic) = (&hint.stages, topic(practice, &hint.topic));
    let mut text = format!("Hint {given} of {}, on {topic}\n", stages.len());
    text.extend(stages[..given].iter().map(|it| stage(practice, it) + "\n"));
    let tester = tester(&practice.record);
    let step = match (&stages[0], stages.get(given)) {
        (_, Some(more)) => format!("try it, or `kata hint` again for {}.", offer(more)),
        (Stage::WrongRow(_), _) => format!("correct the row, then {tester}."),
        _ => format!("try it, then {tester}."),
    };
    Message::new(text, step)
}

fn offer(stage: &Stage) -> &'static str {
    match stage {
        Stage::Approach(_) | Stage::Suspects(_) => "an approach",
        Stage::Checkpoint(..) | Stage::TwistChange => "code",
        Stage::NoCode => "a word on code",
        Stage::NextRule(_) => "the next rule",
        Stage::NextRow(_) => "a row",
        Stage::Rename => "a first refactoring",
        Stage::ExtractFunction => "a larger one",
        _ => "more",
    }
}

fn stage(practice: &Practice, stage: &Stage) -> String {
    let (book, table) = (&practice.book, &practice.table);
    let code = if practice.record.language.is_rust() {
        "Code"
    } else {
        "Code, which we have only in Rust"
    };
    match stage {
        Stage::WrongRow(row) => {
            let (complaint, why) = (complaint(table, row), why_wrong(book, row));
            format!("The row itself is wrong:\n{complaint}\n{}", why.trim_end())
        }
        Stage::Rule(lesson) => format!("Rule: {}", lesson.rule),
        Stage::TwistRule(case) => format!("Rule: {} {}", book.rules.rule, answer(case)),
        Stage::OtherRule(case) => format!("Rule: No lesson is about this row. Find the rule in README.md that it is the first to need. {}", answer(case)),
        Stage::Approach(approach) => format!("Approach: {approach}"),
        Stage::Suspects(row) => suspects(practice, row),
        Stage::Checkpoint(lesson, failed) => {
            format!("{code}:\n\n{}{}", lesson.checkpoint, would_fail(practice, failed))
        }
        Stage::TwistChange => {
            format!("{code}: in our solution, this is all that changes:\n\n{}\n", book.rules.change)
        }
        Stage::NoCode => format!("{code}: the only code for this is the whole solution. `kata solution` prints it, if you want that."),
        Stage::Refactor(refactor) => format!("Refactor: {refactor}"),
        Stage::NextRule(lesson) => format!("Rule for your next row: {}", lesson.rule),
        Stage::NextRow(case) => format!("A row: {}", shown(&case.row())),
        Stage::WriteNet => "Net: Write a row for each rule in README.md, and for each branch of the code, until `kata grade` is content.".into(),
        Stage::Rename => "Names: Find out what each variable holds, and rename it with a word from the rules.".into(),
        Stage::ExtractFunction => "Functions: Look for two stretches of code that do the same. Make them alike, then pull out one function.".into(),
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

/// The mistakes that this row catches, each with the answer that gives it away.
fn suspects(practice: &Practice, row: &Row) -> String {
    let mut text =
        "Approach: Follow your code by hand on this input, and find where it parts from the rules."
            .to_owned();
    for (mistake, reply) in practice.book.mistakes.iter().zip(&row.ruling.catches) {
        if let Some(reply) = reply {
            text += &format!("\n  If it {reply}, it may think that {}.", mistake.thinks);
        }
    }
    text
}

fn answer(case: &Case) -> String {
    format!("The answer for {} is `{}`.", shown(&case.input), shown(&case.answer))
}
