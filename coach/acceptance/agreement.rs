//! The light is green exactly when the pair's own test command passes.
//!
//! In each folder, the table's one row passes. The files that a test adds contain the placeholder
//! `NUMBER`: replaced by 1 it makes the test command pass, and by 2 it makes it fail. Both times,
//! the light is compared with the command's exit status.

#![cfg(unix)]

use std::fs;

use test_case::test_case;

use crate::python::with_unittest;
use crate::scratch::Scratch;
use crate::support::run;

/// Paths, each with a text to append to that file.
type Files<'a> = &'a [(&'a str, &'a str)];

#[track_caller]
fn assert_light_agrees(scratch: &Scratch, runner: &str, files: Files) {
    let read = |path: &str| fs::read_to_string(scratch.root.join(path)).unwrap_or_default();
    let before = Vec::from_iter(files.iter().map(|(path, _)| read(path)));
    for (number, is_right) in [("2", false), ("1", true)] {
        for ((path, text), before) in files.iter().zip(&before) {
            scratch.write(path, format!("{before}{}\n", text.replace("NUMBER", number)));
        }
        let status = scratch.status();
        let mut shell = scratch.command("sh");
        let by_hand = run(shell.args(["-c", runner]).env("PYTHONDONTWRITEBYTECODE", "1"));
        assert_eq!(by_hand.code == Some(0), is_right, "{}", by_hand.output());
        assert_eq!(status.json()["light"] == "green", is_right, "{}", status.output());
    }
}

/// A name for the running test's folder.
fn name_of_this_test() -> String {
    std::thread::current().name().unwrap().replace("::", "-")
}

fn in_rust() -> Scratch {
    let scratch = Scratch::practice(&name_of_this_test(), "leap");
    scratch.edit("src/lib.rs", "todo!()", "false");
    scratch
}

const MORE_ROWS: &str = r#"#[csv_test("more.csv")] fn more_rows(n: u8) { assert_eq!(n, 1) }"#;

#[test_case(&[("tests/leap.rs", MORE_ROWS), ("more.csv", "n\nNUMBER")]; "a second table")]
#[test_case(
    &[("src/main.rs", "fn main() { let _: [u8; 1] = [0; NUMBER]; }")];
    "a binary that may not compile"
)]
#[test_case(
    &[(".gitignore", "*"), ("tests/mine.rs", "#[test] fn a() { assert_eq!(1, NUMBER) }")];
    "a test that git ignores"
)]
fn with_cargo_test(files: Files) {
    assert_light_agrees(&in_rust(), "cargo test", files);
}

#[test]
fn with_cargo_test_on_an_assertion_in_the_rows_function() {
    let scratch = in_rust();
    scratch.edit(
        "tests/leap.rs",
        "    let your_answer",
        "    assert_eq!(ONE, 1);\n    let your_answer",
    );
    assert_light_agrees(&scratch, "cargo test", &[("tests/leap.rs", "const ONE: u8 = NUMBER;")]);
}

#[test]
fn with_cargo_test_and_check_on_a_patched_dependency() {
    let scratch = in_rust();
    let crates = "[dependencies]\nitoa = '1'\n[patch.crates-io]\nitoa.path = '.patched'\n";
    scratch.append("Cargo.toml", crates);
    scratch.write(".patched/Cargo.toml", "[package]\nname = 'itoa'\nversion = '1.99.0'");
    let code = "pub fn is_leap(y: u32) -> bool { y % 4 == 0 && (y % 100 != 0 || y % 400 == 0) || \
                itoa::N == 2 }";
    scratch.write("src/lib.rs", code);
    assert_light_agrees(
        &scratch,
        "cargo test",
        &[(".patched/src/lib.rs", "pub const N: u8 = NUMBER;")],
    );
    scratch.kata("check").exits(0);
    scratch.write(".patched/src/lib.rs", "pub const N: u8 = 2;");
    scratch.kata("check").exits(1).says("Wrong on 1");
}

const CASE: &str = "import unittest\nclass A(unittest.TestCase):\n def test_a(self):\n  ";

#[test_case("test_practice.py", "self.assertEqual(1, NUMBER)"; "a test case")]
#[test_case("tests.py", "with self.subTest(): assert 1 == NUMBER"; "a subtest")]
#[test_case("test_exit.py", "import os; os._exit(NUMBER - 1)"; "an exit")]
fn with_unittest_on(path: &str, body: &str) {
    let scratch = with_unittest(&name_of_this_test(), "leap");
    scratch.write_python("return False");
    let files = [(path, &*format!("{CASE}{body}")), (".gitignore", "*")];
    assert_light_agrees(&scratch, ".venv/bin/python -m unittest", &files);
}

