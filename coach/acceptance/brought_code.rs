//! `kata new` in a folder that already has code, and rows with `?` as their answer, which show
//! what that code returns.

#![cfg(unix)]

use std::fs;

use test_case::test_case;

use crate::leap::{FULL_TABLE, RIGHT, TABLE, awk, kata};
use crate::scratch::{Scratch, files_under};
use crate::support::Run;

const NEW: [&str; 5] = ["new", "leap", ".", "--run", "awk -f leap.awk"];

fn with_code(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("leap.awk", awk(RIGHT));
    scratch
}

fn new_legacy(scratch: &Scratch) -> Run {
    kata(scratch, &[&NEW[..], &["--start", "legacy"]].concat())
}

#[test]
fn new_adds_its_files_and_changes_none() {
    let scratch = with_code("brought");
    for path in ["README.md", ".gitignore", "samples/other.csv"] {
        scratch.write(path, "mine\n");
    }
    let before = files_under(&scratch.root);
    kata(&scratch, &NEW).exits(0).says("KATA.md");
    assert!(files_under(&scratch.root).is_superset(&before));
    assert!(scratch.read("KATA.md").contains("leap year"));
    assert_eq!(scratch.json("status")["light"], "green");
}

#[test_case(&["kata.json"])]
#[test_case(&["journal.jsonl"])]
#[test_case(&["samples/leap.csv"])]
#[test_case(&["KATA.md", "README.md"])]
fn a_name_that_is_taken_is_named_and_nothing_is_written(paths: &[&str]) {
    let scratch = with_code(&format!("brought-{}", paths[0].replace('/', "-")));
    paths.iter().for_each(|path| scratch.write(path, "mine"));
    let before = files_under(&scratch.root);
    kata(&scratch, &NEW).exits(2).says(paths[0]);
    assert_eq!(files_under(&scratch.root), before);
}

#[test]
fn new_refuses_a_folder_with_code_unless_run_is_given() {
    let scratch = with_code("brought-without-run");
    scratch.kata("new leap . --language python").exits(2);
    assert_eq!(files_under(&scratch.root).len(), 1);
}

#[test]
fn a_command_whose_file_is_not_there_says_which_to_write() {
    let scratch = Scratch::new("brought-nothing");
    kata(&scratch, &["new", "leap", ".", "--run", "python3 main.py"]).exits(0).says("no main.py");
    scratch.kata("status").exits(0).says("no main.py").says("--language python").omits("Errno");
}

#[test]
fn a_missing_interpreter_is_named() {
    let scratch = with_code("brought-no-interpreter");
    kata(&scratch, &["new", "leap", ".", "--run", "no-such-awk -f leap.awk"]).exits(0);
    for command in ["status", "next", "check"] {
        scratch.kata(command).exits(2).says("no-such-awk");
    }
}

#[test]
fn a_legacy_start_needs_code() {
    let scratch = Scratch::new("brought-no-legacy");
    new_legacy(&scratch).exits(2);
    assert!(files_under(&scratch.root).is_empty());
}

#[test]
fn brought_legacy_code_is_not_done_until_more_than_its_spaces_have_changed() {
    let scratch = with_code("brought-legacy");
    new_legacy(&scratch).exits(0);
    scratch.write(TABLE, FULL_TABLE);
    for (code, is_done) in [(awk(RIGHT) + "\n\n", false), (awk(&format!("!!({RIGHT})")), true)] {
        scratch.write("leap.awk", code);
        scratch.kata("check").exits(0);
        assert_eq!(scratch.json("status")["done"], is_done);
    }
}

#[test]
fn adding_a_test_does_not_count_as_changing_brought_legacy_code() {
    let scratch = with_code("brought-legacy-test");
    new_legacy(&scratch).exits(0);
    scratch.write(TABLE, FULL_TABLE);
    scratch.write("tests/century.sh", "[ $(echo 1900 | awk -f leap.awk) = false ]");
    scratch.kata("check").exits(0);
    assert_eq!(scratch.json("status")["done"], false);
}

#[test_case("python")]
#[cfg_attr(feature = "slow-tests", test_case("rust"))]
#[cfg_attr(feature = "slow-tests", test_case("javascript"))]
fn a_question_mark_row_is_red_shows_the_codes_answer_and_is_not_rewritten(language: &str) {
    let name = format!("question-{language}");
    let table = "samples/gilded-rose.csv";
    let scratch =
        Scratch::practice(&name, &format!("gilded-rose --start legacy --language {language}"));
    scratch.append(table, "Aged Brie,0,10,?,?\n");
    let before = fs::read(scratch.root.join(table)).unwrap();
    scratch.kata("next").exits(1).says("Aged Brie,0,10,-1,12");
    assert_eq!(scratch.json("status")["light"], "red");
    assert_eq!(fs::read(scratch.root.join(table)).unwrap(), before);
    scratch.edit(table, "?,?", "-1,12");
    assert_eq!(scratch.json("status")["light"], "green");
}

#[test]
fn a_question_mark_row_shows_the_codes_answer_and_not_the_right_one() {
    let scratch = with_code("question-wrong-code");
    kata(&scratch, &NEW).exits(0);
    scratch.write("leap.awk", awk("y % 4 == 0"));
    scratch.append(TABLE, "1900,?\n");
    scratch.kata("status").says("1900,true").omits("1900,false");
}

#[test]
fn code_that_returns_a_question_mark_does_not_pass_a_question_mark_row() {
    let scratch = Scratch::python("question-echo", "roman");
    scratch.write("practice.py", "def numeral(number): return '?'");
    scratch.write("samples/roman.csv", "number,numeral\n4,?\n");
    assert_eq!(scratch.json("status")["light"], "red");
}

#[test]
fn a_question_mark_is_an_ordinary_answer_where_it_is_the_right_one() {
    let scratch = Scratch::new("question-right");
    scratch.kata("author new fizzbuzz").exits(0);
    for path in ["solution.rs", "mistakes.rs"] {
        let path = format!("fizzbuzz/{path}");
        scratch.write(&path, scratch.read(&path).replace("\"FizzBuzz\"", "\"?\""));
    }
    scratch.kata("new ./fizzbuzz pair --language python").exits(0);
    let pair = Scratch { root: scratch.root.join("pair"), ..scratch };
    pair.write("samples/fizzbuzz.csv", "number,word\n15,?\n");
    pair.write("practice.py", "def say(number): return '?'");
    assert_eq!(pair.json("status")["light"], "green");
}
