//! A pair's own tests are the second part of the light.

#![cfg(unix)]

use test_case::test_case;

use crate::leap::{FULL_TABLE, RIGHT, TABLE, awk, journaled_lights, kata, lights};
use crate::scratch::Scratch;
use crate::support::run;
use crate::watching::{Watching, save};

const CASE: &str = "import unittest\nclass Frames(unittest.TestCase):\n";

/// Each file has a test called `…frame` that holds `1 == NUMBER`.
#[cfg(feature = "slow-tests")]
const PYTHON_LAYOUTS: [(&str, &str); 8] = [
    ("test_practice.py", "import practice\ndef test_frame(): assert 1 == NUMBER"),
    ("frames_test.py", "CASE def test_frame(self): self.assertEqual(1, NUMBER)"),
    ("tests.py", "CASE def test_frame(self):\n  with self.subTest(): assert 1 == NUMBER"),
    ("test/test_frames.py", "import practice\ndef test_frame(): assert 1 == NUMBER"),
    ("tests/unit/frames.py", "import practice\ndef test_frame(): assert 1 == NUMBER"),
    ("tests/frame.py", "assert 1 == NUMBER"),
    ("examples.py", "CASE def test_frame(self): assert 1 == NUMBER"),
    ("practice.py", "def is_leap(year): return False\ndef test_frame(): assert 1 == NUMBER"),
];

/// Its row is green. Its Python has no pytest, whatever the machine's has.
fn with_unittest(name: &str) -> Scratch {
    let scratch = Scratch::python(&name.replace('/', "-"), "leap");
    run(scratch.command("python3").args(["-m", "venv", "--without-pip", ".venv"])).exits(0);
    scratch.write("practice.py", "def is_leap(year): return False\n");
    scratch
}

/// A test that fails makes the light red and is named. Once it passes, the light is green.
#[track_caller]
fn counts(scratch: &Scratch, path: &str, text: &str) {
    let text = text.replace("CASE", CASE);
    scratch.write(path, text.replace("NUMBER", "2"));
    scratch.kata("status").exits(0).says("red: the code passes 1 row; a test of yours fails");
    let failed = journaled_lights(scratch).pop().unwrap()["failed_test"].to_string();
    assert!(failed.contains("frame"), "{path}: {failed}");
    scratch.write(path, text.replace("NUMBER", "1"));
    assert_eq!(scratch.json("status")["light"], "green", "{path}");
}

#[cfg(feature = "slow-tests")]
#[track_caller]
fn runs_the_tests_of_each_usual_layout(scratch: &Scratch) {
    for (path, text) in PYTHON_LAYOUTS {
        counts(scratch, path, text);
    }
    assert_eq!(lights(scratch), "green, own green");
}

#[cfg(feature = "slow-tests")]
#[test]
fn unittest_runs_the_tests_of_each_usual_layout() {
    runs_the_tests_of_each_usual_layout(&with_unittest("own-layouts"));
}

#[test]
fn a_failing_python_test_is_red_and_is_named() {
    let test = "import practice\ndef test_frame(): assert 1 == NUMBER";
    counts(&with_unittest("own-python"), "test_practice.py", test);
}

#[test]
fn a_package_of_tests_can_import_its_own_modules() {
    let scratch = with_unittest("own-package");
    scratch.write("tests/__init__.py", "");
    scratch.write("tests/numbers.py", "ONE = 1");
    let test = "from .numbers import ONE\ndef test_frame(): assert ONE == NUMBER";
    counts(&scratch, "tests/test_frames.py", test);
}

#[track_caller]
fn never_passes_over_a_test(scratch: &Scratch) {
    for (text, why) in [
        ("def test_a(): assert False\ndef test_a(): assert True", "has the same name"),
        ("class Frames:\n def test_a(self): assert False", "is never run"),
        ("def test_b():\n assert True\n def test_a(): assert False", "is never run"),
        (&format!("{CASE} async def test_a(self): assert False"), "IsolatedAsyncioTestCase"),
    ] {
        scratch.write("test_practice.py", text);
        scratch.kata("status").says("test_a` fails").says(why);
    }
}

