//! `kata check --run`, with awk standing in for any language.

#![cfg(unix)]

use test_case::test_case;

use crate::scratch::Scratch;
use crate::support::{Run, run};

/// A right program for leap, with a rule of awk before its own.
fn check_with(scratch: &Scratch, rule: &str, flags: &[&str]) -> Run {
    let leap = r#"{ print ($1 % 4 == 0 && $1 % 100 || $1 % 400 == 0) ? "True" : "false" }"#;
    scratch.write("leap.awk", format!("{rule}\n{leap}"));
    run(scratch
        .command(&scratch.kata)
        .args(["check", "--run", "awk -f leap.awk"])
        .args(flags)
        .env("KATA_TIME_LIMIT", "2"))
}

#[test]
fn a_right_program_needs_no_practice_folder() {
    check_with(&Scratch::new("run-right"), "", &["--kata", "leap"]).exits(0).says("1 to 9999");
}

#[test_case("print \"true\"; next", "answers `true`"; "a wrong answer")]
#[test_case("print \"why\" > \"/dev/stderr\"; exit 3", "fails (exit status: 3)\n    why"; "a crash")]
#[test_case("next", "prints no answer"; "too few lines")]
#[test_case("print \"debug\"", "prints 2 lines"; "too many lines")]
#[test_case("while (1) {}", "gives no answer in 2 s"; "a hang")]
#[test_case("while (1) print \"again\"", "prints without end"; "a flood")]
fn the_input_is_named(action: &str, words: &str) {
    let scratch = Scratch::new(&format!("run-{}", words.len() * 100 + action.len()));
    let run = check_with(&scratch, &format!("$1 == 777 {{ {action} }}"), &["--kata", "leap"]);
    run.exits(1).says("Wrong on 777\n").says(words);
}

#[test]
fn a_program_that_answers_only_one_line_is_told_to_loop() {
    check_with(&Scratch::new("run-once"), "NR > 1 { exit }", &["--kata", "leap"])
        .exits(1)
        .says("in a loop");
}

#[test]
fn add_works_and_a_command_that_cannot_start_is_bad_input() {
    let scratch = Scratch::practice("run-add", "leap");
    check_with(&scratch, "$1 == 8 { $1 = 9 }", &["--add"]).exits(1).says("leap.csv:3: 8,true");
    scratch.kata("check --run no-such-program").exits(2).says("cannot start `no-such-program`");
}
