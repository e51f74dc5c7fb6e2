//! The light depends on a pair's own tests, as well as on the table's rows.

#![cfg(unix)]

use serde_json::json;
use test_case::test_case;

use crate::leap::{FULL_TABLE, RIGHT, TABLE, awk, journaled_lights, kata, lights};
use crate::python;
use crate::scratch::Scratch;
use crate::watching::{Watching, save};

/// A leap folder whose code passes the table's one row.
fn with_unittest(name: &str) -> Scratch {
    let scratch = python::with_unittest(name, "leap");
    scratch.write("practice.py", "def is_leap(year): return False\n");
    scratch
}

#[test]
fn without_pytest_a_plain_function_is_run_counted_and_named() {
    let scratch = with_unittest("own-python");
    scratch.write("tests/__init__.py", "");
    scratch.write("tests/numbers.py", "ONE = 1");
    let tests = "from .numbers import ONE\ndef test_a(): pass\ndef test_frame(): assert ONE == 2";
    scratch.write("tests/test_frames.py", tests);
    let name = "tests.test_frames.test_frame";
    scratch.status().has(json!({ "light": "red", "own_tests_run": 2, "failed_test": name }));
    assert_eq!(journaled_lights(&scratch).pop().unwrap()["failed_test"], name);
    scratch.edit("tests/test_frames.py", "== 2", "== 1");
    scratch.kata("status").says("green: the code passes 1 row; your own tests pass (2 ran)");
}

#[test]
fn a_helper_and_a_skipped_test_are_not_counted_as_run() {
    let scratch = with_unittest("own-helper");
    let code = "def test_year(year): return False\ndef is_leap(year): return test_year(year)";
    scratch.write("practice.py", code);
    let skipped =
        "import unittest\nfrom practice import *\n@unittest.skip('later')\ndef test_a(): 1 / 0";
    scratch.write("test_practice.py", skipped);
    assert_eq!(lights(&scratch), "green, own none");
    scratch.kata("status").says("none of your own tests ran");
}

#[test_case("test_a.py", "import pytest"; "an import")]
#[test_case("test_a.py", "def test_a(capsys): assert False"; "a fixture")]
#[test_case("test_a.py", "class TestA:\n def test_a(self): assert False"; "a plain class")]
#[test_case("test_a.py", "def setup_function(): pass\ndef test_a(): pass"; "a hook")]
#[test_case("tests/test_a.py", "def test_a(): assert False"; "a folder that is no package")]
#[test_case("a_test.py", "def test_a(): assert False"; "another name")]
fn a_test_that_needs_a_missing_pytest_gives_no_light(path: &str, text: &str) {
    let scratch = with_unittest(&format!("own-no-pytest-{path}-{}", text.len()));
    scratch.write(path, text);
    scratch.kata("status").exits(2).says("need pytest");
}

#[test]
fn a_test_file_that_does_not_load_is_red() {
    let scratch = with_unittest("own-broken");
    for text in ["def test_a(:", "from practice import frame", "import os\nos._exit(3)"] {
        scratch.write("test_practice.py", text);
        assert_eq!(lights(&scratch), "red, own red", "{text}");
    }
}

#[test]
fn an_environment_from_windows_is_said_to_be_another_systems() {
    let scratch = Scratch::python("own-windows-venv", "leap");
    scratch.write(".venv/Scripts/python.exe", "MZ");
    scratch.kata("status").exits(2).says(".venv/Scripts/python.exe").says("another system");
}

#[test]
fn own_tests_can_go_from_red_to_green_while_a_row_stays_red() {
    let scratch = with_unittest("own-inner-loop");
    scratch.append(TABLE, "2024,true\n");
    let mut watch = Watching::start(&scratch);
    assert_eq!(watch.line()["own_tests"], "none");
    let test = "import practice\ndef test_fourth(): assert practice.is_fourth(8), 'eight is'";
    scratch.append("practice.py", "def is_fourth(year): return False\n");
    save(&scratch, "test_practice.py", test);
    watch.until(|line| line["own_tests"] == "red");
    scratch.kata("status").says("2024,true").says("test_fourth").says("eight is");
    scratch.kata("hint").says("test_fourth");
    let code = "def is_fourth(year): return year % 4 == 0\ndef is_leap(year): return";
    save(&scratch, "practice.py", &format!("{code} False"));
    assert_eq!(watch.until(|line| line["own_tests"] == "green")["light"], "red");
    save(&scratch, "practice.py", &format!("{code} is_fourth(year)"));
    watch.shows("green");
    let both = |it: &serde_json::Value| format!("{}/{}", it["event"]["light"], it["own_tests"]);
    let story = Vec::from_iter(journaled_lights(&scratch).iter().map(both)).join(" ");
    assert!(story.replace('"', "").ends_with("red/red red/green green/green"), "{story}");
}

fn with_test_command(name: &str, line: &str) -> Scratch {
    let scratch = Scratch::new(name);
    kata(&scratch, &["new", "leap", ".", "--run", "awk -f leap.awk", "--test", line]).exits(0);
    scratch.write("leap.awk", awk(RIGHT));
    scratch
}

