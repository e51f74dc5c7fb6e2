//! One step: its rows, and what changed in the code and the table.

use std::collections::BTreeSet;

use horrorshow::html;
use rowkata_table::shown;

use super::markup::{Html, cells, code_line, file, plain, rendered};
use crate::model::{
    Change, DiffLine, Entry, Group, History, Light, Mark, Pair, PastRow, Text, TimedStep, diff,
    table_name,
};
use crate::text::facts::duration;
use crate::text::strip::{sign, word};
use crate::text::style::counted;

/// More would push the diff off the screen.
const MOST_ROWS: usize = 3;
const MOST_DIFF_LINES: usize = 300;

/// The frame in which the script shows a step.
pub fn viewer() -> Html {
    rendered(html! {
        dialog(id = "viewer", aria-labelledby = "viewer-title") {
            header {
                h2(id = "viewer-title", aria-live = "polite") {}
                div {
                    button(id = "earlier") : "← Earlier";
                    button(id = "later", autofocus) : "Later →";
                    button(id = "close") : "Close";
                }
                div(id = "trail") {}
            }
            div(id = "step") {}
        }
    })
}

pub fn step(group: &Group, pair: &Pair, history: &History, place: usize) -> Html {
    let step = &history.steps[place];
    let before = place.checked_sub(1).map(|place| history.steps[place].step.entry);
    let no_table = Text::default();
    let table = diff(before.map_or(&no_table, |it| &it.table), &step.step.entry.table);
    let mut context = vec![format!("After {} at work", duration(step.time))];
    context.extend(step.marks.iter().map(|&mark| mark_words(mark)));
    rendered(html! {
        h3 { b(class = word(step.light)) : sign(step.light); : headline(step); }
        p : context.join(" · ");
        : rows(step);
        : code_changes(pair, before, step.step.entry);
        @ if !table.is_empty() {
            : file(&table_name(&group.book.kata.name), true, &diff_lines(&table));
        }
    })
}

fn headline(step: &TimedStep) -> &'static str {
    match step.light {
        Light::Amber => "Amber: the tests could not run",
        Light::Red if step.change == Change::Regression => "Red: a row that passed has broken",
        Light::Red if step.step.entry.red.is_empty() => {
            "Red: the rows pass, but another test does not"
        }
        Light::Red => "Red",
        Light::Green if step.change == Change::Refactoring => "Green: a refactoring",
        Light::Green => "Green",
    }
}

pub fn mark_words(mark: Mark) -> String {
    match mark {
        Mark::Hint => "a hint".to_owned(),
        Mark::Solution => "the solution was shown".to_owned(),
        Mark::Check { right: true } => "a check: right".to_owned(),
        Mark::Check { right: false } => "a check: not right".to_owned(),
        Mark::Twist { rules } => format!("a twist to the {} rules", shown(rules)),
        Mark::Break { seconds } => format!("a break of {}", duration(seconds)),
    }
}

/// The newest of the rows that are red, of those that have turned green, and of those that are wrong.
fn rows(step: &TimedStep) -> Html {
    let red = step.step.entry.red.iter().map(|row| (row, red_words(step, row)));
    let mended = step.step.mended().into_iter().map(|row| (row, plain("passes now")));
    let wrong = step.step.entry.wrong.iter().map(|row| (row, plain("is wrong by the rules")));
    let kinds: [Vec<_>; 3] = [red.collect(), mended.collect(), wrong.collect()];
    let is_cut = kinds.iter().any(|rows| rows.len() > MOST_ROWS);
    rendered(html! {
        ul {
            @ for (row, words) in kinds.iter().flat_map(|rows| &rows[rows.len().saturating_sub(MOST_ROWS)..]) {
                li { : cells(&format!("{},{}", row.input, row.expected)); : " "; : words; }
            }
            @ if is_cut {
                li : "… and more rows";
            }
        }
    })
}

fn red_words(step: &TimedStep, row: &PastRow) -> Html {
    rendered(html! {
        : if step.step.broken().contains(&row) { "has broken" } else { "is red" };
        @ if let Some(answer) = &row.answer {
            : ": the code answers ";
            : cells(answer);
        } else {
            : ": the code gives no answer";
        }
    })
}

fn code_changes(pair: &Pair, before: Option<&Entry>, entry: &Entry) -> Html {
    let no_text = Text::default();
    let versions = before.into_iter().chain([entry]);
    let paths: BTreeSet<&String> = versions.flat_map(|version| version.files.keys()).collect();
    let mut changes = Vec::new();
    for path in paths {
        let old = before.and_then(|before| before.files.get(path)).unwrap_or(&no_text);
        let lines = diff(old, entry.files.get(path).unwrap_or(&no_text));
        // In the first step every file is new, though the coach wrote all but the main one.
        let is_open = before.is_some() || pair.main_file().is_none_or(|main| main == path);
        changes.extend((!lines.is_empty()).then(|| file(path, is_open, &diff_lines(&lines))));
    }
    rendered(html! {
        @ for change in &changes { : change; }
    })
}

fn diff_lines(lines: &[DiffLine]) -> Html {
    rendered(html! {
        @ for line in lines.iter().take(MOST_DIFF_LINES) {
            : diff_line(line);
        }
        @ if lines.len() > MOST_DIFF_LINES {
            i : format!("… and {}", counted(lines.len() - MOST_DIFF_LINES, "more line"));
        }
    })
}

fn diff_line(line: &DiffLine) -> Html {
    match line {
        DiffLine::Same(text) => rendered(html! { span : code_line(text) }),
        DiffLine::Removed(text) => rendered(html! { del : code_line(text) }),
        DiffLine::Added(text) => rendered(html! { ins : code_line(text) }),
        DiffLine::Gap => rendered(html! { i : "…" }),
    }
}
