//! The wrong rows that learners wrote at any time, and the false assumptions that explain them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rowkata_format::STANDARD;

use super::{Entry, Event, GradedTable, Group, Journal, PastRow, Row, Rulebook};

/// A row that was wrong under the rules that held when it was written.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct WrongRow {
    pub cells: String,
    pub rules: String,
    pub right_answer: String,
    /// The assumption of a known mistake that gives the same wrong answer.
    pub assumption: Option<String>,
}

/// The wrong rows that one assumption explains, each with the names of the pairs who wrote it. The
/// rows that no known mistake explains have `None` as their assumption.
pub struct Misconception<'a> {
    pub assumption: Option<&'a str>,
    pub wrong_rows: BTreeMap<&'a WrongRow, Vec<&'a str>>,
}

/// The cells of the rows that may have been wrong when they were written, by the name of the rules
/// that held then.
type Suspects<'a> = BTreeMap<&'a str, BTreeSet<String>>;

/// Collects each wrong row of the journal and of the `last` table, at the point where it was added.
///
/// These are only suspects, because a row that is first seen at a twist may have been right under
/// the earlier rules. `wrong_rows` decides that.
pub fn suspects<'a>(journal: &'a Journal, last: &GradedTable) -> Suspects<'a> {
    let mut suspects = Suspects::new();
    let mut rules = STANDARD;
    // The latest entry that has a table, and the entries after it.
    let mut recent = Vec::new();
    for entry in &journal.entries {
        // The rows that a twist lists were written before it.
        let written_under = if entry.event == Event::Twist { rules } else { &entry.rules };
        for row in entry.wrong.iter().map(PastRow::cells).filter(|it| is_new(it, &recent)) {
            suspects.entry(written_under).or_default().insert(row);
        }
        rules = &entry.rules;
        if entry.has_table() {
            recent.clear();
        }
        recent.push(entry);
    }
    for row in last.wrong_rows().into_iter().map(Row::cells).filter(|row| is_new(row, &recent)) {
        suspects.entry(rules).or_default().insert(row);
    }
    suspects
}

fn is_new(row: &str, earlier: &[&Entry]) -> bool {
    earlier.iter().flat_map(|entry| &entry.wrong).all(|old| old.cells() != row)
        && earlier.iter().flat_map(|entry| entry.rows()).all(|old| old != row)
}

/// The suspects that really are wrong under this rulebook.
pub fn wrong_rows(suspects: &GradedTable, book: &Rulebook) -> Vec<WrongRow> {
    let wrong_row = |row: &Row| WrongRow {
        cells: row.cells(),
        rules: book.rules.name.clone(),
        right_answer: row.case().answer.clone(),
        assumption: row.matching_mistake().map(|index| book.mistakes[index].assumption.clone()),
    };
    suspects.wrong_rows().into_iter().map(wrong_row).collect()
}

/// Groups the wrong rows by assumption. The assumption that the most pairs share comes first, and
/// the unexplained rows come last.
pub fn misconceptions(group: &Group) -> Vec<Misconception<'_>> {
    let mut misconceptions = BTreeMap::new();
    for pair in &group.pairs {
        for wrong_row in &pair.wrong_rows {
            let assumption = wrong_row.assumption.as_deref();
            let misconception = misconceptions
                .entry(assumption)
                .or_insert(Misconception { assumption, wrong_rows: BTreeMap::new() });
            misconception.wrong_rows.entry(wrong_row).or_default().push(&pair.name);
        }
    }
    let mut misconceptions = Vec::from_iter(misconceptions.into_values());
    misconceptions.sort_by_key(|it| (it.assumption.is_none(), Reverse(it.pairs())));
    misconceptions
}

impl Misconception<'_> {
    /// How many pairs wrote at least one of these rows.
    pub fn pairs(&self) -> usize {
        self.wrong_rows.values().flatten().collect::<BTreeSet<_>>().len()
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::*;
    use crate::model::examples::entry;

    /// A test run on these rows. The row `w` is right under the standard rules, and wrong under any
    /// others.
    fn light(rules: &str, rows: &str) -> Entry {
        let is_wrong = rules != STANDARD && rows.contains('w');
        let wrong = if is_wrong { entry("w", "w").red } else { Vec::new() };
        Entry { rules: rules.into(), wrong, ..entry(rows, "") }
    }

    fn twist(rows: &str) -> Entry {
        Entry { event: Event::Twist, table: "".into(), ..light("new", rows) }
    }

    #[test_case(
        &[light(STANDARD, "w"), twist("w"), light("new", "w")] => ""; "a twist made it wrong"
    )]
    #[test_case(&[twist("w"), light("new", "w")] => STANDARD; "no light saw it before the twist")]
    #[test_case(&[twist("a"), light("new", "aw")] => "new"; "it came after the twist")]
    #[test_case(
        &[light(STANDARD, "w"), light("new", "a"), light("new", "aw")] => "new"; "it came back"
    )]
    #[test_case(&[light("new", "w"), light("newer", "w")] => "new"; "it stayed for long")]
    fn a_wrong_row_is_a_suspect_under(entries: &[Entry]) -> String {
        let journal = Journal { entries: entries.to_vec(), damaged_lines: 0 };
        suspects(&journal, &GradedTable::default()).into_keys().collect()
    }
}
