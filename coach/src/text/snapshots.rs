//! Pins the coach's sentences. After a change of words, run these tests with `UPDATE_EXPECT=1`.

use anstream::adapter::strip_str;
use expect_test::expect_file;

use super::grade::Reveal;
use super::voice::Voice;
use super::watch::View;
use super::{check, grade, hint, next, status};
use crate::model::examples::{self, failed_test, practice, table, witness};
use crate::model::*;

/// Each text under its title, without colours.
fn assert_snapshot<'a>(name: &str, texts: impl IntoIterator<Item = (&'a str, String)>) {
    let titled = |(title, text): (&str, String)| format!("## {title}\n{}\n\n", strip_str(&text));
    expect_file![format!("snapshots/{name}.txt")]
        .assert_eq(&String::from_iter(texts.into_iter().map(titled)));
}

fn with(mut practice: Practice, change: impl FnOnce(&mut Practice)) -> Practice {
    change(&mut practice);
    practice
}

fn not_started(language: Language, why: NoStart) -> Practice {
    with(practice(Start::Lessons, &["-+++"]), |it| {
        (it.record.language, it.tests.rows) = (language, Rows::NotStarted(why))
    })
}

fn situations() -> Vec<(&'static str, Practice)> {
    let lessons = |rows: &[&str]| practice(Start::Lessons, rows);
    let (green, all_met) = (
        || lessons(&["-+++"]).after_run(&[]),
        || lessons(&["-+++", "--++", "---+"]).after_run(&[]),
    );
    let (python, node) =
        (Language::named("python").unwrap(), Language::Command("node a.js".into()));
    vec![
        ("a red row", lessons(&["-+++", "--++"]).after_run(&[3])),
        ("a wrong row that passes", lessons(&["-+++!"]).after_run(&[])),
        ("a question", practice(Start::Legacy, &["-+++?"]).after_run(&[2])),
        ("a regression", green().after_run(&[2])),
        ("a long red", (0..8).fold(lessons(&["-+++"]), |it, _| it.after_run(&[2]))),
        ("a row of one's own", practice(Start::OwnRows, &["-+++", "---+"]).after_run(&[3])),
        ("no row yet", with(practice(Start::OwnRows, &[]), |it| it.tests.rows = Rows::Empty)),
        (
            "an own test under a red row",
            with(lessons(&["-+++"]).after_run(&[2]), |it| it.tests.own = failed_test()),
        ),
        ("an own test alone", with(green(), |it| it.tests.own = failed_test())),
        ("errors", not_started(Language::Rust, NoStart::Errors("error: \x1B[2J".into()))),
        ("another signature", not_started(python, NoStart::OtherSignature)),
        ("no file", not_started(node, NoStart::NoFile("a.js".into()))),
        (
            "green",
            with(green(), |it| {
                (it.tests.warnings, it.tests.printed) = (vec!["a.rs:1: unused".into()], "7".into())
            }),
        ),
        ("a mistake gets through", with(all_met(), |it| it.survivors.push(witness()))),
        ("all are caught", all_met()),
        ("done", with(all_met(), |it| it.journal.entries.push(examples::check("code")))),
    ]
}

fn in_each_situation(name: &str, say: fn(&Practice) -> String) {
    assert_snapshot(name, situations().iter().map(|(title, practice)| (*title, say(practice))));
}

#[test]
fn status() {
    in_each_situation("status", status::as_text);
}

#[test]
fn watch_speaks_of_keys() {
    in_each_situation("watch", |it| format!("{}{}", next::no_new_row(it), View::new(it).message));
}

#[test]
fn every_stage_of_a_hint() {
    in_each_situation("hint", |it| match hint(it) {
        hint if hint.stages.is_empty() => hint::nothing_red(it, Voice::Keys).to_string(),
        hint => hint::as_text(it, &hint, hint.stages.len(), Voice::Keys).to_string(),
    });
}

#[test]
fn grade() {
    let book = examples::rulebook("standard");
    let graded = |rows: &[&str], survivors, reveal| {
        let grading = Grading { table: table(rows), mistakes: 3, survivors };
        grade::as_text(&book, &grading, reveal, Voice::Commands, grade::WRITE_CODE).to_string()
    };
    let texts = [
        ("content", graded(&["-+++"], vec![], None)),
        ("a wrong row and a question", graded(&["-+++!", "--++?"], vec![], None)),
        ("a count", graded(&["-+++"], vec![witness()], None)),
        ("a mistake", graded(&["-+++"], vec![witness()], Some(Reveal::Mistake))),
        ("a row", graded(&["-+++"], vec![witness()], Some(Reveal::Row))),
    ];
    assert_snapshot("grade", texts);
}

#[test]
fn check() {
    let book = examples::rulebook("standard");
    let told = |verdict| {
        check::as_text(&book, &table(&["-+++!"]), &verdict, &Language::Rust, Voice::Commands)
            .to_string()
    };
    let wrong = |reply, alone, addition| {
        told(Verdict::Wrong { failure: Failure { case: witness().case, reply, alone }, addition })
    };
    let fault = |fault| wrong(Reply::Fault(fault), Alone::Same, Addition::None);
    let trace = format!("the message\n{}", "\tfrom a.rb\n".repeat(20));
    let texts = [
        ("right", told(Verdict::Right { inputs: 100, rows: 2 })),
        ("wrong", wrong(witness().reply, Alone::Same, Addition::Free)),
        ("added", wrong(witness().reply, Alone::Same, Addition::Added(3))),
        ("beside a wrong row", wrong(witness().reply, Alone::Same, Addition::BehindWrongRows)),
        ("it varies", wrong(witness().reply, Alone::Differs(None), Addition::None)),
        (
            "garbage",
            wrong(Reply::Fault(Fault::OutOfMemory), Alone::NeedsCompany(64), Addition::None),
        ),
        ("a crash", fault(Fault::Crash { status: "exit status: 1".into(), stderr: trace })),
        ("a hang", fault(Fault::Hang(std::time::Duration::from_secs(3)))),
        ("no answer", fault(Fault::Lines(0))),
        ("another signature", told(Verdict::NotStarted(NoStart::OtherSignature))),
    ];
    assert_snapshot("check", texts);
}
