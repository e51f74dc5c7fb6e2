//! What a retrospective says of a pair, on the terminal and on the page alike.

use super::style::counted;
use crate::model::{Change, Given, Group, History, Mark, Pair, Start};

pub fn group_title(Group { book, .. }: &Group) -> String {
    format!("{}, under the {} rules", book.kata.name, book.rules.name)
}

/// As in `4 of 9`.
pub fn lesson(group: &Group, pair: &Pair) -> Option<String> {
    let (met, all) = (pair.table.due_lesson() - 1, group.book.kata.lessons.len());
    (pair.start != Start::Legacy).then(|| format!("{met} of {all}"))
}

/// A few things to talk about. They are no mark.
pub fn facts(group: &Group, pair: &Pair, history: &History) -> Vec<String> {
    let mut facts = Vec::new();
    if history.steps.is_empty() {
        facts.push("no lights were recorded".to_owned());
    } else {
        facts.push(match history.longest_red() {
            Some(seconds) => format!("longest red {}", duration(seconds)),
            None => "never red".to_owned(),
        });
        facts.push(counted(history.changes(Change::Regression), "regression"));
        facts.push(counted(history.changes(Change::Refactoring), "refactoring") + " on green");
    }
    if !pair.journal.entries.is_empty() {
        facts.push(counted(history.count(Mark::Hint), "hint"));
        let was_shown = history.count(Mark::Solution) > 0;
        facts.push(if was_shown { "solution shown" } else { "solution not shown" }.to_owned());
    }
    facts.extend(pair.given(&group.book).map(|given| match given {
        Given::Stub => "the code is still the stub".to_owned(),
        Given::Legacy => "the legacy code is untouched".to_owned(),
        Given::Solution => "the code is the kata's solution".to_owned(),
    }));
    facts
}

pub fn duration(seconds: u64) -> String {
    let (minutes, hours) = (seconds / 60, seconds / 3600);
    match (hours, minutes) {
        (0, 0) => format!("{seconds} s"),
        (0, 1..10) => format!("{minutes} min {} s", seconds % 60),
        (0..2, _) => format!("{minutes} min"),
        (2..48, _) => format!("{hours} hours"),
        _ => format!("{} days", hours / 24),
    }
}

#[test]
fn a_longer_time_is_told_less_exactly() {
    let told = [59, 200, 7199, 7200, 200_000].map(duration);
    assert_eq!(told, ["59 s", "3 min 20 s", "119 min", "2 hours", "2 days"]);
}
