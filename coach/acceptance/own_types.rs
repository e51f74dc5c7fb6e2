//! A named test may rely on a type of the learner's, such as their own class of error. That neither
//! earns it anything nor makes it wrong.

#![cfg(unix)]

use serde_json::{Value, json};
use test_case::test_case;

use crate::named_tests::{grade, in_python, let_through_by_rows, python_tests};
use crate::python::with_unittest;
use crate::scratch::Scratch;

const NEGATIVES: &str = "negatives not allowed: -2,-4";

/// How many mistakes get through, if the file at `path` has just this one right test.
#[track_caller]
fn let_through(scratch: &Scratch, path: &str, test: &str) -> Value {
    scratch.write(path, test);
    grade(scratch).has(json!({ "tests": 1, "wrong_tests": [] })).json()["let_through"].clone()
}

#[track_caller]
fn let_through_in_python(scratch: &Scratch, body: &str) -> Value {
    let imports = "from practice import *\nfrom unittest import TestCase";
    let_through(scratch, "test_practice.py", &format!("{imports}\ndef test_a():\n {body}"))
}

fn let_through_by_row_of_negatives(scratch: &Scratch) -> Value {
    let row = format!("\"1,-2,3,-4\",\"error: {NEGATIVES}\"");
    let_through_by_rows(scratch, "string-calculator", &row)
}

#[test_case(8; "the code is right")]
#[test_case(9; "the code is still wrong")]
fn a_field_of_a_named_tuple_is_worth_what_its_index_is(quality: u8) {
    let scratch = with_unittest(&format!("types-tuple-{quality}"), "gilded-rose --own-rows");
    let item = "import collections\nItem = collections.namedtuple('Item', 'sell_in quality')";
    scratch
        .write("practice.py", format!("{item}\ndef update(n, s, q): return Item(-1, {quality})"));
    let with =
        |body: &str| let_through_in_python(&scratch, &body.replace("IT", "update('a', 0, 10)"));
    assert_eq!(with("assert IT.quality == 8"), with("assert IT[1] == 8"));
    assert_eq!(with("print(IT.quality)"), with("pass"));
}

#[test]
fn a_test_of_a_named_tuple_that_the_code_does_not_return_yet_is_not_called_wrong() {
    let scratch = with_unittest("types-tuple-stub", "gilded-rose --own-rows");
    let test = "import practice\ndef test_a(): assert practice.update('a', 0, 10).quality == 8";
    scratch.write("test_practice.py", test);
    grade(&scratch).has(json!({ "wrong_tests": [] }));
    scratch.kata("hint").says("on lesson");
}

#[test]
fn a_member_of_an_enum_is_replaced_by_another() {
    let scratch = with_unittest("types-enum", "tennis --own-rows");
    let call = "import enum\nCall = enum.Enum('Call', { 'DEUCE': 'Deuce', 'FORTY': 'Forty-All' })";
    scratch.write("practice.py", format!("{call}\ndef score(one, other): return Call.FORTY"));
    let of_row = let_through_by_rows(&scratch, "tennis", "3,3,Deuce");
    assert_eq!(let_through_in_python(&scratch, "assert score(3, 3) is Call.DEUCE"), of_row);
    let with_no_test = let_through_in_python(&scratch, "pass");
    assert_eq!(
        let_through_in_python(&scratch, "print(score(3, 3).name, score(4, 3).name)"),
        with_no_test
    );
}

#[test_case("plain", "pass", "raise Negative('MESSAGE')")]
#[test_case("worded", "def __str__(self): return 'MESSAGE'", "raise Negative()")]
#[test_case("not-raised", "pass", "return 0")]
fn the_class_of_an_error_earns_nothing_for_its_message(name: &str, class: &str, body: &str) {
    let scratch = with_unittest(&format!("types-error-{name}"), "string-calculator --own-rows");
    let code = format!("class Negative(ValueError):\n {class}\ndef add(numbers): {body}");
    scratch.write("practice.py", code.replace("MESSAGE", NEGATIVES));
    let with = |raises: &str| {
        let_through_in_python(&scratch, &format!("with TestCase().{raises}: add('1,-2,3,-4')"))
    };
    assert_eq!(with("assertRaises(Negative)"), with("assertRaises(ValueError)"));
    let with_message = with(&format!("assertRaisesRegex(Negative, '^{NEGATIVES}$')"));
    assert_eq!(with_message, let_through_by_row_of_negatives(&scratch));
    let of_type =
        "try: add('1,-2,3,-4'); assert False\n except ValueError as e: assert type(e) is Negative";
    assert_eq!(let_through_in_python(&scratch, of_type), with("assertRaises(ValueError)"));
}

#[test]
fn an_attribute_that_has_the_errors_message_is_worth_what_the_message_is() {
    let scratch = with_unittest("types-attribute", "string-calculator --own-rows");
    let class = "class Negative(ValueError):\n def __init__(self, text): self.message = text";
    scratch.write("practice.py", format!("{class}\ndef add(numbers): raise Negative('wrong')"));
    let test = format!(
        "try: add('1,-2,3,-4'); assert False\n except Negative as e: assert e.message == '{NEGATIVES}'"
    );
    assert_eq!(let_through_in_python(&scratch, &test), let_through_by_row_of_negatives(&scratch));
}

