//! What `kata review` says on a terminal.

use std::path::Path;

use rowkata_table::shown;
use serde_json::{Value, json};

use super::facts::{facts, lesson, under};
use super::rows::wrong_rows_as_json;
use super::strip::{strip, word};
use super::style::{at_most, name, next, red};
use crate::model::{Group, LetThrough, Light, Mark, Pair, Room};

/// How many mistakes of one kata fit on the screen.
const DISCUSSED: usize = 5;
/// How many lights fit on a pair's line.
const STRIP_WIDTH: usize = 30;

/// How much is said of the mistakes that get through.
#[derive(Clone, Copy, PartialEq)]
pub enum Reveal {
    /// A learner who looks at their own work has not asked for a clue.
    Nothing,
    Inputs,
    Answers,
}

/// `page` is where the page has been written, if anywhere.
pub fn as_text(room: &Room, reveal: Reveal, page: Option<&Path>) -> String {
    let mut text = String::new();
    let mut has_rows = false;
    for group in &room.groups {
        let let_through = group.let_through();
        has_rows |= !let_through.is_empty();
        text += &format!("{}\n{}\n", group.kata().name, pairs(group));
        if reveal != Reveal::Nothing && !let_through.is_empty() {
            text += &(at_most(DISCUSSED, &let_through, |it| mistake(it, reveal)) + "\n");
        }
    }
    for (path, why) in &room.damaged {
        text += &format!("{} {why}\n", red(format!("Not read, {}:", shown(path))));
    }
    text + &match (page, reveal) {
        (Some(page), _) => next(format!("open {} in a browser.", name(page))),
        (None, Reveal::Inputs) if has_rows => next(
            "ask each pair what their code answers for one of those rows. `--answers` adds the \
             answers.",
        ),
        (None, _) => next("add `--html FILE` for a page that shows each step."),
    }
}

/// A line for each pair, and then the facts of each.
fn pairs(group: &Group) -> String {
    let width = group.pairs.iter().map(|it| shown(&it.name).chars().count()).fold(4, usize::max);
    // The name comes after the numbers, as wide letters in it would push them out of line.
    let mut lines =
        format!("    lesson  rows  wrong rows  let through  {:width$}  last   lights\n", "pair");
    let mut below = String::new();
    for pair @ Pair { table, counterexamples, .. } in &group.pairs {
        let name = shown(&pair.name);
        let timeline = pair.timeline();
        let lesson = lesson(pair).unwrap_or("legacy".to_owned());
        let let_through =
            format!("{} of {}", table.survivors(counterexamples).len(), counterexamples.len());
        let rows = table.rows.len();
        let wrong = table.wrong_rows().len();
        let gaps = if pair.journal.damaged_lines > 0 { " (with gaps)" } else { "" };
        lines += &format!("  {lesson:>8}  {rows:>4}  {wrong:>10}  {let_through:>11}");
        lines += &format!("  {name:width$}  {}{gaps}\n", lights(&timeline.lights()));
        below += &format!("{name}: {}\n", facts(pair, &timeline).join(", "));
    }
    lines + &below
}

fn lights(lights: &[Light]) -> String {
    let Some(&last) = lights.last() else { return "-".to_owned() };
    let earlier = if lights.len() > STRIP_WIDTH { "…" } else { "" };
    format!("{:5}  {earlier}{}", word(last), strip(lights, STRIP_WIDTH))
}

fn mistake(
    LetThrough { counterexample, book, pairs, out_of }: &LetThrough,
    reveal: Reveal,
) -> String {
    let assumption = &counterexample.mistake.assumption;
    let case = &counterexample.case;
    let answer = if reveal == Reveal::Answers { &case.answer } else { "?" };
    let row = shown(&format!("{},{answer}", case.input));
    let rules = under(&book.rules.name).map(|it| format!(" ({it})")).unwrap_or_default();
    format!(
        "{pairs} of {out_of} pairs would pass code which assumes that {assumption}:\n  \
         {row}{rules}\n"
    )
}

pub fn as_json(room: &Room) -> Value {
    let mistakes = room.groups.iter().flat_map(Group::let_through).map(mistake_as_json);
    let damaged = room.damaged.iter().map(|(path, why)| json!({ "name": path, "problem": why }));
    json!({
        "pairs": Value::from_iter(room.pairs().map(pair_as_json)),
        "mistakes": Value::from_iter(mistakes),
        "damaged": Value::from_iter(damaged),
    })
}

fn pair_as_json(pair @ Pair { book, table, counterexamples, .. }: &Pair) -> Value {
    let timeline = pair.timeline();
    json!({
        "name": pair.path,
        "kata": book.kata.name,
        "rules": book.rules.name,
        "lesson": table.next_lesson() - 1,
        "rows": table.rows.len(),
        "wrong_rows": wrong_rows_as_json(table),
        "mistakes": counterexamples.len(),
        "let_through": table.survivors(counterexamples).len(),
        "check": pair.last_verdict().map(|is_right| if is_right { "right" } else { "wrong" }),
        "tests_graded_on_last_code": pair.are_tests_graded_on_last_code(),
        "hints": timeline.count(Mark::Hint),
        "solution_shown": timeline.count(Mark::Solution) > 0,
        "revealed": pair.journal.revealed().0,
        "lights": timeline.lights(),
        "steps": Vec::from_iter(timeline.steps.iter().map(|step| step.change)),
        "slips": Vec::from_iter(pair.wrong_rows.iter().map(|row| [&row.cells, &row.rules])),
    })
}

fn mistake_as_json(LetThrough { counterexample, book, pairs, out_of }: LetThrough) -> Value {
    json!({
        "kata": book.kata.name,
        "rules": book.rules.name,
        "mistake": counterexample.mistake.assumption,
        "pairs": pairs,
        "out_of": out_of,
        "row": counterexample.case.row(),
    })
}

#[test]
fn the_terminal_shows_a_room() {
    use crate::model::examples::{journal, pair};

    let mut journal = journal(&[("a", "a"), ("a", "?"), ("a", ""), ("a", "a"), ("a", "a")]);
    journal.entries[4].time = 1200;
    journal.damaged_lines = 1;
    let mut room = Room { groups: vec![], damaged: vec![("pair-1".into(), "why".into())] };
    room.add(Pair { journal, language: Some(Default::default()), ..pair("pair-1", "standard") });
    room.add(Pair { counterexamples: vec![], ..pair("pair-2\x1B[2J", "sevens") });
    let texts =
        [Reveal::Nothing, Reveal::Inputs, Reveal::Answers].map(|it| as_text(&room, it, None));
    let text = anstream::adapter::strip_str(&texts.join("\n\n")).to_string();
    expect_test::expect_file!["snapshots/review.txt"].assert_eq(&text);
}
