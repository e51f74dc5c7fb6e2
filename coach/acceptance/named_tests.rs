//! Ordinary named tests are graded as rows are.

#![cfg(unix)]

use serde_json::{Value, json};
use test_case::test_case;

use crate::leap::{RIGHT, TABLE, run_by};
use crate::python::with_unittest;
use crate::scratch::{LEAP_IN_PYTHON, Scratch};
use crate::support::{Run, wait_until};

/// Rows that together catch every mistake.
const YEARS: [(u32, bool); 8] = [
    (2023, false),
    (2022, false),
    (2020, true),
    (4, true),
    (1900, false),
    (1800, false),
    (2000, true),
    (1600, true),
];

pub fn grade(scratch: &Scratch) -> Run {
    scratch.kata("grade --tests --json")
}

/// How many mistakes these rows would let through, if they were in the folder's empty table.
pub fn let_through_by_rows(scratch: &Scratch, kata: &str, rows: &str) -> Value {
    scratch.write("rows.csv", scratch.read(&format!("samples/{kata}.csv")) + rows);
    scratch.json("grade rows.csv")["let_through"].clone()
}

pub fn in_python(name: &str) -> Scratch {
    let scratch = with_unittest(name, "leap --own-rows");
    scratch.write_python(LEAP_IN_PYTHON);
    scratch
}

pub fn python_tests(years: &[(u32, bool)]) -> String {
    let mut tests = "from practice import is_leap\n".to_owned();
    for (year, leap) in years {
        let not = if *leap { "" } else { "not " };
        tests += &format!("def test_{year}(): assert {not}is_leap({year})\n");
    }
    tests
}

fn in_rust(name: &str, body: &str, tests: &str) -> Scratch {
    let scratch = Scratch::practice(name, "leap --own-rows");
    scratch.write("src/lib.rs", format!("pub fn is_leap(y: u32) -> bool {{ {body} }}\n{tests}"));
    scratch
}

#[test_case(1)]
#[test_case(5)]
#[test_case(8)]
fn a_test_gets_the_same_grade_as_the_equivalent_row(count: usize) {
    let scratch = in_python(&format!("named-worth-{count}"));
    let rows = YEARS[..count].iter().map(|(year, leap)| format!("{year},{leap}\n"));
    scratch.write("rows.csv", format!("year,leap\n{}", String::from_iter(rows)));
    let of_rows = scratch.kata("grade rows.csv --reveal row --json");
    scratch.write("test_practice.py", python_tests(&YEARS[..count]));
    let of_tests = scratch.kata("grade --tests --reveal row --json");
    assert_eq!(of_tests.code, of_rows.code);
    for key in ["passed", "mistakes", "let_through", "mistake", "row"] {
        assert_eq!(of_tests.json()[key], of_rows.json()[key], "{key}");
    }
}

#[test]
fn rows_and_tests_count_together_also_under_a_twist() {
    let scratch = in_python("named-together");
    scratch.append(TABLE, "2023,false\n2022,false\n2020,true\n4,true\n");
    scratch.write("test_practice.py", python_tests(&YEARS[4..]));
    grade(&scratch).exits(0);
    scratch.kata("twist revised-julian").exits(0);
    let wrong = json!([{ "name": "test_practice.test_1600", "input": "1600", "answer": "false" }]);
    grade(&scratch).exits(1).has(json!({ "wrong_tests": wrong }));
}

#[test]
fn a_test_without_an_assertion_catches_nothing_though_a_wrong_solution_panics() {
    let scratch = with_unittest("named-no-assertion", "bowling --own-rows");
    scratch.write_python("return 0");
    let calls = "practice.score([10] * 12); practice.score([5] * 21); practice.score([0] * 20)";
    scratch.write("test_practice.py", format!("import practice\ndef test_a(): {calls}"));
    let marks = grade(&scratch).exits(1).json();
    assert_eq!(marks["let_through"], marks["mistakes"]);
    scratch.status().has(json!({ "light": "green", "lesson": 0 }));
}

#[test]
fn a_test_without_an_assertion_catches_nothing_though_a_wrong_solution_gives_an_error() {
    let scratch = with_unittest("named-no-assertion-error", "string-calculator --own-rows");
    scratch.write_python("return 0");
    let calls = "for text in ['0', '1001,2', '//.\\n1.2', '10,20,30']: practice.add(text)";
    scratch.write("test_practice.py", format!("import practice\ndef test_a():\n {calls}"));
    let marks = grade(&scratch).has(json!({ "tests": 1 })).json();
    assert_eq!(marks["let_through"], marks["mistakes"]);
}

