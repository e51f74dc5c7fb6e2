//! `kata hint`: each call on the same red row gives away more.

use std::collections::BTreeSet;

use rowkata_table::shown;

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
    let Hint { topic, stages } = choose(&practice)?;
    if stages.is_empty() {
        return Ok(Report::Yes(format!("No row is red.\n{}", next_step("`kata next`."))));
    }
    let before = &practice.folder.record.hints;
    let given = if before.topic == topic { before.given.min(stages.len() - 1) + 1 } else { 1 };
    let mut text = format!("Hint {given} of {}, on {topic}\n", stages.len());
    text.extend(stages[..given].iter().map(|stage| format!("{}\n", stage.text)));
    practice.folder.record.hints = Hints { topic, given };
    practice.folder.save()?;
    let step = match stages.get(given) {
        Some(next) => format!("try it, or `kata hint` again for {}.", next.offer),
        None => "try it, then `cargo test`.".to_owned(),
    };
    Ok(Report::Yes(text + &next_step(step)))
}

fn choose(practice: &Practice) -> Result<Hint, Stop> {
    let sheet = &practice.sheet;
    let red_lines = match practice.tests()? {
        Tests::Green { .. } => BTreeSet::new(),
        // Code that does not compile or does not end has no red rows. The newest is the likeliest.
        Tests::Red { lines, .. } if lines.is_empty() => {
            sheet.examples.last().map(|row| row.line).into_iter().collect()
        }
        Tests::Red { lines, .. } => lines,
    };
    let first_red = sheet.examples.iter().find(|row| red_lines.contains(&row.line));
    let Some(row) = first_red.or(sheet.wrong_rows().first().copied()) else {
        return on_green(practice);
    };
    let Some(ruling) = sheet.ruling(row) else {
        let text =
            format!("The row itself is wrong:\n{}\n{}", sheet.complaint(row), practice.why(row)?);
        return Ok(Hint {
            topic: format!("line {}", row.line),
            stages: vec![stage("", text.trim_end().to_owned())],
        });
    };
    let due = sheet.due_lesson_without(|line| red_lines.contains(&line));
    let lesson = ruling.lesson(due).and_then(|number| practice.lesson(number));
    Ok(match lesson.filter(|_| practice.start() != Start::Legacy) {
        _ if ruling.is_twisted => on_twist(practice, row),
        Some(lesson) => on_lesson(practice, lesson),
        None => beyond_lessons(practice, row, ruling),
    })
}

fn on_lesson(practice: &Practice, lesson: &Lesson) -> Hint {
    let stages = vec![
        stage("the rule", format!("Rule: {}", lesson.rule)),
        stage("an approach", format!("Approach: {}", lesson.approach)),
        code(practice, lesson),
    ];
    Hint { topic: format!("lesson {}", lesson.number), stages }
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
    Hint { topic: format!("the {} twist", rules.name), stages }
}

fn beyond_lessons(practice: &Practice, row: &Example, ruling: &Ruling) -> Hint {
    let slips = practice.umpire.wrong_solutions.iter().zip(&ruling.slips);
    let mut approach =
        "Approach: Follow your code by hand on this input, and find where it parts from the rules."
            .to_owned();
    for (wrong, slip) in slips.filter_map(|(wrong, slip)| Some((wrong, slip.as_ref()?))).take(5) {
        approach += &format!("\n  If it {slip}, it may think that {}.", wrong.thinks);
    }
    let stages = vec![
        stage("the rule", format!("Rule: README.md has it. {}", answer(row))),
        stage("an approach", approach),
        whole_solution(),
    ];
    Hint { topic: format!("line {}", row.line), stages }
}

fn answer(row: &Example) -> String {
    format!(
        "So line {} is right to expect `{}` for {}.",
        row.line,
        shown(&row.right),
        shown(&row.input)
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
    Ok(Hint { topic, stages })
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