#[test]
fn a_test_that_unittest_passes_over_is_red() {
    never_passes_over_a_test(&with_unittest("own-passed-over"));
}

#[track_caller]
fn takes_no_helper_and_no_skipped_test_for_a_test(scratch: &Scratch) {
    let code = "def test_year(year): return False\ndef is_leap(year): return test_year(year)";
    scratch.write("practice.py", code);
    let skipped = " @unittest.skip('later')\n def test_a(self): assert False";
    scratch.write("test_practice.py", format!("{CASE}{skipped}"));
    assert_eq!(lights(scratch), "green, own none");
}

#[test]
fn a_helper_and_a_skipped_test_are_no_tests() {
    takes_no_helper_and_no_skipped_test_for_a_test(&with_unittest("own-helper"));
}

#[test]
fn a_test_that_needs_a_missing_pytest_gives_no_light() {
    let scratch = with_unittest("own-no-pytest");
    for text in [
        "import pytest",
        "def test_a(capsys): assert False",
        "class TestA:\n def test_a(self): assert False",
        "def setup_function(): pass\ndef test_a(): pass",
    ] {
        scratch.write("test_practice.py", text);
        scratch.kata("status").exits(2).says("need pytest");
    }
}

#[test]
fn a_test_file_that_does_not_load_or_end_well_is_red() {
    let scratch = with_unittest("own-broken");
    for text in ["def test_a(:", "from practice import frame", "import os\nos._exit(0)"] {
        scratch.write("test_practice.py", text);
        assert_eq!(lights(&scratch), "red, own red", "{text}");
    }
}

