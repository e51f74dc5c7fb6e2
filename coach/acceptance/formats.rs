//! Practice folders of each format.
//!
//! - Format 1, made by 1d99323: cards `--at 4`, after one hint; darts `--at 3`, under `master-out`.
//! - Format 2, made by ff26f88: roman `--own-rows --at 4`, after a row and a hint; an author's
//!   FizzBuzz `--at 2`, under `sevens`.
//! - Format 3, made by b1d1b4d: leap in Python `--at 2`, with a journal that ends on green.
//! - Format 4, made by d6e27d4: leap from code of one's own, with `--run` and `--test`, after a
//!   full table, a check and a hint.
//! - Format 5, made by 139cf74: leap in Python with two named tests and no row, after a grade that
//!   revealed a mistake, a check and a hint.
//!
//! They are archives because `cargo install --git` reads every `Cargo.toml` that it finds.

use serde_json::json;

use crate::scratch::{REPOSITORY, Scratch};
use crate::support::run;

fn unpacked(name: &str) -> Scratch {
    unpacked_in(Scratch::new(&format!("format-{name}")), name)
}

fn unpacked_in(scratch: Scratch, name: &str) -> Scratch {
    let archive = format!("{REPOSITORY}/coach/acceptance/fixtures/format-{name}.tar.gz");
    run(scratch.command("tar").args(["xmzf", &archive])).exits(0);
    scratch
}

#[cfg(unix)]
#[test]
fn brought_code_keeps_its_commands_its_legacy_and_its_hints() {
    let scratch = unpacked("4-legacy");
    scratch.status().has(json!({ "light": "green", "own_tests": "green", "done": false }));
    scratch.kata("hint").exits(0).says("Hint 2 of 3");
    scratch.edit("leap.awk", "% 100 ||", "% 100 != 0 ||");
    scratch.kata("check").exits(0);
    scratch.status().has(json!({ "done": true }));
}

#[cfg(unix)]
#[test]
fn an_older_journal_loses_its_commands_and_nothing_else() {
    let scratch = unpacked_in(Scratch::new("format-old-journal"), "4-legacy");
    scratch.kata("review --html page.html").exits(0);
    assert!(!scratch.read("page.html").contains("awk -f leap.awk,"));
    let mut expected = scratch.json("review journal.jsonl");
    expected["pairs"][0]["solution_shown"] = json!(true);
    scratch.kata("solution").exits(0);
    assert!(!scratch.read("journal.jsonl").contains("sh test.sh"));
    assert_eq!(scratch.json("review journal.jsonl"), expected);
}

#[test]
fn a_folder_of_own_rows_goes_on_where_it_was() {
    let scratch = unpacked("2-roman");
    scratch.kata("hint").exits(0).says("Hint 2 of 3, on lesson 4");
    scratch.solve();
    scratch.kata("next").exits(0).says("1994");
    scratch.status().has(json!({ "start": "own-rows", "lesson": 4, "light": "green" }));
    scratch.kata("twist additive").exits(0);
    scratch.status().has(json!({ "start": "own-rows", "rules": "additive" }));
}

#[test]
fn a_python_folder_still_has_its_journal() {
    let scratch = unpacked("3-python");
    scratch.write("practice.py", "def is_leap(year):\n    return False");
    scratch.kata("next").exits(1).says("passed before").says("2024,true");
}

#[test]
fn a_folder_of_named_tests_keeps_its_grade_its_verdict_and_its_hint() {
    let scratch = unpacked("5-named-tests");
    let marks = json!({
        "lesson": 2,
        "revealed": 1,
        "hints": 1,
        "solution_shown": false,
        "check": "wrong",
        "tests_graded_on_last_code": true,
        "lights": ["red", "green"],
    });
    let review = scratch.json("review journal.jsonl");
    for (key, value) in marks.as_object().unwrap() {
        assert_eq!(&review["pairs"][0][key], value, "{key}");
    }
    scratch.kata("hint").exits(0).says("Hint 2 of 2");
}

/// Each of these checks its code, and some build the macro or the kata that they carry.
#[cfg(feature = "slow-tests")]
mod slow {
    use super::*;

    #[test]
    fn a_card_folder_goes_on_where_it_was() {
        let scratch = unpacked("1-cards");
        scratch.status().has(json!({ "lesson": 4, "lessons": 11, "light": "red" }));
        scratch.kata("hint").exits(0).says("Hint 2 of 3, on lesson 4");
        scratch.kata("grade --json").exits(1).has(json!({ "kata": "cards", "rows": 4 }));
        scratch.kata("check --add").exits(1).says("samples/cards.csv:6: ");
        scratch.solve();
        scratch.kata("next").exits(0).says("samples/cards.csv:7: ");
        scratch.cargo("test --locked").exits(0).says("6 passed").omits("warning");
    }

    #[test]
    fn a_folder_that_carries_its_kata_still_has_it() {
        let scratch = unpacked("2-own");
        scratch.solve();
        scratch.kata("check --json").exits(0).has(json!({ "rules": "sevens" }));
    }

    #[test]
    fn a_darts_folder_keeps_its_twist() {
        let scratch = unpacked("1-darts");
        let marks =
            scratch.kata("grade --json").exits(1).has(json!({ "rules": "master-out" })).json();
        assert_eq!(marks["wrong_rows"][0]["input"], "3");
        scratch.edit("samples/darts.csv", "3,1,", "3,2,");
        scratch.solve();
        scratch.kata("next").exits(0).says("samples/darts.csv:5: 4,5");
        scratch.kata("check --json").exits(0).has(json!({ "rules": "master-out" }));
    }
}
