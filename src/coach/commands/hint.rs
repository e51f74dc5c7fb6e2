//! `kata hint`: each call on the same red row gives away more.

use std::collections::BTreeSet;

use rowkata_table::shown;

use super::own_rows::leap;
use crate::coach::folder::{Folder, Hints, Start};
use crate::coach::practice::Practice;
use crate::coach::ruling::Ruling;
use crate::coach::sheet::{Example, Sheet};
use crate::kata::Lesson;
use crate::machine::test_run::Tests;
use crate::report::{Outcome, Report, Stop, first_few, next_step};

struct Hint {
    topic: String,
    stages: Vec<Stage>,
    /// What to do once all is said.
    last_step: &'static str,
}

impl Hint {
    fn new(topic: String, stages: Vec<Stage>) -> Self {
        Self { topic, stages, last_step: "try it, then `cargo test`." }
    }
}

/// What a stage offers, such as "an approach", and its text.
struct Stage {
    offer: &'static str,
    text: String,
}

fn stage(offer: &'static str, text: String) -> Stage {
    Stage { offer, text }
}

pub fn hint() -> Outcome {
    let mut practice = Practice::open(Folder::here()?.locked()?)?;
    let (red_lines, mut text) = red_rows(&practice);
    let Hint { topic, stages, last_step } = choose(&practice, &red_lines)?;
    if stages.is_empty() {
        return Ok(Report::Yes(format!("No row is red.\n{}", next_step("`kata next`."))));
    }
    let before = &practice.folder.record.hints;
    let given = if before.topic == topic { before.given.min(stages.len() - 1) + 1 } else { 1 };
    text += &format!("Hint {given} of {}, on {topic}\n", stages.len());
    text.extend(stages[..given].iter().map(|stage| format!("{}\n", stage.text)));
    practice.folder.record.hints = Hints { topic, given };
    practice.folder.save()?;
    let step = match stages.get(given) {
        Some(next) => format!("try it, or `kata hint` again for {}.", next.offer),
        None => last_step.to_owned(),
    };
    Ok(Report::Yes(text + &next_step(step)))
}

/// The lines of the red rows, and anything to say before a hint on them.
fn red_rows(practice: &Practice) -> (BTreeSet<u64>, String) {
    // With no compiler or no network, there can still be a hint.
    let tests =
        practice.tests().unwrap_or_else(|_| Tests::red("the tests cannot be run", String::new()));
    match (tests, practice.sheet.examples.last()) {
        (Tests::Green { .. }, _) | (_, None) => (BTreeSet::new(), String::new()),
        // Code that does not compile or does not end has no red rows. The newest is the likeliest.
        (Tests::Red { summary, lines, .. }, Some(newest)) if lines.is_empty() => {
            ([newest.line].into(), format!("First of all, {summary}; `kata next` shows more.\n"))
        }
        (Tests::Red { lines, .. }, _) => {
            let leap = leap(practice, &lines).filter(|_| practice.start() == Start::OwnRows);
            (lines, leap.unwrap_or_default())
        }
    }
}

fn choose(practice: &Practice, red_lines: &BTreeSet<u64>) -> Result<Hint, Stop> {
    let sheet = &practice.sheet;
    let first_red = sheet.examples.iter().find(|row| red_lines.contains(&row.line));
    let Some(row) = first_red.or(sheet.wrong_rows().first().copied()) else {
        return if practice.start() == Start::Legacy {
            Ok(on_legacy())
        } else {
            on_green(practice)
        };
    };
    let Some(ruling) = sheet.ruling(row) else { return on_wrong_row(practice, row) };
    let due = sheet.due_lesson_without(|line| red_lines.contains(&line));
    let lesson = ruling.lesson(due).and_then(|number| practice.lesson(number));
    Ok(match lesson.filter(|_| practice.start() != Start::Legacy) {
        _ if ruling.is_twisted => on_twist(practice, row),
        // The model code lost this row again after its lesson, whose approach is long outgrown.
        Some(lesson) if lesson.number < due && !ruling.passes[due - 1] => {
            on_lesson(practice, lesson, suspects(practice, ruling))
        }
        Some(lesson) => on_lesson(practice, lesson, lesson.approach.clone()),
        None => beyond_lessons(practice, row, ruling),
    })
}

fn on_wrong_row(practice: &Practice, row: &Example) -> Result<Hint, Stop> {
    let (complaint, why) = (practice.sheet.complaint(row), practice.why(row)?);
    let text = format!("The row itself is wrong:\n{complaint}\n{}", why.trim_end());
    let hint = Hint::new(format!("line {}", row.line), vec![stage("the answer", text)]);
    Ok(Hint { last_step: "correct the row, then `cargo test`.", ..hint })
}

fn on_lesson(practice: &Practice, lesson: &Lesson, approach: String) -> Hint {
    let stages = vec![
        stage("the rule", format!("Rule: {}", lesson.rule)),
        stage("an approach", format!("Approach: {approach}")),
        code(practice, lesson),
    ];
    Hint::new(format!("lesson {}", lesson.number), stages)
}

