//! One step: its rows, and what changed in the code and the table.

use std::collections::BTreeSet;

use horrorshow::{Raw, html};
use rowkata_format::Kata;
use similar::{Algorithm, ChangeTag, DiffOp, capture_diff_slices, group_diff_ops};

use super::markup::{Html, cells, file, rendered};
use crate::model::{Entry, Pair, Step, StepKind, TimedStep, Timeline, table_name};
use crate::text::facts::duration;
use crate::text::strip::{sign, word};
use crate::text::style::counted;

/// More would push the diff off the screen.
const MOST_ROWS: usize = 5;
/// How many unchanged lines stand on each side of a change.
const CONTEXT: usize = 2;

pub fn step(pair: &Pair, timeline: &Timeline, index: usize) -> Html {
    let timed @ TimedStep { time, light, step, .. } = &timeline.steps[index];
    let earlier = || timeline.steps[..index].iter().map(|it| it.step.entry);
    let old_table = earlier().rfind(|it| it.has_table()).map_or("", |it| &it.table);
    rendered(html! {
        h3 { b(class = word(*light)) : sign(*light); span : headline(timed); }
        p : format!("After {} at work", duration(*time));
        @ if let Some(error) = &step.entry.error { pre(class = "error") : error; }
        ul { : own_tests(step); : rows(&pair.book.kata, step); }
        : code_changes(pair, earlier().next_back(), step.entry);
        @ if step.entry.has_table() {
            : changes(&table_name(&pair.book.kata.name), true, old_table, &step.entry.table);
        }
    })
}

pub fn headline(step: &TimedStep) -> String {
    let what = match step.change {
        StepKind::UnreadTable => "the table could not be read",
        StepKind::NotRun => "the tests could not run",
        StepKind::VaryingAnswer => "the same code gives another answer",
        StepKind::Regression if step.step.broken().is_empty() => "a test that passed has broken",
        StepKind::Regression => "a row that passed has broken",
        StepKind::PastedSolution => "the code now has the kata's solution",
        StepKind::WrongRow => "a row is wrong",
        StepKind::NewRow => "a new or changed row",
        StepKind::OwnTestFails => "a test of the pair's own fails",
        StepKind::OwnTestFixed => "the pair's own tests pass now",
        StepKind::OwnTestRemoved => "the test that failed is removed or skipped",
        StepKind::NewTest => "a new test, which passes",
        StepKind::Refactoring => "a refactoring",
        StepKind::Other => return word(step.light).to_owned(),
    };
    format!("{}: {what}", word(step.light))
}

fn own_tests(step: &Step) -> Html {
    let failed_before = step.tested.and_then(|it| it.failed_test.as_ref());
    rendered(html! {
        @ if let Some(name) = &step.entry.failed_test {
            li { : "The test "; code : name; : " fails"; }
        } else if let Some(name) = failed_before.filter(|_| step.has_fixed_own_test()) {
            li { : "The test "; code : name; : " no longer fails"; }
        }
    })
}

/// What the headline speaks of comes first, and then the newest red row.
fn rows(kata: &Kata, step: &Step) -> Html {
    let Entry { red, wrong, .. } = step.entry;
    let broken = step.broken();
    let mut rows = Vec::from_iter(broken.iter().map(|&row| (row, "passed before, and is red")));
    rows.extend(wrong.iter().map(|row| (row, "is wrong by the rules")));
    rows.extend(red.iter().rev().filter(|row| !broken.contains(row)).map(|row| (row, "is red")));
    rows.extend(step.fixed().into_iter().map(|row| (row, "passes now, and was red")));
    let more = rows.len().saturating_sub(MOST_ROWS) + step.entry.more_red + step.entry.more_wrong;
    let was_cut_short = step.entry.is_partial && step.entry.more_red == 0;
    rendered(html! {
        @ for (row, state) in rows.iter().take(MOST_ROWS) {
            li {
                : cells(kata, &row.cells());
                : format!(" {state}");
                @ if let Some(answer) = &row.answer {
                    : " with the answer ";
                    : cells(kata, answer);
                }
            }
        }
        @ if more > 0 { li : format!("… and {more} more"); }
        @ if was_cut_short { li : "More rows may have been red than the journal lists."; }
    })
}

fn code_changes(pair: &Pair, before: Option<&Entry>, entry: &Entry) -> Html {
    let old = before.map(|it| it.files.clone()).unwrap_or_default();
    let new = &entry.files;
    let mut markup = String::new();
    for path in BTreeSet::from_iter(old.keys().chain(new.keys())) {
        // In the first step every file is new, though the coach wrote all but the main one.
        let is_open = before.is_some() || pair.is_main_file(path);
        let [old, new] = [&old, new].map(|files| files.get(path).map_or("", |text| text));
        markup += &changes(path, is_open, old, new).0;
    }
    Raw(markup)
}

/// It is empty for a file that has stayed the same.
fn changes(path: &str, is_open: bool, old: &str, new: &str) -> Html {
    if old == new {
        return Raw(String::new());
    }
    let old = Vec::from_iter(old.lines());
    let new = Vec::from_iter(new.lines());
    let hunks = group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT);
    if hunks.is_empty() {
        return Raw(String::new());
    }
    file(path, is_open, &diff(&hunks.concat(), &old, &new))
}

fn diff(edits: &[DiffOp], old: &[&str], new: &[&str]) -> Html {
    let mut markup = String::new();
    let mut next_old_line = 0;
    for edit in edits {
        markup += &left_out(edit.old_range().start.saturating_sub(next_old_line)).0;
        for line in edit.iter_changes(old, new) {
            markup += &diff_line(line.tag(), line.value()).0;
        }
        next_old_line = edit.old_range().end;
    }
    markup += &left_out(old.len() - next_old_line).0;
    rendered(html! { samp : Raw(&markup) })
}

fn left_out(lines: usize) -> Html {
    rendered(html! {
        @ if lines > 0 { small : format!("… {}", counted(lines, "unchanged line")); }
    })
}

fn diff_line(tag: ChangeTag, line: &str) -> Html {
    match tag {
        ChangeTag::Equal => rendered(html! { span : line }),
        ChangeTag::Delete => rendered(html! { del : line }),
        ChangeTag::Insert => rendered(html! { ins : line }),
    }
}

#[test]
fn lines_far_from_any_change_are_left_out() {
    let markup = changes("file", true, "a\n1\n2\n3\n4\n5\n", "1\n2\n3\n4\n5\nz\n").0;
    let shown = ["<del>a<", ">2<", ">3<", ">4<", "<ins>z<"].map(|line| markup.contains(line));
    assert_eq!(shown, [true, true, false, true, true]);
}

#[test]
fn a_diff_counts_the_lines_that_it_leaves_out() {
    let old = "1\n2\n3\na\n1\n2\n3\n4\n5\n6\nb\n1\n2\n3\n4\n5\n";
    let markup = changes("file", true, old, &old.replace(['a', 'b'], "z")).0;
    let notes = Vec::from_iter(markup.split(['<', '>']).filter(|text| text.starts_with('…')));
    assert_eq!(notes, ["… 1 unchanged line", "… 2 unchanged lines", "… 3 unchanged lines"]);
}

#[test]
fn another_line_ending_is_no_change() {
    assert_eq!(changes("file", true, "a\nb\n", "a\r\nb").0, "");
}