#[test]
fn a_failing_test_command_holds_back_green_the_next_row_and_done() {
    let scratch = with_test_command("own-command", "sh tests.sh");
    scratch.write("tests.sh", "echo 'ok 1'; echo 'not ok 2 - a century'; exit 1");
    assert_eq!(lights(&scratch), "red, own red");
    scratch.kata("next").exits(1).says("not ok 2 - a century");
    scratch.write(TABLE, FULL_TABLE);
    scratch.kata("check").exits(0);
    assert_eq!(scratch.json("status")["done"], false);
    scratch.write("tests.sh", "echo 'ok 1'");
    assert_eq!(lights(&scratch), "green, own green");
}

#[test]
fn a_missing_test_runner_is_named() {
    let scratch = with_test_command("own-no-runner", "no-such-runner tests");
    scratch.kata("status").exits(2).says("no-such-runner");
}

/// A leap folder whose code passes the table's one row.
fn in_rust(name: &str) -> Scratch {
    let scratch = Scratch::practice(&name.replace('/', "-"), "leap");
    scratch.edit("src/lib.rs", "todo!()", "false");
    scratch
}

#[test]
fn rust_shows_a_failing_unit_test_beside_a_red_row() {
    let scratch = in_rust("own-rust-both");
    scratch.append(TABLE, "2024,true\n");
    scratch.append("src/lib.rs", "#[test] fn fourth() { assert_eq!(8 % 4, 1, \"eight is\") }");
    scratch.kata("status").says("2024,true").says("`fourth`").says("eight is");
    scratch.edit("src/lib.rs", "4, 1", "4, 0");
    assert_eq!(lights(&scratch), "red, own green");
}

#[test]
fn rust_says_when_no_test_has_run_and_when_the_tests_do_not_compile() {
    let scratch = in_rust("own-rust-none");
    scratch.append("src/lib.rs", "#[test] #[ignore] fn later() {}");
    scratch.kata("status").says("green").says("none of your own tests ran (1 skipped)");
    scratch.append("src/lib.rs", "#[test] fn mine() { missing() }");
    scratch.kata("status").says("red").says("your tests do not compile").says("`missing`");
}

#[test]
fn the_stub_hides_no_warning_of_later_code() {
    let scratch = in_rust("own-rust-stub");
    scratch.kata("status").omits("Warning:");
    scratch.edit("src/lib.rs", "false", "let spare = 1; false");
    scratch.kata("status").says("Warning:").says("`spare`");
}

#[test]
fn rust_shows_warnings_and_what_was_printed_on_green() {
    let scratch = in_rust("own-rust-tidy");
    scratch.write(
        "src/lib.rs",
        "pub fn is_leap(y: u32) -> bool { let spare = 1; println!(\"got {y}\"); false }",
    );
    scratch.kata("status").says("green").says("Warning:").says("`spare`").says("got 2023");
}

#[test_case("parameter", "pub fn is_leap(_: u32, _: u32) -> bool { false }")]
#[cfg_attr(feature = "slow-tests", test_case("answer", "pub fn is_leap(_: u32) -> u32 { 0 }"))]
#[cfg_attr(feature = "slow-tests", test_case("private", "fn is_leap(_: u32) -> bool { false }"))]
fn a_wrong_signature_gets_a_message_with_the_right_one(name: &str, code: &str) {
    let scratch = in_rust(&format!("own-signature-{name}"));
    scratch.write("src/lib.rs", code);
    scratch.kata("status").says("fn is_leap(year: u32) -> bool").omits("error[").omits("kata.rs");
}

#[cfg(feature = "slow-tests")]
mod slow {
    use super::*;

    #[test]
    fn pytest_counts_each_parameter_and_names_the_one_that_fails() {
        let scratch = python::with_pytest("own-pytest", "leap");
        scratch.write_python("return False");
        let test =
            "import pytest\n@pytest.mark.parametrize('n', [1, 2])\ndef test_a(n): assert n == 1";
        scratch.write("test_a.py", test);
        scratch.status().has(json!({ "own_tests_run": 2, "failed_test": "test_a.py::test_a[2]" }));
    }

    #[test]
    fn node_counts_the_tests_that_ran_and_names_the_one_that_fails() {
        let scratch = Scratch::practice("own-node", "leap --language javascript");
        scratch.write("practice.js", "export const is_leap = (year) => false;\n");
        scratch.write("node_modules/a/test.js", "throw 1");
        let imports = "import { describe, it } from 'node:test';";
        scratch
            .write("a.test.js", format!("{imports} describe('a', () => it.skip('b', () => {{}}))"));
        assert_eq!(lights(&scratch), "green, own none");
        scratch
            .append("a.test.js", "; describe('c', () => { it('d', () => {}); it('e', () => x) })");
        scratch.status().has(json!({ "own_tests_run": 2, "failed_test": "c > e" }));
    }
}