#[test]
fn a_test_may_read_an_ignored_file_and_is_not_blamed_for_one_outside_the_folder() {
    let scratch = in_python("named-files");
    scratch.append(".gitignore", "data/\n");
    scratch.write("data/year", "2024");
    let tests = "def test_inside(): assert is_leap(int(open('data/year').read()))\n\
                 def test_outside(): assert is_leap(2024) and open('../no-such-file')";
    scratch.write("test_practice.py", python_tests(&[]) + tests);
    grade(&scratch).has(json!({ "tests": 1, "wrong_tests": [] }));
}

#[test]
fn a_test_that_expects_the_codes_wrong_answer_is_named_and_catches_nothing() {
    let tests = "#[test] fn fourth() { assert!(is_leap(1900)); assert!(!is_leap(2023)); }";
    let scratch = in_rust("named-misreading", "y % 4 == 0", tests);
    let wrong = json!([{ "name": "fourth", "input": "1900", "answer": "false" }]);
    let marks = grade(&scratch).exits(1).has(json!({ "wrong_tests": wrong })).json();
    assert_eq!(marks["let_through"], marks["mistakes"]);
    scratch.cargo("test").exits(0).omits("warning");
    scratch.kata("status").says("`fourth`").says("1900").says("correct the test `fourth`");
}

#[test]
fn a_flaky_test_is_named_and_catches_nothing() {
    let scratch = in_python("named-varies");
    let test = "import os\ndef test_varies():\n is_leap(2000), is_leap(1900)\n \
                open('.runs', 'a').write('x')\n assert os.path.getsize('.runs') % 4";
    scratch.write("test_practice.py", python_tests(&[]) + test);
    let marks = grade(&scratch).has(json!({ "flaky_tests": ["test_practice.test_varies"] })).json();
    assert_eq!(marks["let_through"], marks["mistakes"]);
    assert!(!scratch.root.join(".runs").exists(), "the tests ran in the pair's own folder");
}

#[test]
fn a_test_that_a_failure_leaves_failing_for_good_catches_nothing() {
    let scratch = in_python("named-leftover");
    let test = "import os\ndef test_a():\n os.mkdir('out'); assert not is_leap(2023); os.rmdir('out')\n\
                def test_b(): is_leap(1900), is_leap(2000)";
    scratch.write("test_practice.py", python_tests(&[]) + test);
    let marks = grade(&scratch).has(json!({ "flaky_tests": ["test_practice.test_a"] })).json();
    assert_eq!(marks["let_through"], marks["mistakes"]);
}

#[test]
fn only_the_inputs_that_a_test_has_in_every_run_count() {
    let scratch = in_python("named-random");
    let test = "import os\ndef test_a():\n open('.runs', 'a').write('x')\n \
                assert is_leap(2020) and is_leap(400 * os.path.getsize('.runs'))";
    scratch.write("test_practice.py", python_tests(&[]) + test);
    let let_through = let_through_by_rows(&scratch, "leap", "2020,true\n");
    grade(&scratch).has(json!({ "let_through": let_through }));
    scratch.kata("status").says("test_a` has other inputs in each run");
}

#[test_case("hangs", "while is_leap(1900): pass")]
#[test_case("crashes", "is_leap(1900) and __import__('os')._exit(1)")]
fn a_wrong_solution_is_caught_by_a_test_that(name: &str, body: &str) {
    let scratch = in_python(&format!("named-{name}"));
    scratch.append(TABLE, "2023,false\n2022,false\n2020,true\n4,true\n2000,true\n1600,true\n");
    scratch.write("test_practice.py", format!("{}def test_a():\n {body}", python_tests(&[])));
    let of_rows = scratch.json("grade")["let_through"].as_u64();
    assert!(scratch.hasty_kata("grade --tests --json").json()["let_through"].as_u64() < of_rows);
}

#[test]
fn a_grade_that_is_killed_leaves_no_temporary_folder() {
    let scratch = in_python("named-killed");
    let test = "import os\ndef test_a(): os.kill(int(open(os.environ['PID_FILE']).read()), 9)";
    scratch.write("test_practice.py", test);
    scratch.write(".tmp/keep", "");
    let line =
        r#"export PID_FILE=$PWD/.pid TMPDIR=$PWD/.tmp; echo $$ >.pid; exec "$0" grade --tests"#;
    let status = scratch.command("sh").args(["-c", line]).arg(&scratch.kata).status().unwrap();
    assert_eq!(status.code(), None);
    wait_until(|| scratch.root.join(".tmp").read_dir().unwrap().count() == 1);
}

