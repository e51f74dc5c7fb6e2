//! What `kata twist` says.

use rowkata_format::Rules;
use rowkata_table::shown;

use super::keys::RETEST;
use super::next::SEE_STATUS;
use super::rows::{FOUND_BY_CHECK, complaint};
use super::style::{counted, first_few, next};
use crate::model::{GradedTable, Row, Rulebook};

pub fn list(all: &[Rules], active: &str) -> String {
    let width = all.iter().map(|rules| rules.name.len()).max().unwrap_or_default();
    let mut text = String::new();
    for rules in all {
        let mark = if rules.name == active { '*' } else { ' ' };
        text += &format!("{mark} {:width$}  {}\n", rules.name, rules.rule);
    }
    text + &next(match all.len() {
        1 => "this kata has no twist, so try another from `kata list`.",
        _ => "`kata twist NAME` changes the rules; * marks the active ones.",
    })
}

pub fn applied(book: &Rulebook, table: &GradedTable) -> String {
    let title = format!("The rules are now {}: {}", book.rules.name, book.rules.rule);
    let changed = table.wrong_rows();
    if changed.is_empty() {
        return format!(
            "{title}\nNo row needs a new answer, though a test of your own may.\n{}",
            next(SEE_STATUS)
        );
    }
    format!(
        "{title}\nThey change the answer in {}:\n{}{}",
        counted(changed.len(), "row"),
        first_few(&changed, |row| complaint(table, row) + &outdated_note(row)),
        next(format!(
            "correct those rows, and {RETEST} to see the light go red. Then change your code."
        ))
    )
}

/// The README with the rule in force below the heading of its rules, or else below its title.
/// Only that one line is ever added or removed, so the pair's own notes stay.
pub fn in_readme(readme: &str, book: &Rulebook) -> String {
    const NOTICE: &str = "> **A twist has changed one of the rules below.**";
    let mut lines = Vec::from_iter(readme.split_inclusive('\n'));
    lines.retain(|line| !line.starts_with(NOTICE));
    let notice = format!("{NOTICE} Now: {}\n", book.rules.rule);
    let heading = book.kata.files.text("rules.md").lines().next().unwrap_or_default();
    if !book.rules.is_standard() {
        let above = lines.iter().position(|line| line.trim_end() == heading).unwrap_or(0);
        lines.insert(lines.len().min(above + 1), &notice);
    }
    lines.concat()
}

/// The note of a row that `next` adds for a twist.
pub fn note(rules: &Rules) -> String {
    format!("{}: {}", rules.name, rules.rule)
}

fn outdated_note(row: &Row) -> String {
    match row.note.as_str() {
        "" | FOUND_BY_CHECK => String::new(),
        note => format!("\n    and its note may be outdated: {}", shown(note)),
    }
}
