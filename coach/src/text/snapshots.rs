//! Pins the coach's sentences. After a change of words, run these tests with `UPDATE_EXPECT=1`.

use std::io;
use std::path::Path;

use anstream::adapter::strip_str;
use expect_test::expect_file;
use rowkata_format::{DesignTask, Solver};

use super::flaw::{does_not_compile, flaw};
use super::keys::with_keys;
use super::{author, catalogue, check, done, grade, hint, next, notice, status, twist};
use crate::error::Error;
use crate::model::examples::{self, counterexample, failed_test, practice, table, test_run};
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

fn not_started(language: Language, why: StartFailure) -> Practice {
    with(practice(Start::Lessons, &["-+++"]), |it| {
        it.settings.language = language;
        it.tests.rows = RowResults::NotStarted(why);
    })
}

/// The learner's second row is red, and is the first to catch three mistakes.
fn too_big_a_step() -> Practice {
    let mut practice = practice(Start::OwnRows, &["-+++", "---+"]);
    practice.table.rows[0].ruling.catches = vec![None; 3];
    practice.table.rows[1].ruling.catches = vec![Some(counterexample().reply); 3];
    practice.after_run(&[3])
}

/// The learner adds a row that the code passes as it is.
fn green_at_once(row: &str) -> Practice {
    let journal = practice(Start::OwnRows, &["-+++"]).after_run(&[]).journal;
    Practice { journal, ..practice(Start::OwnRows, &["-+++", row]) }.after_run(&[])
}

fn twist_counterexample() -> Counterexample {
    let mistake = examples::rulebook("sevens").mistakes.into_iter().find(|it| it.is_of_twist());
    Counterexample { mistake: mistake.unwrap(), case: Case::new("7", "Buzz"), ..counterexample() }
}

/// Every lesson is met, and no row shows the twist.
fn twisted(start: Start) -> Practice {
    let book = examples::rulebook("sevens");
    let survivors = vec![twist_counterexample()];
    Practice { book, survivors, ..practice(start, &["-+++", "--++", "---+"]) }
}

fn wrong_verdict() -> Verdict {
    let Counterexample { case, reply, .. } = counterexample();
    Verdict::Wrong {
        failure: Failure { case, reply, on_retry: OnRetry::Same },
        addition: NewRow::Free,
    }
}