#[test]
fn an_input_outside_the_rules_is_left_to_the_pairs_code_and_is_named() {
    let scratch = with_unittest("named-outside", "bowling --own-rows");
    scratch.write_python("return sum(rolls)");
    let test = "import practice\ndef test_short(): assert practice.score([3, 4]) == 7";
    scratch.write("test_practice.py", test);
    grade(&scratch).has(json!({ "wrong_tests": [] }));
    scratch.kata("status").says("test_short").says("the game stops in frame 2");
}

#[test]
fn plain_grade_runs_no_test_and_suggests_the_tests_flag() {
    let scratch = in_python("named-plain");
    scratch.write("test_practice.py", "open('.ran', 'w')");
    scratch.kata("grade").exits(1).says("`kata grade --tests`");
    assert!(!scratch.root.join(".ran").exists());
}

#[test]
fn a_function_that_cannot_be_replaced_gets_a_message() {
    run_by("named-command", "true").kata("grade --tests").exits(2).says("--run");
    let scratch = in_rust("named-macro", RIGHT, "");
    let code = "macro_rules! m { () => { pub fn is_leap(_: u32) -> bool { false } } } m!();";
    scratch.write("src/lib.rs", format!("{code} #[test] fn a() {{ assert!(!is_leap(1)) }}"));
    scratch.kata("grade --tests").exits(2).says("`pub fn is_leap(year: u32) -> bool`");
    scratch.assert_light("green");
}

#[test]
fn a_pair_goes_from_the_first_lesson_to_done_with_the_tests_that_the_coach_shows() {
    let scratch = in_python("named-walk");
    scratch.write("test_practice.py", "import practice\n");
    let add_shown_test = |run: Run| {
        let (_, test) = run.stdout.split_once("\ndef ").expect(&run.stdout);
        scratch
            .append("test_practice.py", &format!("def {}\n", test.split("\n\n").next().unwrap()));
    };
    for lesson in 1..=4 {
        add_shown_test(scratch.kata("next").exits(0));
        scratch.status().has(json!({ "light": "green", "lesson": lesson, "rows": 0 }));
    }
    while grade(&scratch).code == Some(1) {
        add_shown_test(scratch.kata("grade --tests --reveal row"));
    }
    scratch.kata("check").exits(0);
    scratch.status().has(json!({ "done": true, "rows": 0 }));
    let pair = &scratch.json("review journal.jsonl")["pairs"][0];
    assert_eq!([&pair["lesson"], &pair["let_through"]], [4, 0]);
    scratch.kata("review journal.jsonl").says("tests were graded");
}

#[test]
fn the_test_that_the_folders_readme_shows_covers_the_first_lesson() {
    let scratch = in_python("named-readme");
    let readme = scratch.read("README.md");
    let (_, of_code) = readme.split_once("## Your code").unwrap();
    let code = Vec::from_iter(of_code.lines().filter_map(|line| line.strip_prefix("    ")));
    scratch.write("test_practice.py", code.join("\n"));
    scratch.status().has(json!({ "light": "green", "lesson": 1 }));
}

#[test]
fn two_tests_of_one_name_count_as_two() {
    let test = "#[test] fn a_year() { assert!(is_leap(2020)) }";
    let scratch = in_rust("named-twice", RIGHT, test);
    scratch.write("tests/more.rs", format!("use practice::*; {}", test.replace("2020", "2000")));
    grade(&scratch).has(json!({ "tests": 2 }));
}

#[test]
fn review_calls_nobody_done_on_the_grade_of_tests_that_have_changed_or_are_gone() {
    let scratch = in_python("named-outdated");
    scratch.append(TABLE, "2023,false\n");
    scratch.write("test_practice.py", python_tests(&YEARS));
    scratch.kata("check").exits(0);
    scratch.status().has(json!({ "done": true }));
    scratch.kata("review journal.jsonl").says("done");
    scratch.write("test_practice.py", "");
    scratch.kata("check").exits(0);
    scratch.kata("review journal.jsonl").omits("done").says("on earlier code");
    scratch.assert_light("green");
    let let_through = &scratch.json("grade")["let_through"];
    assert_eq!(&scratch.json("review journal.jsonl")["pairs"][0]["let_through"], let_through);
}

