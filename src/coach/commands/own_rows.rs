//! `kata next` when the learner writes the rows: it answers each one as a good pair would.

use std::collections::BTreeSet;

use rowkata_table::shown;

use super::next::on_green;
use crate::coach::practice::Practice;
use crate::coach::ruling::Step;
use crate::coach::sheet::{Example, Sheet};
use crate::machine::test_run::Tests;
use crate::report::{Outcome, Report, Stop, first_few, next_step, red};

pub fn next(mut practice: Practice) -> Outcome {
    if practice.sheet.examples.is_empty() {
        return Ok(Report::Yes(task(&practice)?));
    }
    if let Some(wrong) = practice.sheet.wrong_rows().first() {
        let (complaints, why) = (practice.sheet.complaints(), practice.why(wrong)?);
        let step = next_step("correct the row, then `kata next`.");
        return Err(Stop::Refused(format!(
            "{}\n{complaints}{why}{step}",
            red("The expected value is wrong.")
        )));
    }
    let outcome = match practice.tests()? {
        Tests::Green { .. } => Ok(Report::Yes(on_green_row(&practice) + &task(&practice)?)),
        Tests::Red { summary, output, lines } => {
            let Some(answer) = on_red_row(&practice, &lines) else {
                let step = next_step("mend that, then `kata next`.");
                return Err(Stop::Refused(format!(
                    "{output}{} {summary}.\n{step}",
                    red("Not green:")
                )));
            };
            Err(Stop::Refused(output + &answer))
        }
    };
    practice.folder.record.answered =
        practice.sheet.examples.last().map(|row| row.input.clone()).unwrap_or_default();
    practice.folder.save()?;
    outcome
}

/// The rule to write a row for.
fn task(practice: &Practice) -> Result<String, Stop> {
    let write =
        next_step(format!("add a row for that to {}, then `kata next`.", practice.sheet.name));
    let todos = first_few(&practice.sheet.todos, |todo| format!("On your list: {}", shown(todo)));
    Ok(if let Some(lesson) = practice.due_lesson() {
        format!(
            "Lesson {} of {}: {}\n{todos}{write}",
            lesson.number,
            practice.kata().lessons.len(),
            lesson.rule
        )
    } else if let Some(witness) = practice.row_for_twist()? {
        let (rule, thinks) = (&practice.umpire.rules.rule, witness.wrong.thinks);
        format!("The twist: {rule}\nYour table would let code think that {thinks}.\n{todos}{write}")
    } else {
        format!("That was the last lesson.\n{todos}{}", next_step(practice.step_after_lessons()?))
    })
}

fn on_green_row(practice: &Practice) -> String {
    let sheet = &practice.sheet;
    let is_new = |row: &&Example| row.input != practice.folder.record.answered;
    match sheet.examples.last().filter(is_new) {
        Some(row) if practice.due_lesson().is_some() && !meets_a_new_lesson(sheet, row) => format!(
            "{} is green already, so it teaches nothing yet. Keep it if it says something, and look for a row that your code fails.\n",
            quote(sheet, row)
        ),
        _ => on_green(practice),
    }
}

fn meets_a_new_lesson(sheet: &Sheet, row: &Example) -> bool {
    let others = sheet.examples.iter().filter(|other| other.line != row.line);
    let known: BTreeSet<usize> = others
        .filter_map(|other| sheet.ruling(other))
        .flat_map(|ruling| ruling.lessons_met())
        .collect();
    sheet
        .ruling(row)
        .is_some_and(|ruling| ruling.lessons_met().any(|lesson| !known.contains(&lesson)))
}

/// The newest red row, and its size as a step from the rows that are older or green.
fn newest_step<'a>(sheet: &'a Sheet, red_lines: &BTreeSet<u64>) -> Option<(&'a Example, Step)> {
    let row = sheet.examples.iter().rfind(|row| red_lines.contains(&row.line))?;
    let due = sheet.due_lesson_without(|line| line == row.line);
    Some((row, sheet.ruling(row)?.step(due)))
}

fn on_red_row(practice: &Practice, red_lines: &BTreeSet<u64>) -> Option<String> {
    if let Some(leap) = leap(practice, red_lines) {
        let step = "keep it for later, by putting `# TODO: ` before it, and write a row for the rule that is due.";
        return Some(leap + &next_step(step));
    }
    let (row, _) = newest_step(&practice.sheet, red_lines)?;
    let step = next_step("now make it pass, with the least code; `kata hint` helps.");
    Some(format!("{} is red, and it is the step.\n{step}", quote(&practice.sheet, row)))
}

/// What to say if the newest red row is a leap.
pub fn leap(practice: &Practice, red_lines: &BTreeSet<u64>) -> Option<String> {
    let (row, Step::Leap(later)) = newest_step(&practice.sheet, red_lines)? else { return None };
    let needs = match later.and_then(|number| practice.lesson(number)) {
        Some(later) => format!("It needs a later lesson, {}: {}", later.number, later.rule),
        None => "It needs more than the lessons give.".to_owned(),
    };
    let due = practice.lesson(practice.sheet.due_lesson_without(|line| line == row.line))?;
    let row = quote(&practice.sheet, row);
    Some(format!("{row} is a leap. {needs}\nDue now is lesson {}: {}\n", due.number, due.rule))
}

fn quote(sheet: &Sheet, row: &Example) -> String {
    format!("{}: {},{}", sheet.position(row), shown(&row.input), shown(&row.expected))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::sheet::tests::sheet;

    fn step(rows: &[&str], red_lines: &[u64]) -> Option<(u64, Step)> {
        let sheet = sheet(rows);
        newest_step(&sheet, &red_lines.iter().copied().collect())
            .map(|(row, step)| (row.line, step))
    }

    #[test]
    fn the_newest_red_row_is_measured_against_the_others() {
        assert_eq!(step(&["-+++", "--++"], &[3]), Some((3, Step::Lesson(2))));
        assert_eq!(step(&["-+++", "---+"], &[3]), Some((3, Step::Leap(Some(3)))));
        assert_eq!(step(&["-+++", "--++", "---+"], &[3, 4]), Some((4, Step::Lesson(3))));
    }

    #[test]
    fn a_red_test_that_is_no_row_is_no_step() {
        assert_eq!(step(&["-+++"], &[]), None);
    }

    #[test]
    fn a_second_row_for_a_lesson_teaches_nothing() {
        let sheet = sheet(&["-+++", "--++", "--+-"]);
        let news = sheet.examples.iter().map(|row| meets_a_new_lesson(&sheet, row));
        assert_eq!(news.collect::<Vec<_>>(), [true, false, false]);
    }
}