#[test]
fn a_test_may_clear_the_functions_cache() {
    let scratch = in_python("types-cache");
    let code = "import calendar, functools\nis_leap = functools.cache(calendar.isleap)";
    scratch.write("practice.py", code);
    let of_row = let_through_by_rows(&scratch, "leap", "2000,true");
    assert_eq!(
        let_through_in_python(&scratch, "is_leap.cache_clear(); assert is_leap(2000)"),
        of_row
    );
}

#[test]
fn a_decorator_does_not_hide_the_arguments() {
    let scratch = in_python("types-decorator");
    scratch
        .write("practice.py", "import calendar\ndef is_leap(*all): return calendar.isleap(*all)");
    let of_row = let_through_by_rows(&scratch, "leap", "2000,true");
    assert_eq!(let_through_in_python(&scratch, "assert is_leap(2000)"), of_row);
}

#[test]
fn a_call_with_an_argument_of_the_learners_own_is_outside_the_rules() {
    let scratch = in_python("types-argument");
    scratch.write("practice.py", "def is_leap(year, julian=False): return julian");
    let test = "def test_a(): assert is_leap(1900, julian=True)";
    scratch.write("test_practice.py", python_tests(&[]) + test);
    grade(&scratch).has(json!({ "wrong_tests": [] }));
    scratch.kata("status").says("outside the rules").says("2 arguments");
}

#[test]
fn tests_that_get_the_function_from_another_module_are_told_why_they_do_not_count() {
    let scratch = in_python("types-other-module");
    scratch.write("rules.py", "from calendar import isleap as is_leap");
    scratch.write("practice.py", "from rules import is_leap");
    scratch.write("test_practice.py", "import rules\ndef test_a(): assert rules.is_leap(2000)");
    for command in ["grade --tests", "status"] {
        scratch.kata(command).says("`is_leap` of practice.py");
    }
}

#[cfg(feature = "slow-tests")]
mod slow {
    use super::*;

    const IMPORTS: &str = "import test from 'node:test'; import assert from 'node:assert';\n\
                           import * as practice from './practice.js';\n";

    fn in_javascript(name: &str, kata: &str, code: &str) -> Scratch {
        let scratch = Scratch::practice(name, &format!("{kata} --own-rows --language javascript"));
        scratch.write("practice.js", code);
        scratch
    }

    fn javascript_test(body: &str) -> String {
        format!("{IMPORTS}test('a', () => {{ {body} }});")
    }

    fn throws(expected: &str) -> String {
        javascript_test(&format!("assert.throws(() => practice.add('1,-2,3,-4'), {expected})"))
    }

    #[test]
    fn in_javascript_the_class_of_an_error_earns_nothing_for_its_message() {
        let code = format!("export function add(text) {{ throw new RangeError('{NEGATIVES}') }}");
        let scratch = in_javascript("types-node-error", "string-calculator", &code);
        let with = |expected: &str| let_through(&scratch, "a.test.js", &throws(expected));
        assert_eq!(with("RangeError"), with("Error"));
        let with_message = with(&format!("{{ name: 'RangeError', message: '{NEGATIVES}' }}"));
        assert_eq!(with_message, let_through_by_row_of_negatives(&scratch));
    }

    #[test]
    fn in_javascript_a_test_of_an_error_that_is_not_thrown_yet_is_not_called_wrong() {
        let code = "export const add = () => 0;";
        let scratch = in_javascript("types-node-red", "string-calculator", code);
        for expected in ["RangeError", "{ name: 'RangeError' }"] {
            scratch.write("a.test.js", throws(expected));
            grade(&scratch).has(json!({ "wrong_tests": [] }));
        }
    }

    #[test]
    fn in_javascript_the_extra_arguments_of_map_are_not_the_learners_own() {
        let code = "export const is_leap = (year, julian) => julian === true;";
        let scratch = in_javascript("types-node-argument", "leap", code);
        let body = "assert(practice.is_leap(1900, true)); assert([2000].map(practice.is_leap)[0])";
        let of_row = let_through_by_rows(&scratch, "leap", "2000,true");
        assert_eq!(let_through(&scratch, "a.test.js", &javascript_test(body)), of_row);
    }

    #[test]
    fn in_rust_an_error_that_the_coach_cannot_make_earns_nothing_and_the_test_is_named() {
        let scratch = Scratch::practice("types-rust-error", "string-calculator --own-rows");
        let code = |error: &str, value: &str| {
            format!(
                r#"#[derive(Debug)] pub struct Negative;
                impl std::fmt::Display for Negative {{
                    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {{
                        f.write_str("{NEGATIVES}")
                    }}
                }}
                pub fn add(_: &str) -> Result<u32, {error}> {{ Err({value}) }}
                #[test] fn refuses() {{ assert!(add("1,-2,3,-4").is_err()) }}"#
            )
        };
        let with_string =
            let_through(&scratch, "src/lib.rs", &code("String", "Negative.to_string()"));
        assert_eq!(let_through(&scratch, "src/lib.rs", &code("Negative", "Negative")), with_string);
        scratch.kata("grade --tests").says("`refuses`").says("your own type");
    }
}