#[test]
fn a_hint_on_a_failing_test_is_about_its_input() {
    let scratch = in_python("named-hint");
    scratch.write_python("return year % 4 == 0");
    scratch.write("test_practice.py", python_tests(&[(2023, false), (2024, true), (1900, false)]));
    scratch.kata("hint").exits(0).says("on lesson 3");
    scratch.write("test_practice.py", python_tests(&[(2023, true)]));
    scratch.kata("hint").exits(0).says("test_2023").says("the answer is `false`");
}

#[cfg(feature = "slow-tests")]
mod slow {
    use test_case::test_case;

    use super::*;
    use crate::python::with_pytest;
    use crate::scratch::built_in_katas;

    #[test]
    fn unit_tests_doctests_rstest_test_case_and_proptest_are_graded() {
        let tests = "#[test] fn odd() { assert!(!is_leap(2023)) }
            /// ```
            /// assert!(!practice::is_leap(2022));
            /// ```
            pub struct Documented;";
        let scratch = in_rust("named-rust-styles", RIGHT, tests);
        let crates = "[dev-dependencies]
            proptest = { version = '1', default-features = false, features = ['std'] }
            rstest = { version = '0.29', default-features = false }
            test-case = '3'";
        scratch.edit("Cargo.toml", "[dev-dependencies]", crates);
        let more = "use practice::is_leap;
            #[rstest::rstest] #[case(2020)] #[case(4)] fn fourth(#[case] y: u32) \
            { assert!(is_leap(y)) }
            #[test_case::test_case(1900)] #[test_case::test_case(1800)]
            fn century(y: u32) { assert!(!is_leap(y)) }
            proptest::proptest! { #[test] fn of_400(n in 1..25u32) { assert!(is_leap(400 * n)) } }";
        scratch.write("tests/more.rs", more);
        grade(&scratch).exits(0).has(json!({ "tests": 7, "flaky_tests": [] }));
    }

    #[test]
    fn a_rust_function_may_be_recursive_lie_in_a_module_and_have_its_own_types() {
        let scratch = Scratch::practice("named-rust-module", "string-calculator --own-rows");
        scratch.write("src/lib.rs", "mod sum; pub use sum::add;");
        let code = r#"pub fn add(text: &str) -> Result<u32, &'static str> {
                match text.split_once(',') {
                    Some((one, rest)) => Ok(add(one)? + add(rest)?),
                    None => text.parse().or(Err("negatives not allowed: -1")),
                }
            }
            #[test] fn two() { assert_eq!(add("1,2"), Ok(3)) }
            #[test] fn negative() { assert_eq!(add("-1"), Err("negatives not allowed: -1")) }"#;
        scratch.write("src/sum.rs", code);
        let rows = "\"1,2\",3\n-1,error: negatives not allowed: -1\n";
        let let_through = let_through_by_rows(&scratch, "string-calculator", rows);
        grade(&scratch).has(json!({ "tests": 2, "let_through": let_through }));
    }

    #[test_case(""; "plainly")]
    #[test_case("-n 2"; "with two workers")]
    #[test_case("-x --lf"; "with only the last failures")]
    fn parametrised_pytest_tests_are_graded(options: &str) {
        let scratch = with_pytest(&format!("named-pytest-{}", options.len()), "leap --own-rows");
        scratch.write_python(LEAP_IN_PYTHON);
        scratch.write("pytest.ini", format!("[pytest]\naddopts = {options}"));
        let test = "import practice, pytest\n@pytest.mark.parametrize('y', [2000, 1900])\n\
                    def test_a(y): assert practice.is_leap(year=y)";
        scratch.write("tests/test_a.py", test);
        let let_through = let_through_by_rows(&scratch, "leap", "2000,true\n");
        let name = "tests/test_a.py::test_a[1900]";
        let wrong = json!([{ "name": name, "input": "1900", "answer": "false" }]);
        grade(&scratch).has(json!({ "let_through": let_through, "wrong_tests": wrong }));
    }

    #[test]
    fn a_test_with_hypothesis_has_the_same_inputs_in_each_run() {
        let scratch = with_pytest("named-hypothesis", "leap --own-rows");
        scratch.write_python(LEAP_IN_PYTHON);
        let test = "import practice\nfrom hypothesis import given, strategies\n\
                    @given(strategies.integers(0, 2000))\n\
                    def test_a(n): assert not practice.is_leap(4 * n + 2)";
        scratch.write("test_practice.py", test);
        scratch.kata("grade --tests").says("8 of 9").omits("other inputs");
    }

