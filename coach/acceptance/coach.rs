//! Edge cases of the coach's commands, other than `check`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::scratch::{LEAP_IN_PYTHON, REPOSITORY, Scratch, files_under};
use crate::support::run;

#[test]
fn a_new_folder_has_a_current_lock_file_and_one_failing_row() {
    let scratch = Scratch::practice("new", "leap");
    scratch.cargo("test --locked").exits(101).says("0 passed; 1 failed").omits("warning");
}

#[test]
fn a_red_test_is_short_and_in_the_tables_words() {
    let scratch = Scratch::practice("words", "cards --at 2");
    let red = scratch.cargo("test -q").says("your code answers `-`, and the row expects `An`");
    assert!(red.omits("NoRole").output().lines().count() < 28);
    scratch.append("samples/cards.csv", "S2,S2,D6,C8,S10,HQ,-\n");
    scratch.cargo("test").says("S2 is there twice");
}

#[test]
fn a_new_folder_holds_every_file_of_the_macro_and_the_reader() {
    let scratch = Scratch::practice("support", "darts");
    for helper in ["macros", "macros/impl", "table", "table/core"] {
        let copy = files_under(&scratch.root.join("support").join(helper).join("src"));
        assert!(copy == files_under(&Path::new(REPOSITORY).join(helper).join("src")), "{helper}");
    }
    for checksum in scratch.read("Cargo.lock").lines().filter(|line| line.starts_with("checksum")) {
        assert!(
            include_str!("../../Cargo.lock").contains(checksum),
            "update coach/templates/practice/crate/Cargo.lock.in"
        );
    }
}

#[test]
fn new_writes_nothing_where_there_is_work() {
    let scratch = Scratch::new("taken");
    scratch.write("mine.txt", "mine");
    for dir in [".", "mine.txt"] {
        scratch.kata(&format!("new cards {dir}")).exits(2);
    }
    scratch.kata("new darts fresh --at 99").exits(2).says("1 to 8");
    assert_eq!(scratch.root.read_dir().unwrap().count(), 1);
}

#[test]
fn a_latecomer_starts_with_one_red_row() {
    let scratch = Scratch::practice("late", "cards --at 8");
    scratch.cargo("test").says("7 passed; 1 failed").omits("warning");
    scratch.status().has(json!({ "lesson": 8, "lessons": 11, "light": "red" }));
}

#[test]
fn next_refuses_unless_every_row_passes() {
    let scratch = Scratch::practice("refusals", "darts");
    let table = scratch.read("samples/darts.csv");
    let stub = scratch.read("src/lib.rs");
    for (body, expected_texts) in [
        ("println!(\"why\"); 1", &["darts.csv:2: 1,0\n", "`1`", "    why\n"][..]),
        ("todo!()", &["src/lib.rs:", "not yet implemented"]),
        ("(", &["src/lib.rs:", "delimiter"]),
        ("std::process::exit(0)", &["darts.csv:2: 1,0\n", "exit status: 0"]),
    ] {
        scratch.write("src/lib.rs", stub.replace("todo!()", body));
        let mut next = scratch.kata("next").exits(1);
        for text in expected_texts {
            next = next.says(text);
        }
    }
    assert_eq!(scratch.read("samples/darts.csv"), table);
}

#[test]
fn next_keeps_the_learners_rows_and_way_of_writing() {
    let scratch = Scratch::practice("style", "darts");
    scratch.solve();
    let table = b"Note;Checkouts;Score\r\n\x82\xC8\x82\xB5;0;1\r\nmine;1;2";
    scratch.write("samples/darts.csv", table);
    run(scratch.command(&scratch.kata).arg("next").current_dir(scratch.root.join("src")))
        .exits(0)
        .says("darts.csv:4: 3,1");
    let row = b"\r\nlesson 3: A single may come before the double: S1 D1 finishes 3.;1;3\r\n";
    assert_eq!(
        fs::read(scratch.root.join("samples/darts.csv")).unwrap(),
        [&table[..], row].concat()
    );
    scratch.cargo("test").exits(0).says("3 passed");
}

#[test]
fn a_copied_folder_tests_its_own_table() {
    let scratch = Scratch::practice("original", "darts");
    scratch.solve();
    scratch.cargo("test").exits(0);
    let copy = Scratch::new("copy");
    copy.copy(&scratch.root, Path::new(""));
    copy.share_the_macro();
    copy.append("samples/darts.csv", "6,12\n");
    copy.cargo("test").says("1 passed; 1 failed");
}