/// A lesson's checkpoint, unless that would give away the whole solution unasked.
fn code(practice: &Practice, lesson: &Lesson) -> Stage {
    if lesson.checkpoint.trim() == practice.kata().standard().solution.trim() {
        return whole_solution();
    }
    let mut text = format!("Code:\n\n{}", lesson.checkpoint);
    let failed = failed_by(&practice.sheet, lesson.number);
    if !failed.is_empty() {
        text += "\nThat code would fail other rows of yours, so take only the idea from it:\n";
        text += &first_few(&failed, |row| {
            format!("  {}: {}", practice.sheet.position(row), shown(&row.input))
        });
    }
    stage("code", text)
}

/// The right rows that a lesson's checkpoint gets wrong.
fn failed_by(sheet: &Sheet, lesson: usize) -> Vec<&Example> {
    let is_failed = |ruling: &Ruling| ruling.is_twisted || !ruling.passes[lesson];
    sheet.examples.iter().filter(|row| sheet.ruling(row).is_some_and(is_failed)).collect()
}

fn whole_solution() -> Stage {
    let text = "Code: the only code for this is the whole solution. `kata solution` prints it, if you want that.";
    stage("a word on code", text.to_owned())
}

fn on_twist(practice: &Practice, row: &Example) -> Hint {
    let rules = &practice.umpire.rules;
    let has_little =
        (1..rules.solution.lines().count() / 2 + 1).contains(&rules.change.lines().count());
    let code = format!("Code: in our solution, this is all that changes:\n\n{}\n", rules.change);
    let stages = vec![
        stage("the rule", format!("Rule: {} {}", rules.rule, answer(row))),
        stage("an approach", format!("Approach: {}", rules.approach)),
        if has_little { stage("code", code) } else { whole_solution() },
    ];
    Hint::new(format!("the {} twist", rules.name), stages)
}

fn beyond_lessons(practice: &Practice, row: &Example, ruling: &Ruling) -> Hint {
    let stages = vec![
        stage(
            "the rule",
            format!(
                "Rule: Look in README.md for one that this input needs, and no green row does. {}",
                answer(row)
            ),
        ),
        stage("an approach", format!("Approach: {}", suspects(practice, ruling))),
        whole_solution(),
    ];
    Hint::new(format!("line {}", row.line), stages)
}

/// The mistakes that this row catches, each with the answer that gives it away.
fn suspects(practice: &Practice, ruling: &Ruling) -> String {
    let mut text =
        "Follow your code by hand on this input, and find where it parts from the rules."
            .to_owned();
    for (wrong, slip) in practice.umpire.wrong_solutions.iter().zip(&ruling.slips) {
        if let Some(slip) = slip {
            text += &format!("\n  If it {slip}, it may think that {}.", wrong.thinks);
        }
    }
    text
}

fn answer(row: &Example) -> String {
    format!("The answer for {} is `{}`.", shown(&row.input), shown(&row.right))
}

fn on_legacy() -> Hint {
    let stages = [
        (
            "the net",
            "Net: Write a row for each rule in README.md, and for each branch of the code, until `kata grade` is content.",
        ),
        (
            "a first refactoring",
            "Names: Find out what each variable holds, and rename it with a word from the rules.",
        ),
        (
            "a larger one",
            "Functions: Look for two stretches of code that do the same. Make them alike, then pull out one function.",
        ),
    ];
    Hint::new(
        "legacy code".to_owned(),
        stages.map(|(offer, text)| stage(offer, text.to_owned())).into(),
    )
}

/// On green there may be a refactoring to show, or a row of one's own to find.
fn on_green(practice: &Practice) -> Result<Hint, Stop> {
    let mut stages = Vec::new();
    if let Some(lesson) = practice.reached_lesson()
        && let Some(refactor) = &lesson.refactor
    {
        stages.extend([
            stage("the refactoring", format!("Refactor: {refactor}")),
            code(practice, lesson),
        ]);
    }
    if let Some(lesson) = practice.due_lesson().filter(|_| practice.start() == Start::OwnRows) {
        let row = practice.umpire.lesson_rows()?[lesson.number - 1].row();
        stages.push(stage("the next rule", format!("Rule for your next row: {}", lesson.rule)));
        stages.push(stage("a row", format!("A row: {}", shown(&row))));
    }
    let topic = practice.reached_lesson().map_or("your first row".to_owned(), |lesson| {
        format!("what follows lesson {}", lesson.number)
    });
    Ok(Hint::new(topic, stages))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::sheet::tests::sheet;

    #[test]
    fn a_checkpoint_is_held_against_every_right_row() {
        let sheet = sheet(&["-+++", "-+-+", "---+!", "--++"]);
        assert_eq!(failed_by(&sheet, 2).iter().map(|row| row.line).collect::<Vec<_>>(), [3]);
    }
}