fn situations() -> Vec<(&'static str, Practice)> {
    let lessons = |rows: &[&str]| practice(Start::Lessons, rows);
    let green = || lessons(&["-+++"]).after_run(&[]);
    let all_met = || lessons(&["-+++", "--++", "---+"]).after_run(&[]);
    let python = Language::named("python").unwrap();
    let node = Language::Command("node a.js".into());
    vec![
        ("a red row", lessons(&["-+++", "--++"]).after_run(&[3])),
        ("a wrong row that passes", lessons(&["-+++!"]).after_run(&[])),
        ("a question", practice(Start::Legacy, &["-+++?"]).after_run(&[2])),
        ("a regression", green().after_run(&[2])),
        ("a long red", (0..8).fold(lessons(&["-+++"]), |it, _| it.after_run(&[2]))),
        ("a row of one's own", practice(Start::OwnRows, &["-+++", "---+"]).after_run(&[3])),
        ("too big a step", too_big_a_step()),
        ("a row that is green at once", green_at_once("-+--")),
        ("a row that pins a lesson", green_at_once("--++")),
        (
            "a twist that lacks its row",
            with(twisted(Start::OwnRows).after_run(&[]), |it| it.table.todos.push("35".into())),
        ),
        (
            "a red row of a twist",
            with(twisted(Start::Lessons), |it| it.table.rows[2].ruling.is_twisted = true)
                .after_run(&[4]),
        ),
        (
            "legacy code",
            with(practice(Start::Legacy, &["-+++"]).after_run(&[]), |it| {
                it.survivors.push(counterexample())
            }),
        ),
        ("no row yet", with(practice(Start::OwnRows, &[]), |it| it.tests.rows = RowResults::Empty)),
        (
            "an own test under a red row",
            with(lessons(&["-+++"]).after_run(&[2]), |it| it.tests.own = failed_test()),
        ),
        ("an own test alone", with(green(), |it| it.tests.own = failed_test())),
        ("errors", not_started(Language::Rust, StartFailure::Errors("error: \x1B[2J".into()))),
        ("another signature", not_started(python, StartFailure::WrongSignature)),
        ("no file", not_started(node, StartFailure::NoFile("a.js".into()))),
        (
            "green",
            with(green(), |it| {
                it.tests.warnings = vec!["a.rs:1: unused".into()];
                it.tests.printed = "7".into();
            }),
        ),
        ("a mistake gets through", with(all_met(), |it| it.survivors.push(counterexample()))),
        ("all are caught", all_met()),
        ("done", with(all_met(), |it| it.verdict = Some(Verdict::Right { inputs: 9, rows: 3 }))),
        (
            "a refactoring has broken an input",
            with(all_met(), |it| it.verdict = Some(wrong_verdict())),
        ),
        ("own tests that pass", with(green(), |it| it.tests.own = test_run("a+ b+").own_tests())),
        ("own tests that are skipped", with(green(), |it| it.tests.own = OwnTests::Skipped(1))),
        (
            "own tests that do not compile",
            with(green(), |it| it.tests.own = OwnTests::DoNotCompile("error: why".into())),
        ),
        ("named tests alone", with_named_tests(TestGrading::default())),
        (
            "a wrong test",
            with_named_tests(TestGrading { wrong: vec![wrong_test()], ..TestGrading::default() }),
        ),
        (
            "an answer that varies",
            with(green().after_run(&[2]), |it| {
                it.journal.entries.iter_mut().for_each(|entry| entry.subject = "same".into());
            }),
        ),
        ("a log", with(green(), |it| it.tests.rows = RowResults::KeepsChanging("log.txt".into()))),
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
    in_each_situation("watch", |it| with_keys(&next::without_new_row(it).to_string()));
}

#[test]
fn every_stage_of_a_hint() {
    in_each_situation("hint", |it| match hint(it) {
        hint if hint.stages.is_empty() => hint::nothing_red(it).to_string(),
        hint => hint::as_text(it, &hint, hint.stages.len()).to_string(),
    });
}

#[test]
fn grade() {
    let book = examples::rulebook("standard");
    let graded = |rows: &[&str], survivors, reveal| {
        let grading = Grading { table: table(rows), tests: None, mistakes: 3, survivors };
        grade::as_text(&book, &grading, &Language::Rust, reveal, grade::WRITE_CODE).to_string()
    };
    let texts = [
        ("content", graded(&["-+++"], vec![], None)),
        ("a wrong row and a question", graded(&["-+++!", "--++?"], vec![], None)),
        ("a count", graded(&["-+++"], vec![counterexample()], None)),
        ("a mistake", graded(&["-+++"], vec![counterexample()], Some(Reveal::Mistake))),
        ("a row", graded(&["-+++"], vec![counterexample()], Some(Reveal::Row))),
    ];
    assert_snapshot("grade", texts);
}

fn wrong_test() -> WrongTest {
    let Counterexample { case, reply, .. } = counterexample();
    let ruling = Ruling { case, catches: vec![Some(reply.clone())], ..examples::ruling("-+") };
    WrongTest { name: "fifteen".into(), ruling, accepted_reply: Some(reply), other_cases: vec![] }
}

/// The pair has two named tests that pass, and no row.
fn with_named_tests(grading: TestGrading) -> Practice {
    with(practice(Start::OwnRows, &[]), |it| {
        it.tests.rows = RowResults::Empty;
        it.tests.own = test_run("a+ b+").own_tests();
        it.lesson_rows[1].case = Case::new("3", "Fizz");
        it.table.of_tests.lessons.insert(1);
        it.test_grading = Some(Ok(grading));
    })
}

#[test]
fn grade_with_named_tests() {
    let book = examples::rulebook("standard");
    let graded = |tests: &TestGrading, language: &str| {
        let grading = Grading::new(table(&[]), Some(tests.clone()), &[counterexample()]);
        let language = Language::named(language).unwrap();
        grade::as_text(&book, &grading, &language, Some(Reveal::Row), "").to_string()
    };
    let score = TestScore { tests: 2, ..TestScore::default() };
    let idle = TestGrading { score, ..TestGrading::default() };
    let troubled = TestGrading {
        wrong: vec![
            wrong_test(),
            WrongTest {
                accepted_reply: None,
                other_cases: vec![Case::new("3", "Fizz")],
                ..wrong_test()
            },
        ],
        random: vec!["any_number".into()],
        partly_tried: ["refuses".into()].into(),
        flaky: ["random".into()].into(),
        failing: vec![
            FailingTest { name: "helper".into(), cause: OtherCause::NoCall },
            FailingTest { name: "zero".into(), cause: OtherCause::NoCall },
            FailingTest { name: "typo".into(), cause: OtherCause::Slip },
            FailingTest { name: "from_file".into(), cause: OtherCause::MissingFile },
            FailingTest { name: "own_error".into(), cause: OtherCause::OwnType },
        ],
        outside_rules: vec![OutsideRules { test: "zero".into(), why: "0 is no number".into() }],
        ..TestGrading::default()
    };
    let texts = [
        ("tests of helpers alone, in Rust", graded(&idle, "rust")),
        ("in JavaScript", graded(&idle, "javascript")),
        ("tests that do not count, in Python", graded(&troubled, "python")),
    ];
    assert_snapshot("named-tests", texts);
}

#[test]
fn check() {
    let book = examples::rulebook("standard");
    let told =
        |verdict| check::as_text(&book, &table(&["-+++!"]), &verdict, &Language::Rust).to_string();
    let wrong = |reply, on_retry, addition| {
        told(Verdict::Wrong {
            failure: Failure { case: counterexample().case, reply, on_retry },
            addition,
        })
    };
    let fault = |fault| wrong(Reply::Fault(fault), OnRetry::Same, NewRow::None);
    let trace = format!("the message\n{}", "\tfrom a.rb\n".repeat(20));
    let texts = [
        ("right", told(Verdict::Right { inputs: 100, rows: 2 })),
        ("wrong", wrong(counterexample().reply, OnRetry::Same, NewRow::Free)),
        ("added", wrong(counterexample().reply, OnRetry::Same, NewRow::Added(3))),
        ("known", wrong(counterexample().reply, OnRetry::Same, NewRow::Known(2))),
        (
            "beside a wrong row",
            wrong(counterexample().reply, OnRetry::Same, NewRow::BehindWrongRows),
        ),
        ("it varies", wrong(counterexample().reply, OnRetry::Differs(None), NewRow::None)),
        (
            "garbage",
            wrong(Reply::Fault(Fault::OutOfMemory), OnRetry::OnlyTogether(64), NewRow::None),
        ),
        ("a crash", fault(Fault::Crash { status: "exit status: 1".into(), stderr: trace })),
        ("a hang", fault(Fault::Hang(std::time::Duration::from_secs(3)))),
        ("an exit", fault(Fault::Exit("exit status: 0".into()))),
        ("a flood", fault(Fault::Flood)),
        ("too many lines", fault(Fault::Lines(2))),
        ("no answer", fault(Fault::Lines(0))),
        ("another signature", told(Verdict::NotStarted(StartFailure::WrongSignature))),
    ];
    assert_snapshot("check", texts);
}

#[test]
fn a_row_that_the_coach_adds() {
    let lessons = practice(Start::Lessons, &["-+++"]);
    let twisted = twisted(Start::Lessons);
    let lesson = Task::Lesson(lessons.lesson(2).unwrap());
    let counterexample = twist_counterexample();
    let texts = [
        ("of a lesson", next::added(&lessons, &lesson, 3, "3,Fizz")),
        ("of a twist", next::added(&twisted, &Task::Twist(&counterexample), 5, "7,Buzz")),
        ("declined", format!("{}\n{}", next::WAIT, next::not_ready())),
    ];
    assert_snapshot("next", texts);
}

#[test]
fn what_follows_done() {
    let told = |rules: &str, twists: Option<[&str; 2]>| {
        let mut practice = practice(Start::Lessons, &[]);
        practice.book = examples::rulebook(rules);
        practice.book.kata.design = twists.map(|twists| DesignTask {
            task: "Make the words data.".into(),
            reason: "They may change.".into(),
            twists: twists.map(String::from),
        });
        done::body(&practice) + &done::advice(&practice.book)
    };
    let mut without_twist = examples::rulebook("standard");
    without_twist.kata.rules.truncate(1);
    let texts = [
        ("no design task", told("standard", None)),
        ("no twist", done::advice(&without_twist)),
        ("a design task", told("standard", Some(["sevens", "nines"]))),
        ("its first twist", told("sevens", Some(["sevens", "nines"]))),
        ("its second twist", told("sevens", Some(["nines", "sevens"]))),
    ];
    assert_snapshot("done", texts);
}

#[test]
fn twist() {
    let book = examples::rulebook("sevens");
    let mut noted = table(&["-+++!"]);
    noted.rows[0].note = "lesson 3".into();
    let texts = [
        ("the list", twist::list(&book.kata.rules, "sevens")),
        ("a kata with no twist", twist::list(&book.kata.rules[..1], "standard")),
        ("nothing changes", twist::applied(&book, &table(&["-+++"]))),
        ("a row changes", twist::applied(&book, &noted)),
    ];
    assert_snapshot("twist", texts);
}

#[test]
fn list_and_welcome() {
    let book = examples::rulebook("standard");
    let mut richer = book.kata.clone();
    richer.name = "old".into();
    richer.teaches = Some("naming".into());
    richer.files.insert("legacy.rs", "tangled");
    let welcome = |dir: &str, start, language, at| {
        let settings = Settings { language, ..Settings::new("fizzbuzz", false, start) };
        catalogue::welcome(&book, Path::new(dir), &settings, at, "README.md")
    };
    let python = Language::named("python").unwrap();
    let command = Language::Command("sh a".into());
    let texts = [
        ("the list", catalogue::list(&[book.kata.clone(), richer])),
        ("lessons", welcome("mine", Start::Lessons, Language::Rust, 1)),
        ("rows of one's own, here", welcome(".", Start::OwnRows, Language::Rust, 1)),
        ("legacy code", welcome("mine", Start::Legacy, Language::Rust, 1)),
        ("a latecomer in Python", welcome("mine", Start::Lessons, python, 2)),
        ("a command", welcome("mine", Start::Lessons, command, 1)),
        ("the solution", catalogue::compare_solution(true)),
        ("the solution in another language", catalogue::compare_solution(false)),
    ];
    assert_snapshot("catalogue", texts);
}

#[test]
fn author() {
    let Rulebook { kata, .. } = examples::rulebook("standard");
    let told = |proved| author::ok(&kata, "k/", &proved);
    let claims = [
        Verified::Solution(100),
        Verified::Lessons(vec![BigLesson { lesson: 3, mistakes: 4 }]),
        Verified::Mistakes { count: 3, left: 1 },
        Verified::Twist("sevens".into()),
        Verified::AsSolution("legacy.rs".into()),
        Verified::PracticeFolder(4),
    ];
    let Counterexample { mistake, case, reply, .. } = counterexample();
    let flaws = [
        VerifyFailure::NoInputs,
        VerifyFailure::InputsVary,
        VerifyFailure::ExampleWidth("5,6".into()),
        VerifyFailure::BadExample { input: "x".into(), why: "invalid digit".into() },
        VerifyFailure::Stopped { place: "inputs.rs".into(), last_words: "it panics".into() },
        VerifyFailure::NoAnswer {
            solver: Solver::standard(),
            input: "77".into(),
            reply: Reply::from_line("\0panics"),
        },
        VerifyFailure::NoRoundTrip("S10".into()),
        VerifyFailure::PassesEarly { solver: Solver::Stub, lesson: 1, case: case.clone() },
        VerifyFailure::PassesEarly { solver: Solver::Lesson(2), lesson: 3, case: case.clone() },
        VerifyFailure::FailsLate { solver: Solver::Lesson(3), lesson: 2, case },
        VerifyFailure::NeverWrong(mistake, "standard".into()),
        VerifyFailure::NeverWrong(twist_counterexample().mistake, "sevens".into()),
        VerifyFailure::Differs { path: "legacy.rs".into(), input: "15".into(), reply },
        VerifyFailure::NotAlone(Solver::Lesson(3), "error: one\ntwo".into()),
    ];
    let flaws = Error::Flaws { folder: "k/".into(), flaws: flaws.map(|it| flaw(&kata, it)).into() };
    let texts = [
        ("a new kata", author::made(Path::new("k"), &kata.files)),
        ("what holds", claims.map(told).concat() + &author::verified(Path::new("k"))),
        ("what fails", author::no(&flaws) + &author::not_verified()),
    ];
    assert_snapshot("author", texts);
}

#[test]
fn notices() {
    let unread = Error::input("t.csv:3: why");
    let full = io::Error::other("no room");
    let texts = [
        ("a workspace", notice::in_workspace(Path::new(""), "error: why")),
        ("a bad row", notice::not_tried(&unread)),
        ("no journal", notice::no_journal(&full)),
        ("a journal under git", notice::journal_under_git()),
        ("code that prints", notice::PRINTS.into()),
    ];
    assert_snapshot("notice", texts);
}

fn lines(errors: impl IntoIterator<Item = Error>) -> String {
    Vec::from_iter(errors.into_iter().map(|error| error.to_string())).join("\n")
}

#[test]
fn each_error_has_a_cause_and_a_remedy() {
    let texts = [
        ("a practice folder", errors_of_a_folder()),
        ("arguments", errors_of_arguments()),
        ("a run", errors_of_a_run()),
        ("the machine", troubles()),
    ];
    assert_snapshot("error", texts);
}

fn errors_of_a_folder() -> String {
    lines([
        Error::NoPracticeFolder(Some("kata grade FILE.csv")),
        Error::FolderInUse("mine".into()),
        Error::NameTaken("kata.json".into()),
        Error::FolderGone("mine".into()),
        Error::TooMuchWork("data/7.txt".into()),
        Error::KeepsChanging("log.txt".into()),
        Error::DamagedSettings { path: "kata.json".into(), why: "it ends early".into() },
        Error::NewerFormat { path: "kata.json".into(), format: 99 },
        Error::NoHandIn,
        Error::Archive,
        Error::EmptyJournal,
        Error::DamagedJournal(2),
        Error::UnnamedKata,
        Error::NoTable("t.csv".into()),
        Error::UnclearTable {
            table: "t.csv".into(),
            katas: vec![examples::rulebook("standard").kata],
        },
        Error::NoKatasTable {
            table: "t.csv".into(),
            katas: vec![examples::rulebook("standard").kata],
        },
        Error::ReadAs { kata: "leap".into(), error: Error::input("an error").into() },
        Error::UnwritableRow { table: "t.csv".into(), row: "€,1".into() },
    ])
}

fn errors_of_arguments() -> String {
    let known = vec!["one".to_owned(), "two".to_owned()];
    lines([
        Error::UnknownKata { typed: "chess".into(), known: known.clone() },
        Error::UnknownRules { kata: "leap".into(), typed: "three".into(), known },
        Error::UnknownLesson { kata: "leap".into(), typed: 9, last: 4 },
        Error::LegacyWithLessons,
        Error::NoLegacy { kata: "leap".into(), language: "Python".into() },
        Error::NoCodeForLegacy,
        Error::AddUnderOtherRules,
        Error::UntrustedKata,
        Error::OtherKata { given: "leap".into(), of_folder: "roman".into() },
        Error::NotOurPage("mine.html".into()),
    ])
}

fn errors_of_a_run() -> String {
    lines([
        Error::Flaws { folder: "k/".into(), flaws: vec![does_not_compile("error: why")] },
        Error::NoFunctionUnderRun,
        Error::CannotReplace { signature: "pub fn say(number: u32) -> String".into() },
        Error::TestsDoNotCompile("error: why".into()),
        Error::TestsDoNotEnd("a test gives no answer in 15 s".into()),
        Error::NoPackage("Cargo.toml".into()),
        Error::ProbeDoesNotStart("a library is missing".into()),
        Error::CommandDoesNotStart { line: "ruby a.rb".into(), why: "ruby: not found".into() },
        Error::CommandDoesNotStart { line: "ruby a.rb".into(), why: String::new() },
        Error::Interrupted,
        Error::Panicked("why".into()),
    ])
}

fn troubles() -> String {
    let on_table = |kind| Error::Io("t.csv".into(), io::Error::new(kind, "why"));
    lines([
        on_table(io::ErrorKind::StorageFull),
        on_table(io::ErrorKind::PermissionDenied),
        Error::NoCargo(io::Error::other("why")),
        Error::Cargo("error: why".into()),
        Error::NoInterpreter(
            SCRIPT_LANGUAGES.iter().find(|script| script.name == "python").unwrap(),
        ),
        Error::ForeignEnvironment(".venv/Scripts/python.exe".into()),
        Error::NoTestRunner { runner: "pytest".into(), test: "test_a.py".into() },
        Error::NoHome,
    ])
}
