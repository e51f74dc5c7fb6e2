//! What a retrospective says of a pair, on the terminal and on the page alike.

use rowkata_format::STANDARD;

use super::style::counted;
use crate::model::{GivenCode, Mark, Pair, RedPeriod, Start, StepKind, Timeline};

/// How many lessons the pair's tests cover, as in `4 of 9`.
pub fn lesson(pair: &Pair) -> Option<String> {
    let covered = pair.table.covered_lessons().len();
    let all = pair.book.kata.lessons.len();
    (pair.start != Start::Legacy).then(|| format!("{covered} of {all}"))
}

/// It is `None` for the standard rules, which need no mention.
pub fn under(rules: &str) -> Option<String> {
    (rules != STANDARD).then(|| format!("under the {rules} rules"))
}

/// A few things to talk about with the pair. They are not a score.
pub fn facts(pair: &Pair, timeline: &Timeline) -> Vec<String> {
    let mut facts = Vec::from_iter(under(&pair.book.rules.name));
    if pair.is_done() {
        facts.push("done".to_owned());
    }
    if !timeline.steps.is_empty() {
        facts.push(timeline.longest_red().map_or("never red".to_owned(), longest_red));
        facts.push(counted(timeline.changes(StepKind::Regression), "regression"));
        facts.push(counted(timeline.changes(StepKind::Refactoring), "refactoring") + " on green");
    } else if pair.language.is_some() {
        facts.push("no lights were recorded".to_owned());
    } else {
        facts.push("a table alone".to_owned());
    }
    if !pair.journal.entries.is_empty() {
        facts.push(counted(timeline.count(Mark::Hint), "hint"));
        let was_shown = timeline.count(Mark::Solution) > 0;
        facts.push(if was_shown { "solution shown" } else { "solution not shown" }.to_owned());
        facts.extend(revealed(pair));
        facts.push(last_verdict(pair).to_owned());
    }
    if let fixed @ 1.. = timeline.steps.iter().filter(|it| it.step.has_fixed_own_test()).count() {
        facts.push(format!("own tests from red to green {}", counted(fixed, "time")));
    }
    facts.extend(test_grade(pair));
    facts.extend(wrong_tests(pair));
    if !pair.wrong_rows.is_empty() {
        let at_least = if pair.has_unlisted_wrong_rows() { "at least " } else { "" };
        facts.push(format!("{at_least}{} on the way", counted(pair.wrong_rows.len(), "wrong row")));
    }
    facts.extend(pair.given().map(|given| match given {
        GivenCode::Stub => "the code is still the stub".to_owned(),
        GivenCode::Legacy => "the legacy code is untouched".to_owned(),
        GivenCode::Solution => "the code has the kata's solution".to_owned(),
    }));
    let was_pasted = timeline.changes(StepKind::PastedSolution) > 0;
    if was_pasted && pair.given() != Some(GivenCode::Solution) {
        facts.push("earlier code had the kata's solution".to_owned());
    }
    if timeline.steps.last().is_some_and(|step| step.change == StepKind::UnreadTable) {
        facts.push("the last table could not be read".to_owned());
    }
    facts
}

fn revealed(pair: &Pair) -> Option<String> {
    let (mistakes, rows) = pair.journal.revealed();
    let with_rows = if rows > 0 { format!(" ({rows} with an example)") } else { String::new() };
    (mistakes > 0).then(|| format!("{} revealed{with_rows}", counted(mistakes, "mistake")))
}

fn wrong_tests(pair: &Pair) -> Option<String> {
    if let wrong @ 1.. = pair.table.of_tests.wrong {
        return Some(format!("{} when last graded", counted(wrong, "wrong test")));
    }
    let scores = pair.journal.entries.iter().flat_map(|entry| &entry.test_score);
    let most = scores.map(|score| score.wrong).max().filter(|&most| most > 0)?;
    Some(format!("at least {} on the way", counted(most, "wrong test")))
}

fn last_verdict(pair: &Pair) -> &'static str {
    match pair.last_verdict() {
        Some(true) => "check said right on the last code",
        Some(false) => "check said wrong on the last code",
        None => "the last code was not checked",
    }
}

/// Says when the named tests were last graded, because their score is only as new as that.
fn test_grade(pair: &Pair) -> Option<String> {
    let Some(graded) = pair.journal.last_test_grade(&pair.book.rules.name) else {
        let has_tests = pair.journal.lights().next_back()?.own_tests.is_some();
        return has_tests.then(|| "own tests were never graded, and are not counted".to_owned());
    };
    if pair.are_tests_graded_on_last_code()? {
        return Some("own tests were graded on the last code".to_owned());
    }
    let earlier = pair.journal.entries.last()?.time.saturating_sub(graded.time);
    Some(format!(
        "own tests were graded {} before the last step, on earlier code",
        duration(earlier)
    ))
}

fn longest_red(RedPeriod { seconds, has_break }: RedPeriod) -> String {
    let more = if has_break { " and a break that fell inside it" } else { "" };
    format!("longest red {}{more}", duration(seconds))
}

pub fn duration(seconds: u64) -> String {
    let minutes = seconds / 60;
    let hours = seconds / 3600;
    match (hours, minutes) {
        (0, 0) => format!("{seconds} s"),
        (0, 1..10) => format!("{minutes} min {} s", seconds % 60),
        (0..2, _) => format!("{minutes} min"),
        (2..48, _) => format!("{hours} hours"),
        _ => format!("{} days", hours / 24),
    }
}

#[test]
fn a_longer_time_is_rounded_more() {
    let texts = [59, 200, 7199, 7200, 200_000].map(duration);
    assert_eq!(texts, ["59 s", "3 min 20 s", "119 min", "2 hours", "2 days"]);
}
