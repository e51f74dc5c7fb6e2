//! What `kata review` says on a terminal.

use rowkata_table::shown;
use serde_json::{Value, json};

use super::rows::wrong_rows_as_json;
use super::style::{next, red};
use crate::model::{Group, Pair, Room, Start};

/// How many mistakes of one kata fit on the screen.
const DISCUSSED: usize = 5;

pub fn as_text(room: &Room) -> String {
    let mut text: String = room.groups.iter().map(group).collect();
    for (name, why) in &room.damaged {
        let more = if why.lines().count() > 1 { " (--json says more)" } else { "" };
        let why = why.lines().next().unwrap_or_default();
        text += &format!("{} {why}{more}\n", red(format!("Not read, {name}:")));
    }
    text + &next(
        "show the room a row without its answer, and ask each pair what their code makes of it.",
    )
}

fn group(group: &Group) -> String {
    let (kata, total) = (&group.book.kata, group.witnesses.len());
    let mut text = format!("{}, under the {} rules\n", kata.name, group.book.rules.name);
    // The name comes last, as wide letters in it would push the other columns out of line.
    text += "    lesson  rows  wrong rows  let through  pair\n";
    for Pair { name, start, table } in &group.pairs {
        let lesson = format!("{} of {}", table.due_lesson() - 1, kata.lessons.len());
        let lesson = if *start == Start::Legacy { "legacy" } else { &lesson };
        let let_through = format!("{} of {total}", table.survivors(&group.witnesses).len());
        let (rows, wrong) = (table.rows.len(), table.wrong_rows().len());
        text += &format!("  {lesson:>8}  {rows:>4}  {wrong:>10}  {let_through:>11}  {name}\n");
    }
    let (mistakes, all) = (group.common_mistakes(), group.pairs.len());
    for (witness, pairs) in mistakes.iter().take(DISCUSSED) {
        let (thinks, row) = (&witness.mistake.thinks, shown(&witness.case.row()));
        text += &format!("{pairs} of {all} pairs let through that {thinks}:\n  {row}\n");
    }
    if mistakes.len() > DISCUSSED {
        text += &format!("… and {} more, which --json lists.\n", mistakes.len() - DISCUSSED);
    }
    text + "\n"
}

pub fn as_json(room: &Room) -> Value {
    let (mut pairs, mut mistakes) = (Vec::new(), Vec::new());
    for group in &room.groups {
        let (kata, rules) = (&group.book.kata.name, &group.book.rules.name);
        for Pair { name, table, .. } in &group.pairs {
            pairs.push(json!({
                "name": name,
                "kata": kata,
                "rules": rules,
                "lesson": table.due_lesson() - 1,
                "rows": table.rows.len(),
                "wrong_rows": wrong_rows_as_json(table),
                "mistakes": group.witnesses.len(),
                "let_through": table.survivors(&group.witnesses).len(),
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
