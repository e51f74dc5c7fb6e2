//! `kata check`, on what learners write.

use serde_json::json;

use crate::scratch::{LEAP_IN_PYTHON, Scratch};
use crate::support::Run;

fn check_with(scratch: &Scratch, statement: &str) -> Run {
    scratch.solve_after(statement);
    scratch.kata("check --json")
}

#[test]
fn the_failing_input_is_named_whatever_goes_wrong() {
    let scratch = Scratch::practice("survives", "darts");
    for (bug, problem) in [
        ("return 7", "`7`"),
        ("panic!(\"oh\\x1B\")", "lib.rs:"),
        ("return (score - 41) as usize", "attempt to subtract with overflow"),
        ("debug_assert!(score < 40)", "assertion failed"),
        ("std::process::exit(0)", "`exit`"),
        ("return std::hint::black_box(checkouts(score)) + 1", "stack overflow"),
        ("loop { println!(\"again\") }", "endless loop"),
        ("loop { std::mem::forget(std::hint::black_box(vec![1_u8; 1 << 20])) }", "endless loop"),
    ] {
        let run = check_with(&scratch, &format!("if score == 40 {{ {bug} }}")).exits(1);
        let run = run.has(json!({ "input": "40", "answer": "541" })).says(problem);
        assert!(!run.json()["problem"].as_str().unwrap().contains('\x1B'));
    }
}

#[test]
fn code_that_does_not_compile_gets_the_errors_or_the_signature_that_it_lacks() {
    let scratch = Scratch::practice("no-build", "darts");
    let not_built = json!({ "right": false, "problem": "does not compile" });
    check_with(&scratch, "nonsense;").exits(1).has(not_built.clone()).says("`nonsense`");
    scratch.write("src/lib.rs", "pub fn checkouts() {}");
    let run = scratch.kata("check --json").exits(1).has(not_built);
    run.says("pub fn checkouts(score: u32) -> usize");
}

#[test]
fn printing_a_caught_panic_and_a_large_stack_are_no_failures() {
    let scratch = Scratch::practice("harmless", "darts");
    let statements = "for _ in 0..100 { println!(\"noise\"); eprintln!(\"noise\") }
        assert!(std::panic::catch_unwind(|| panic!()).is_err());
        std::hint::black_box(&[0_u8; 1_500_000]);";
    check_with(&scratch, statements).exits(0).says("prints").omits("noise");
}

#[test]
fn the_tables_own_inputs_are_tried() {
    let scratch = Scratch::practice("own-inputs", "darts");
    check_with(&scratch, "if score == 777 { return 1 }").exits(0).has(json!({ "inputs": 502 }));
    scratch.append("samples/darts.csv", "777,0\nbad,row\n");
    scratch.kata("check").exits(1).says("777").says("darts.csv:3 ");
}

#[test]
fn overflow_is_caught_whatever_cargos_config_says() {
    let scratch = Scratch::practice("config", "darts");
    let config = "[profile.release]\noverflow-checks = false\n\
                  [profile.dev]\noverflow-checks = false\npanic = 'abort'\n\
                  [build]\nrustflags = ['-Coverflow-checks=off', '--cfg=mine']\n\
                  [env]\nSPOT = '40'\n";
    scratch.write(".cargo/config.toml", config);
    let overflow = "if cfg!(mine) && std::env::var(\"SPOT\") == Ok(score.to_string()) { \
                    std::hint::black_box(score - 41); }";
    check_with(&scratch, overflow).exits(1).has(json!({ "input": "40" })).says("overflow");
}

#[test]
fn a_varying_answer_is_reported_and_not_added_as_a_row() {
    let scratch = Scratch::practice("varies", "darts");
    let table = scratch.read("samples/darts.csv");
    let kept_state = "thread_local!(static CALLS: std::cell::Cell<u8> = 0.into());
        if CALLS.replace(1) == 1 { return 7 }";
    let hash_order = "let set = std::collections::HashSet::from([1, 2]);
        if set.iter().next() == Some(&1) { return 7 }";
    for cause in [kept_state, hash_order] {
        scratch.solve_after(cause);
        scratch.kata("check --add --json").exits(1).has(json!({ "varies": true, "added": false }));
    }
    assert_eq!(scratch.read("samples/darts.csv"), table);
}

#[test]
fn add_makes_the_failing_input_a_row_once() {
    let scratch = Scratch::python("add", "darts");
    scratch.write_python("return 0");
    scratch.write("samples/darts.csv", "1,0\n");
    for added in [true, false] {
        scratch.kata("check --add --json").exits(1).has(json!({ "input": "2", "added": added }));
    }
    scratch.kata("check").exits(1).says("darts.csv:2 ").omits("--add");
    assert_eq!(scratch.read("samples/darts.csv"), "1,0\n2,1\n");
}

