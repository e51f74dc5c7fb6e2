//! What `kata twist` says.

use rowkata_format::Rules;
use rowkata_table::shown;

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
    let (title, changed) =
        (format!("The rules are now {}: {}", book.rules.name, book.rules.rule), table.wrong_rows());
    if changed.is_empty() {
        return format!("{title}\nNo row needs another answer.\n{}", next(SEE_STATUS));
    }
    format!(
        "{title}\nThey call for another answer in {}:\n{}{}",
        counted(changed.len(), "row"),
        first_few(&changed, |row| complaint(table, row) + &outdated_note(row)),
        next("correct those rows, see the light go red, then change your code.")
    )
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
