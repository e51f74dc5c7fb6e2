//! What `kata twist` says.

use rowkata_format::Rules;
use rowkata_table::shown;

use super::next::SEE_STATUS;
use super::rows::{FOUND_BY_CHECK, complaint};
use super::style::{counted, first_few, next};
use crate::model::{GradedTable, Row, Rulebook, Witness};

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

pub fn applied(book: &Rulebook, table: &GradedTable, lacking: &[Witness]) -> String {
    let changed = table.wrong_rows();
    let mut text = format!("The rules are now {}: {}\n", book.rules.name, book.rules.rule);
    if changed.is_empty() {
        text += "No row needs another answer.\n";
    } else {
        text += &format!("They call for another answer in {}:\n", counted(changed.len(), "row"));
        text += &first_few(&changed, |row| complaint(table, row) + &outdated_note(row));
    }
    for witness in lacking {
        let (thinks, row) = (&witness.mistake.thinks, shown(&witness.case.row()));
        text += &format!(
            "Your rows would still let code think that {thinks}. This one would not:\n  {row}\n"
        );
    }
    let first = match (changed.is_empty(), lacking.is_empty()) {
        (true, true) => {
            return text + &next(SEE_STATUS);
        }
        (true, false) => "add such a row",
        (false, true) => "correct those rows",
        (false, false) => "correct those rows and add such a one",
    };
    text + &next(format!("{first}, see the light go red, then change your code."))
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