#[test]
fn a_twist_changes_the_right_answers_for_every_command_but_edits_no_row() {
    let scratch = Scratch::python("twist", "darts --at 3");
    scratch.write_python("return {1: 0, 2: 1, 3: 1}[score]");
    let table = scratch.read("samples/darts.csv");
    scratch.kata("twist nope").exits(2).says("master-out");
    scratch.kata("twist master-out").exits(0).says("darts.csv:4: 3 ").says("lesson 3");
    assert_eq!(scratch.read("samples/darts.csv"), table);
    scratch.kata("twist").exits(0).says("* master-out");

    let wrong_row = json!({ "line": 4, "input": "3", "expected": "1", "answer": "2" });
    let twisted = json!({ "rules": "master-out", "wrong_rows": [wrong_row] });
    scratch.status().has(twisted.clone());
    scratch.kata("grade samples/darts.csv --json").exits(1).has(twisted);
    scratch.kata("hint").exits(0).says("`2`").says("a double or a treble");
    scratch.kata("next").exits(1).says("darts.csv:4: 3 ");

    scratch.edit("samples/darts.csv", "3,1,", "3,2,");
    scratch.kata("hint").exits(0).says("master-out");
    scratch.edit("practice.py", "3: 1", "3: 2");
    scratch.kata("next").exits(0).says("darts.csv:5: 4,5");
}

#[test]
fn a_twist_leads_to_a_row_for_its_new_rule() {
    let scratch = Scratch::practice("odd-order", "cards --at 11");
    scratch.kata("twist odd-order").exits(0).omits("S3,H3,S6,H6,S9,H9");
    let table =
        scratch.read("samples/cards.csv").replace(",scTP,", ",sTP,").replace(",cTP,", ",TP,");
    scratch.write("samples/cards.csv", table);
    scratch.solve();
    for _ in 0..2 {
        scratch.kata("next").exits(0);
        let last_row = scratch.last_row("samples/cards.csv");
        assert!(last_row.starts_with("S3,H3,S6,H6,S9,H9,scTP,"), "{last_row}");
    }
    scratch.status().has(json!({ "rows": 12 }));
}

#[test]
fn a_table_outside_the_folder_is_graded_by_the_standard_rules() {
    let scratch = Scratch::new("outside");
    scratch.kata("new darts inside").exits(0);
    scratch.write("outside.csv", "3,1\n");
    let inside = Scratch { root: scratch.root.join("inside"), ..scratch };
    inside.kata("twist master-out").exits(0);
    inside.kata("grade ../outside.csv --json").has(json!({ "rules": "standard" }));
    inside.kata("grade ../inside/samples/darts.csv --json").has(json!({ "rules": "master-out" }));
    inside.kata("grade --rules standard --json").has(json!({ "rules": "standard" }));
}

#[test]
fn newer_settings_are_refused_and_damaged_ones_can_be_replaced() {
    let scratch = Scratch::practice("format", "darts");
    scratch.write("kata.json", r#"{"format":99}"#);
    scratch.kata("twist").exits(2).says("format 99");
    scratch.write("kata.json", "{");
    scratch.kata("twist").exits(2).says("kata.json: ");
    scratch.write("kata.json", Scratch::practice("format-anew", "darts").read("kata.json"));
    scratch.kata("twist").exits(0).says("master-out");
}

#[test]
fn concurrent_commands_lose_and_repeat_nothing() {
    let scratch = Scratch::python("at-once", "leap");
    scratch.write_python(LEAP_IN_PYTHON);
    let at_once = |lines: [&str; 2]| {
        std::thread::scope(|scope| {
            lines.map(|line| scope.spawn(|| scratch.kata(line))).map(|run| run.join().unwrap())
        })
    };
    at_once(["next", "next"]);
    assert_eq!(scratch.read("samples/leap.csv").matches("\n2024,").count(), 1);
    for rules in ["revised-julian", "standard"] {
        at_once(["hint", &format!("twist {rules}")]);
        assert!(scratch.read("kata.json").contains(rules));
    }
}

/// These need rustfmt and clippy.
#[cfg(feature = "slow-tests")]
mod slow {
    use super::*;

    #[test]
    fn a_new_folder_passes_rustfmt_and_clippy_and_has_one_failing_row() {
        for kata in ["leap", "roman", "bowling", "cards", "darts"] {
            let scratch = Scratch::practice(&format!("new-{kata}"), kata);
            scratch.cargo("test --locked").exits(101).says("0 passed; 1 failed").omits("warning");
            // The folder needs its own copy. Here rustfmt would find the repository's file in a
            // parent folder, which would hide a missing one.
            assert_eq!(scratch.read("rustfmt.toml"), include_str!("../../rustfmt.toml"));
            scratch.cargo("fmt --check").exits(0);
            scratch.cargo("clippy --all-targets -- -D warnings").exits(0);
        }
    }

    #[test]
    fn a_checkpoint_with_line_breaks_in_its_table_passes_rustfmt_and_clippy() {
        let scratch = Scratch::practice("tidy-life", "life --at 4");
        scratch.cargo("fmt --check").exits(0);
        scratch.cargo("clippy --all-targets -- -D warnings").exits(0);
    }
}