#[test]
fn add_points_to_a_wrong_row_instead_of_adding_another() {
    let scratch = Scratch::python("add-wrong", "leap");
    scratch.write_python(LEAP_IN_PYTHON);
    scratch.append("samples/leap.csv", "1600,true\n");
    let table = scratch.read("samples/leap.csv");
    scratch.kata("twist revised-julian").exits(0);
    scratch.kata("check --add").exits(1).says("leap.csv:3: 1600");
    assert_eq!(scratch.read("samples/leap.csv"), table);
}

#[test]
fn a_teachers_script_gets_json_under_rules_of_its_choice() {
    let scratch = Scratch::python("check-json", "leap");
    scratch.write_python(LEAP_IN_PYTHON);
    scratch.kata("check --json").exits(0).has(json!({ "right": true, "rules": "standard" }));
    let twisted = scratch.kata("check --json --rules revised-julian").exits(1);
    twisted.has(json!({ "right": false, "rules": "revised-julian", "input": "200" }));
    scratch.kata("check --rules revised-julian --add").exits(2);
}

#[test]
fn a_string_calculator_that_parses_i32_is_right() {
    let scratch = Scratch::practice("plain-calculator", "string-calculator");
    let code = concat!(
        r#"pub fn add(text: &str) -> Result<u32, String> {
        let (own, list) = match text.strip_prefix("//") {
            Some(rest) => (rest.as_bytes()[0] as char, &rest[2..]),
            None if text.is_empty() => return Ok(0),
            None => (',', text),
        };
        let numbers: Vec<i32> = list.split([',', '\n', own])"#,
        r#".map(|it| it.parse().unwrap()).collect();
        let negatives: Vec<_> = numbers.iter().filter(|&&it| it < 0).map(i32::to_string).collect();
        if !negatives.is_empty() {
            return Err(format!("negatives not allowed: {}", negatives.join(",")));
        }
        Ok(numbers.iter().filter(|&&it| it <= 1000).sum::<i32>() as u32)
    }"#,
    );
    scratch.write("src/lib.rs", code);
    scratch.kata("check --json").exits(0).has(json!({ "right": true }));
}

/// These go through millions of hands, or through several builds.
#[cfg(feature = "slow-tests")]
mod slow {
    use super::*;

    #[test]
    fn no_class_of_hands_is_tried_in_one_order_only() {
        let scratch = Scratch::practice("finds", "cards");
        check_with(&scratch, "if true { return Role::NoRole }")
            .exits(1)
            .has(json!({ "input": "S5,H5,D5,C5,S6,H6" }));
        let count = "let count = |at: usize| cards.iter().filter(|card| card.rank == \
                     cards[at].rank).count();";
        for (hands, answer) in [
            // A pair at both ends of a trio and a lone card.
            ("count(0) == 2 && count(5) == 2 && count(1) == 3", "TP"),
            ("count(0) == 2 && cards[0].rank == cards[5].rank && count(2) == 1", "TP"),
            ("(0..6).all(|at| count(at) == 1) && cards.is_sorted_by(|a, b| a > b)", "An"),
        ] {
            let run =
                check_with(&scratch, &format!("{count} if {hands} {{ return Role::{answer} }}"));
            run.exits(1).says(&format!("answers `{answer}`"));
        }
    }

    #[test]
    fn a_row_that_overflows_only_a_tests_stack_is_not_right() {
        let scratch = Scratch::practice("deep", "darts");
        scratch.append("samples/darts.csv", "500,0\n");
        let deep = "fn down(n: u32) -> usize { if n == 0 { 0 } else { down(n - 1) } }
        if score == 500 { return down(score * 10_000) }";
        check_with(&scratch, deep).exits(1).has(json!({ "input": "500" })).says("stack overflow");
    }

    #[test]
    fn code_that_compiles_only_when_it_is_optimised_is_not_right() {
        let scratch = Scratch::practice("only-optimised", "darts");
        let script = concat!(
            r#"fn main() { if std::env::var("OPT_LEVEL").unwrap() == "0" "#,
            r#"{ println!("cargo::rustc-cfg=slow") } }"#,
        );
        scratch.write("build.rs", script);
        check_with(&scratch, "#[cfg(slow)] missing();")
            .exits(1)
            .has(json!({ "problem": "does not compile" }));
    }

    #[test]
    fn a_helper_crate_is_built_as_it_is_now() {
        let scratch = Scratch::practice("helper", "darts");
        scratch.cargo("new --lib helper --vcs none").exits(0);
        scratch.cargo("add --path helper").exits(0);
        scratch.write("helper/src/lib.rs", "pub fn odd() -> u32 { 999 }");
        check_with(&scratch, "if score == helper::odd() { return 7 }").exits(0);
        scratch.assert_light("green");
        scratch.write("helper/src/lib.rs", "pub fn odd() -> u32 { 1 }");
        scratch.backdate("helper/src/lib.rs");
        scratch.kata("check --json").exits(1).has(json!({ "input": "1" }));
        scratch.assert_light("red");
    }
}
