//! What `kata review` says on a terminal.

use std::path::Path;

use rowkata_table::shown;
use serde_json::{Value, json};

use super::facts::{facts, group_title, lesson};
use super::rows::wrong_rows_as_json;
use super::strip::{strip, word};
use super::style::{counted, name, next, red};
use crate::model::{Group, Light, Pair, Room};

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
    for group in &room.groups {
        text += &format!("{}\n{}\n", group_title(group), pairs(group));
        if reveal != Reveal::Nothing && !group.common_mistakes().is_empty() {
            text += &(mistakes(group, reveal) + "\n");
        }
    }
    for (name, why) in &room.damaged {
        let more = if why.lines().count() > 1 { " (--json says more)" } else { "" };
        let why = why.lines().next().unwrap_or_default();
        text += &format!("{} {why}{more}\n", red(format!("Not read, {name}:")));
    }
    let has_rows = room.groups.iter().any(|group| !group.common_mistakes().is_empty());
    text + &match (page, reveal) {
        (Some(page), _) => next(format!("open {} in a browser.", name(page))),
        (None, Reveal::Inputs) if has_rows => {
            next("ask each pair what their code makes of a row. `--answers` adds the answers.")
        }
        (None, _) => next("add `--html FILE` for a page that shows each step."),
    }
}

/// A line for each pair, and then the facts of each.
fn pairs(group: &Group) -> String {
    let width = group.pairs.iter().map(|pair| pair.name.chars().count()).fold(4, usize::max);
    // The name comes after the numbers, as wide letters in it would push them out of line.
    let mut lines =
        format!("    lesson  rows  wrong rows  let through  {:width$}  last   lights\n", "pair");
    let mut below = String::new();
    for pair @ Pair { name, table, .. } in &group.pairs {
        let history = pair.history(&group.book);
        let lesson = lesson(group, pair).unwrap_or("legacy".to_owned());
        let survivors = table.survivors(&group.witnesses).len();
        let let_through = format!("{survivors} of {}", group.witnesses.len());
        let (rows, wrong) = (table.rows.len(), table.wrong_rows().len());
        lines += &format!("  {lesson:>8}  {rows:>4}  {wrong:>10}  {let_through:>11}");
        lines += &format!("  {name:width$}  {}\n", lights(&history.lights()));
        if pair.language.is_some() {
            below += &format!("{name}: {}\n", facts(group, pair, &history).join(", "));
        }
    }
    lines + &below
}

fn lights(lights: &[Light]) -> String {
    let Some(&last) = lights.last() else { return "-".to_owned() };
    let earlier = if lights.len() > STRIP_WIDTH { "…" } else { "" };
    format!("{:5}  {earlier}{}", word(last), strip(lights, STRIP_WIDTH))
}

fn mistakes(group: &Group, reveal: Reveal) -> String {
    let (mistakes, all) = (group.common_mistakes(), group.pairs.len());
    let mut text = String::new();
    for (witness, pairs) in mistakes.iter().take(DISCUSSED) {
        let (thinks, case) = (&witness.mistake.thinks, &witness.case);
        let answer = if reveal == Reveal::Answers { &case.answer } else { "?" };
        let row = shown(&format!("{},{answer}", case.input));
        text += &format!("{pairs} of {all} pairs let through that {thinks}:\n  {row}\n");
    }
    if mistakes.len() > DISCUSSED {
        text += &format!("… and {} more, which --html shows.\n", mistakes.len() - DISCUSSED);
    }
    text
}

pub fn damaged_journal(lines: usize) -> String {
    format!("{} of it cannot be read; any other steps are shown", counted(lines, "line"))
}

pub fn as_json(room: &Room) -> Value {
    let (mut pairs, mut mistakes) = (Vec::new(), Vec::new());
    for group in &room.groups {
        let (kata, rules) = (&group.book.kata.name, &group.book.rules.name);
        for pair @ Pair { name, table, .. } in &group.pairs {
            pairs.push(json!({
                "name": name,
                "kata": kata,
                "rules": rules,
                "lesson": table.due_lesson() - 1,
                "rows": table.rows.len(),
                "wrong_rows": wrong_rows_as_json(table),
                "mistakes": group.witnesses.len(),
                "let_through": table.survivors(&group.witnesses).len(),
                "lights": pair.history(&group.book).lights(),
            }));
        }
        for (witness, count) in group.common_mistakes() {
            let (thinks, row) = (&witness.mistake.thinks, witness.case.row());
            mistakes.push(json!({ "kata": kata, "rules": rules, "mistake": thinks, "pairs": count, "row": row }));
        }
    }
    let damaged = room.damaged.iter().map(|(name, why)| json!({ "name": name, "problem": why }));
    json!({ "pairs": pairs, "mistakes": mistakes, "damaged": damaged.collect::<Value>() })
}
