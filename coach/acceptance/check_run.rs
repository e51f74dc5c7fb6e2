//! `kata check --run`, with awk standing in for any language.

#![cfg(unix)]

use serde_json::json;
use test_case::test_case;

use crate::scratch::Scratch;
use crate::support::{Run, run};

/// A right program for leap.
pub const LEAP: &str = r#"{ print ($1 % 4 == 0 && $1 % 100 || $1 % 400 == 0) ? "True" : "false" }"#;

/// Runs `kata check` on `LEAP`, with an extra awk rule in front of it.
fn check_with(scratch: &Scratch, rule: &str, flags: &[&str]) -> Run {
    scratch.write("leap.awk", format!("{rule}\n{LEAP}"));
    check(scratch, "awk -f leap.awk", flags)
}

fn check(scratch: &Scratch, line: &str, flags: &[&str]) -> Run {
    let mut kata = scratch.command(&scratch.kata);
    run(kata.args(["check", "--json", "--run", line]).args(flags).env("KATA_TIME_LIMIT", "2"))
}

#[test]
fn a_right_program_needs_no_practice_folder() {
    check_with(&Scratch::new("run-right"), "", &["--kata", "leap"])
        .exits(0)
        .has(json!({ "inputs": 9999 }));
}

#[test_case("print \"true\"; next", "`true`"; "a wrong answer")]
#[test_case("print \"why\" > \"/dev/stderr\"; exit 3", r"(exit status: 3)\n    why"; "a crash")]
#[test_case("next", "prints no answer"; "too few lines")]
#[test_case("print \"debug\"", "2 lines"; "too many lines")]
#[test_case("while (1) {}", "2 s"; "a hang")]
#[test_case("while (1) print \"again\"", "without end"; "a flood")]
fn the_input_is_named(action: &str, words: &str) {
    let scratch = Scratch::new(&format!("run-{}", words.len() * 100 + action.len()));
    let run = check_with(&scratch, &format!("$1 == 777 {{ {action} }}"), &["--kata", "leap"]);
    run.exits(1).has(json!({ "input": "777" })).says(words);
}

#[test]
fn a_program_that_answers_only_one_line_is_told_to_loop() {
    let scratch = Scratch::new("run-once");
    scratch.write("leap.awk", format!("NR > 1 {{ exit }}\n{LEAP}"));
    let mut kata = scratch.command(&scratch.kata);
    run(kata.args(["check", "--kata", "leap", "--run", "awk -f leap.awk"]))
        .exits(1)
        .says("in a loop");
}

#[test]
fn the_input_that_a_command_fails_can_be_added() {
    let scratch = Scratch::practice("run-add", "leap");
    check_with(&scratch, "$1 == 8 { $1 = 9 }", &["--add"]).exits(1).has(json!({ "added": true }));
    assert!(scratch.last_row("samples/leap.csv").starts_with("8,true,"));
}

#[test]
fn a_command_whose_program_is_missing_is_bad_input() {
    let scratch = Scratch::new("run-missing");
    for line in ["no-such-program", "exit 127"] {
        check(&scratch, line, &["--kata", "leap"]).exits(2).says(&format!("`{line}`"));
    }
}

#[test_case(
    "lock",
    "mkdir lock || exit 1; sleep 0.02; awk -f leap.awk; rmdir lock";
    "as they crash"
)]
#[test_case(
    "file",
    "cat > inputs; sleep 0.02; awk -f leap.awk inputs";
    "as they mix their answers"
)]
fn a_command_gets_its_verdict_though_two_cannot_run_at_once(name: &str, line: &str) {
    let scratch = Scratch::new(&format!("run-shared-{name}"));
    scratch.write("leap.awk", LEAP);
    check(&scratch, line, &["--kata", "leap"]).exits(0);
    scratch.write("leap.awk", format!("$1 == 777 {{ $1 = 4 }}\n{LEAP}"));
    check(&scratch, line, &["--kata", "leap"])
        .exits(1)
        .has(json!({ "input": "777", "varies": false }));
}

#[test]
fn a_build_may_take_longer_than_a_call() {
    let scratch = Scratch::new("run-slow-build");
    scratch.write("source.awk", LEAP);
    let line = "[ -e built.awk ] || { sleep 2.5; cp source.awk built.awk; }; awk -f built.awk";
    check(&scratch, line, &["--kata", "leap"]).exits(0);
}

#[test]
fn a_command_that_never_answers_is_reported_without_blaming_an_input() {
    let scratch = Scratch::practice("run-no-answer", "leap");
    let table = scratch.read("samples/leap.csv");
    let missing = check(&scratch, "awk -f missing.awk", &["--add"]).exits(1);
    missing.has(json!({ "problem": "does not start", "input": null })).says("missing.awk");
    assert_eq!(scratch.read("samples/leap.csv"), table);
}

#[test]
fn the_verdict_does_not_wait_for_a_daemon_that_keeps_the_pipes() {
    let scratch = Scratch::new("run-daemon");
    let daemon = "import subprocess as s; print(s.Popen(['sleep', '120'], \
                  start_new_session=True).pid, file=open('pid', 'w'))";
    scratch.write("daemon.py", daemon);
    scratch.write("leap.awk", LEAP);
    let line = "[ -e pid ] || python3 daemon.py; awk -f leap.awk";
    let checked = check(&scratch, line, &["--kata", "leap"]);
    // This fails if the daemon has ended already.
    run(scratch.command("sh").args(["-c", "kill $(cat pid)"])).exits(0);
    checked.exits(0);
}

#[test]
fn an_answer_that_was_wrong_once_is_never_right() {
    let once = r#"$1 == 5000 && system("[ -e seen ]") { system("touch seen"); $1 = 4 }"#;
    let run = check_with(&Scratch::new("run-wrong-once"), once, &["--kata", "leap"]);
    run.exits(1).has(json!({ "input": "5000", "varies": true }));
}

#[test]
fn a_build_that_fails_with_another_temporary_name_each_time_does_not_start() {
    let line = "echo \"/tmp/cc$$.o: undefined reference, after 0.$$ s\" >&2; exit 1";
    let checked = check(&Scratch::new("run-link-error"), line, &["--kata", "leap"]);
    checked.exits(1).has(json!({ "problem": "does not start" }));
}