#[test]
fn the_inner_loop_goes_round_under_a_red_row() {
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

/// Its row is green.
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
fn rust_shows_warnings_and_what_was_printed_on_green() {
    let scratch = in_rust("own-rust-tidy");
    scratch.write(
        "src/lib.rs",
        "pub fn is_leap(y: u32) -> bool { let spare = 1; println!(\"got {y}\"); false }",
    );
    scratch.kata("status").says("green").says("To tidy").says("`spare`").says("got 2023");
}

#[test_case("parameter", "pub fn is_leap(_: u32, _: u32) -> bool { false }")]
#[cfg_attr(feature = "slow-tests", test_case("answer", "pub fn is_leap(_: u32) -> u32 { 0 }"))]
#[cfg_attr(feature = "slow-tests", test_case("private", "fn is_leap(_: u32) -> bool { false }"))]
fn another_signature_gets_the_one_that_the_table_needs(name: &str, code: &str) {
    let scratch = in_rust(&format!("own-signature-{name}"));
    scratch.write("src/lib.rs", code);
    scratch.kata("status").says("fn is_leap(year: u32) -> bool").omits("error[").omits("kata.rs");
}

#[cfg(feature = "slow-tests")]
mod with_other_tools {
    use std::os::unix::fs::symlink;
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::sync::LazyLock;

    use test_case::test_case;

    use super::*;

    #[test_case("src/lib.rs", "/// ```\n/// assert_eq!(1, NUMBER);\n/// ```\npub fn frame() {}"; "a doctest")]
    #[test_case("tests/mine.rs", "#[test] fn frame() { assert_eq!(1, NUMBER) }"; "a file in tests")]
    #[test_case("tests/leap.rs", "#[test] fn frame() { assert_eq!(1, NUMBER) }"; "a test beside the rows")]
    #[test_case("src/main.rs", "fn main() {} #[test] fn frame() { assert_eq!(1, NUMBER) }"; "a test in a binary")]
    #[test_case("tests/grid.rs", "mod rows { #[test] fn line_of_a_frame() { assert_eq!(1, NUMBER) } }"; "a test that is named like a row")]
    fn rust_agrees_with_cargo_test_on(path: &str, text: &str) {
        let scratch = in_rust(&format!("own-rust-{path}"));
        let before = std::fs::read_to_string(scratch.root.join(path)).unwrap_or_default();
        counts(&scratch, path, &(before + text));
        scratch.cargo("test").exits(0);
    }

    /// A virtual environment that has pytest. It is made once, and kept between runs.
    static WITH_PYTEST: LazyLock<PathBuf> = LazyLock::new(|| {
        let venv = Path::new(env!("CARGO_TARGET_TMPDIR")).join("venv-with-pytest");
        if !venv.join("bin/pytest").exists() {
            run(Command::new("python3").args(["-m", "venv"]).arg(&venv)).exits(0);
            run(Command::new(venv.join("bin/pip")).args(["install", "pytest"])).exits(0);
        }
        venv
    });

    fn with_pytest(name: &str) -> Scratch {
        let scratch = Scratch::python(name, "leap");
        symlink(&*WITH_PYTEST, scratch.root.join(".venv")).unwrap();
        scratch.write("practice.py", "def is_leap(year): return False\n");
        scratch
    }

    #[test]
    fn pytest_runs_the_tests_of_each_usual_layout() {
        runs_the_tests_of_each_usual_layout(&with_pytest("own-pytest-layouts"));
    }

    #[test]
    fn pytest_has_its_fixtures_its_parameters_and_its_settings() {
        let scratch = with_pytest("own-pytest");
        scratch.write("pytest.ini", "[pytest]\naddopts = --failed-first");
        scratch.write("tests/conftest.py", "import pytest\n@pytest.fixture\ndef one(): return 1");
        let test = "import pytest\nclass TestFrames:\n @pytest.mark.parametrize('n', [1, NUMBER])\n \
                    def test_frame(self, one, n): assert one == n";
        counts(&scratch, "tests/test_frames.py", test);
    }

    #[test]
    fn a_test_that_pytest_passes_over_is_red() {
        never_passes_over_a_test(&with_pytest("own-pytest-passed-over"));
    }

    #[test]
    fn a_helper_and_a_skipped_test_are_no_tests_for_pytest() {
        takes_no_helper_and_no_skipped_test_for_a_test(&with_pytest("own-pytest-helper"));
    }

    const IMPORTS: &str = "import assert from 'node:assert/strict';\n\
                           import { before, describe, it, test } from 'node:test';\n";

    fn with_node(name: &str) -> Scratch {
        let scratch = Scratch::practice(name, "leap --language javascript");
        scratch.write("practice.js", "export const is_leap = (year) => false;\n");
        scratch
    }

    #[test_case("practice.test.js", "test('frame', () => HOLDS)"; "a test")]
    #[test_case("a.spec.js", "describe('a', () => describe('b', () => it('frame', () => HOLDS)))"; "a test in describe")]
    #[test_case("test/a.js", "test('a', (t) => t.test('frame', async () => HOLDS))"; "a subtest")]
    #[test_case("examples.mjs", "describe('frame', () => { before(() => HOLDS); it('a', () => {}) })"; "a hook")]
    #[test_case("frame.test.js", "test('a', () => { setTimeout(() => HOLDS) })"; "an assertion after its test")]
    fn node_runs(path: &str, text: &str) {
        let scratch = with_node(&format!("own-node-{}", path.replace('/', "-")));
        counts(
            &scratch,
            path,
            &(IMPORTS.to_owned() + &text.replace("HOLDS", "assert.equal(1, NUMBER)")),
        );
        assert_eq!(lights(&scratch), "green, own green");
    }

    #[test]
    fn node_runs_a_script_of_plain_assertions() {
        let scratch = with_node("own-node-script");
        for path in ["tests/frame.js", "test_frame.js", "__tests__/frame.js"] {
            counts(&scratch, path, "import assert from 'assert'; assert.equal(1, NUMBER)");
        }
    }

    #[test]
    fn a_skipped_test_and_a_packages_test_are_no_tests_for_node() {
        let scratch = with_node("own-node-none");
        scratch
            .write("a.test.js", format!("{IMPORTS}describe('a', () => it.skip('b', () => {{}}))"));
        scratch.write("node_modules/a/test.js", "throw 1");
        assert_eq!(lights(&scratch), "green, own none");
    }
}