    #[test]
    fn a_test_with_subtests_counts_once_under_pytest() {
        let scratch = with_pytest("named-subtests", "leap --own-rows");
        scratch.write_python(LEAP_IN_PYTHON);
        let test = "import practice\ndef test_a(subtests):\n for year in [4, 2000]:\n  \
                    with subtests.test(): assert practice.is_leap(year)";
        scratch.write("test_practice.py", test);
        let let_through = let_through_by_rows(&scratch, "leap", "4,true\n2000,true\n");
        grade(&scratch).has(json!({ "tests": 1, "let_through": let_through }));
        scratch.status().has(json!({ "own_tests_run": 1 }));
    }

    #[test]
    fn node_names_a_wrong_test_in_a_suite_of_a_commonjs_folder() {
        let scratch = Scratch::practice("named-node", "leap --own-rows --language javascript");
        scratch.write("package.json", "{}");
        scratch.write("practice.js", "module.exports = { is_leap: (y) => y % 4 == 0 };");
        let tests =
            "const { describe, it } = require('node:test'), assert = require('node:assert');
            const { is_leap } = require('./practice.js');
            describe('leap', () => { it('a', () => assert(is_leap(1900))); \
            it('b', () => assert(is_leap(4))) });";
        scratch.write("a.test.js", tests);
        let wrong = json!([{ "name": "leap > a", "input": "1900", "answer": "false" }]);
        grade(&scratch).has(json!({ "tests": 1, "wrong_tests": wrong }));
    }

    #[test]
    fn node_counts_a_call_through_a_helper_but_not_an_answer_in_a_tests_name() {
        let scratch = Scratch::practice("named-helper", "leap --own-rows --language javascript");
        let code = "// It was: module.exports = { is_leap }\n\
                    export function is_leap(year) { return year % 4 == 0; }\n\
                    export function days(year) { return 365 + is_leap(year); }";
        scratch.write("practice.js", code);
        let imports = "import test from 'node:test'; import assert from 'node:assert';\n\
                       import { days, is_leap } from './practice.js';\n";
        scratch.write("a.test.js", format!("{imports}test('' + is_leap(2000), () => {{}});"));
        let marks = grade(&scratch).json();
        assert_eq!(marks["let_through"], marks["mistakes"]);
        scratch.write("a.test.js", format!("{imports}test('a', () => assert(days(2000) == 366));"));
        assert!(grade(&scratch).json()["let_through"].as_u64() < marks["mistakes"].as_u64());
    }

    /// The function is still the stub, so every answer is the stand-in's.
    #[test_case("rust", "src/lib.rs", "")]
    #[test_case("python", "test_practice.py", "import practice\n")]
    #[test_case(
        "javascript",
        "practice.test.js",
        "import assert from 'node:assert/strict';\n\
        import test from 'node:test';\nimport * as practice from './practice.js';\n"
    )]
    fn in_each_kata_a_revealed_test_gets_the_grade_of_its_row(
        language: &str,
        path: &str,
        top: &str,
    ) {
        for kata in built_in_katas() {
            let arguments = format!("{kata} --own-rows --language {language}");
            let scratch = Scratch::practice(&format!("named-{language}-{kata}"), &arguments);
            let row =
                scratch.json("grade --tests --reveal row")["row"].as_str().unwrap().to_owned();
            let shown = scratch.kata("grade --tests --reveal row").stdout;
            let before = std::fs::read_to_string(scratch.root.join(path)).unwrap_or(top.into());
            scratch.write(path, before + shown.split("\n\n").nth(1).expect(&shown));
            let let_through = let_through_by_rows(&scratch, &kata, &row);
            grade(&scratch).has(json!({ "tests": 1, "let_through": let_through }));
        }
    }

    #[test]
    fn a_kata_of_ones_own_and_a_test_command_are_graded() {
        let mut scratch = Scratch::new("named-own-kata");
        scratch.kata("author new fizzbuzz").exits(0);
        let arguments =
            ["new", "./fizzbuzz", "pair", "--language", "python", "--test", "python3 mine.py"];
        crate::leap::kata(&scratch, &arguments).exits(0);
        scratch.root.push("pair");
        let test = "from practice import say\nassert [say(3), say(5), say(15)] == ['Fizz', \
                    'Buzz', 'FizzBuzz']";
        scratch.write("mine.py", test);
        grade(&scratch).exits(0);
    }
}