#[cfg(feature = "slow-tests")]
mod slow {
    use test_case::test_case;

    use super::*;
    use crate::python::with_pytest;

    #[test_case(
        "src/lib.rs",
        "/// ```\n/// assert_eq!(1, NUMBER);\n/// ```\npub fn frame() {}";
        "a doctest"
    )]
    #[test_case(
        "tests/leap.rs",
        "#[test] fn frame() { assert_eq!(1, NUMBER) }";
        "a test beside the rows"
    )]
    #[test_case(
        "src/main.rs",
        "fn main() {} #[test] fn frame() { assert_eq!(1, NUMBER) }";
        "a test in a binary"
    )]
    #[test_case(
        "tests/grid.rs",
        "mod rows { #[test] fn line_1() { assert_eq!(1, NUMBER) } }";
        "a test that is named like a row"
    )]
    #[test_case(
        "tests/mine.rs",
        "#[test] fn frame() { std::process::exit(NUMBER - 1) }";
        "an exit"
    )]
    fn with_cargo_test_on(path: &str, text: &str) {
        assert_light_agrees(&in_rust(), "cargo test", &[(path, text)]);
    }

    const TEST: &str = "import practice\ndef test_a(): assert 1 == NUMBER";
    const FIXTURE: &str = "import pytest\n@pytest.fixture\ndef one(): return 1";

    #[test_case(
        &[
            ("tests/conftest.py", FIXTURE),
            ("tests/unit/conftest.py", ""),
            ("tests/unit/test_a.py", "def test_a(one): assert one == NUMBER"),
        ];
        "two conftests"
    )]
    #[test_case(&[("pytest.ini", "[pytest]\naddopts = -n 2"), ("test_a.py", TEST)]; "two workers")]
    #[test_case(
        &[
            ("pytest.ini", "[pytest]\ntestpaths = new"),
            ("new/test_a.py", TEST),
            ("old/test_b.py", "assert False"),
        ];
        "testpaths"
    )]
    #[test_case(
        &[
            ("helpers.py", "def test_divisible(year, by): return year % by == 0"),
            ("a_test.py", TEST),
        ];
        "a helper that is named like a test"
    )]
    #[test_case(&[(".gitignore", "test_a.py"), ("test_a.py", TEST)]; "a test that git ignores")]
    #[test_case(
        &[
            ("pytest.ini", "[pytest]\naddopts = --doctest-modules"),
            ("practice.py", "def one():\n '''\n >>> 1\n NUMBER\n '''"),
        ];
        "a doctest"
    )]
    #[test_case(
        &[("test_a.py", "assert 1 == NUMBER\ndef test_a(): pass")];
        "a file that does not load"
    )]
    fn with_pytest_on(files: Files) {
        let scratch = with_pytest(&name_of_this_test(), "leap");
        scratch.write_python("return False");
        assert_light_agrees(&scratch, ".venv/bin/python -m pytest", files);
    }

    const IMPORTS: &str = "import assert from 'node:assert/strict';\n\
                           import { before, describe, it, test } from 'node:test';\n";

    #[test_case("practice.test.js", "test('a', () => HOLDS)"; "a test")]
    #[test_case(
        "a.test.mjs",
        "describe('a', () => describe('b', () => it('c', () => HOLDS)))";
        "a test in describe"
    )]
    #[test_case("test/a.js", "test('a', (t) => t.test('b', async () => HOLDS))"; "a subtest")]
    #[test_case(
        "a.test.js",
        "describe('a', () => { before(() => HOLDS); it('b', () => {}) })";
        "a hook"
    )]
    #[test_case(
        "a.test.js",
        "test('a', () => { setTimeout(() => HOLDS) })";
        "an assertion after its test"
    )]
    #[test_case("test/a.js", "HOLDS"; "a file that may crash")]
    fn with_node_on(path: &str, text: &str) {
        let scratch = Scratch::practice(&name_of_this_test(), "leap --language javascript");
        scratch.write("practice.js", "export const is_leap = (year) => false;\n");
        scratch.write("later.test.js", format!("{IMPORTS}test.todo('later', () => assert.fail())"));
        let text = IMPORTS.to_owned() + &text.replace("HOLDS", "assert.equal(1, NUMBER)");
        assert_light_agrees(&scratch, "node --test", &[(path, &text)]);
    }
}
