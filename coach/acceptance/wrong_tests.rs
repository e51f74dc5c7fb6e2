//! A named test that contradicts the rules is named with the right input, and no other test is.

#![cfg(unix)]

use serde_json::json;
use test_case::test_case;

use crate::named_tests::{grade, in_python, python_tests};
use crate::scratch::Scratch;

/// A leap folder whose code takes every fourth year for a leap year.
fn with_julian_code(name: &str, tests: &str) -> Scratch {
    let scratch = in_python(name);
    scratch.write_python("return year % 4 == 0");
    scratch.write("test_practice.py", python_tests(&[]) + tests);
    scratch
}

#[track_caller]
fn assert_only_wrong_test(scratch: &Scratch, name: &str, input: &str) {
    let wrong = json!([{ "name": name, "input": input, "answer": "false" }]);
    grade(scratch).exits(1).has(json!({ "wrong_tests": wrong, "failing_tests": [] }));
}

#[test]
fn a_wrong_test_is_named_though_another_test_has_made_its_call() {
    let tests =
        "known = []\ndef test_a(): known.append(is_leap(1900))\ndef test_b(): assert known[0]";
    let scratch = with_julian_code("wrong-shared", tests);
    assert_only_wrong_test(&scratch, "test_practice.test_b", "1900");
}

#[test]
fn a_wrong_test_is_not_named_with_an_input_on_which_only_the_code_is_wrong() {
    let tests = "def test_a():\n assert not is_leap(1900)\n assert is_leap(2023)";
    let scratch = with_julian_code("wrong-later", tests);
    assert_only_wrong_test(&scratch, "test_practice.test_a", "2023");
}

#[test]
fn a_wrong_test_that_passes_is_explained_by_the_code_and_review_remembers_it() {
    let scratch = with_julian_code("wrong-explained", "def test_a(): assert is_leap(1900)");
    scratch.kata("status").says("your code is wrong too: it answers `true`").says("Both seem");
    scratch.edit("test_practice.py", "1900", "2020");
    grade(&scratch).has(json!({ "wrong_tests": [] }));
    scratch.kata("review .").says("1 wrong test on the way");
}

#[test]
fn a_test_that_passes_is_wrong_even_if_the_right_answer_makes_it_raise_a_type_error() {
    let scratch = with_julian_code("wrong-raises", "def test_a(): len(is_leap(1900) and 'leap')");
    assert_only_wrong_test(&scratch, "test_practice.test_a", "1900");
}

#[test]
fn a_wrong_test_of_many_inputs_is_shown_with_each_of_them() {
    let scratch = in_python("wrong-many");
    let test = "def test_a(): assert len([y for y in range(1896, 1910) if is_leap(y)]) == 4";
    scratch.write("test_practice.py", python_tests(&[]) + test);
    scratch.kata("grade --tests").says("one of these").says("for 1900 the answer is `false`");
}

#[test_case("name", "assert is_leap(2000) == true")]
#[test_case("method", "is_leap(2000).is_true()")]
#[test_case("no-call", "assert False")]
fn a_test_with_a_slip_of_its_own_fails_but_does_not_contradict_the_rules(name: &str, body: &str) {
    let tests = format!("def test_a(): {body}\ndef test_b(): assert not is_leap(1900)");
    let scratch = with_julian_code(&format!("wrong-slip-{name}"), &tests);
    grade(&scratch).has(json!({ "wrong_tests": [], "failing_tests": ["test_practice.test_a"] }));
    scratch.kata("grade --tests").omits("copy");
}

#[test]
fn a_hint_is_on_the_failing_test_that_it_shows() {
    let scratch = in_python("wrong-hint");
    scratch.write_python("return None");
    scratch.write("test_practice.py", python_tests(&[(2023, false), (2000, true)]));
    scratch.edit("test_practice.py", "not is_leap(2023)", "is_leap(2023) is False");
    scratch.kata("hint").says("test_2023").says("on lesson 1").omits("2000");
}

#[cfg(feature = "slow-tests")]
#[test_case(
    "body",
    "describe('c', () => { const leap = is_leap(1900); it('a', () => assert(leap)) });
    describe('d', () => { before(() => is_leap(1996)); it('b', () => {}) });",
    "c > a"
)]
#[test_case(
    "same-name",
    "describe('b', () => it('a', () => assert(is_leap(2020))));
    describe('c', () => it('a', () => assert(is_leap(2020) && is_leap(1900))));",
    "c > a"
)]
#[test_case("subtest", "it('c', (t) => t.test('a', () => assert(is_leap(1900))));", "c > a")]
fn node_names_a_wrong_test_and_its_input(case: &str, tests: &str, name: &str) {
    let scratch =
        Scratch::practice(&format!("wrong-node-{case}"), "leap --own-rows --language javascript");
    scratch.write("practice.js", "export const is_leap = (year) => year % 4 == 0;");
    let imports = "import { before, describe, it } from 'node:test';
        import assert from 'node:assert'; import { is_leap } from './practice.js';";
    scratch.write("a.test.js", format!("{imports}\n{tests}"));
    assert_only_wrong_test(&scratch, name, "1900");
}
