//! The coach's commands, other than `check`, off the beaten path.

use std::fs;
use std::path::Path;

use crate::scratch::{REPOSITORY, Scratch};
use crate::support::run;

#[test]
fn a_new_folder_is_tidy_locked_and_red_on_one_row() {
    for kata in ["cards", "darts"] {
        let scratch = Scratch::practice(&format!("new-{kata}"), kata);
        scratch.cargo("test --locked").exits(101).says("0 passed; 1 failed").omits("warning");
        scratch.cargo("fmt --check").exits(0);
        scratch.cargo("clippy --all-targets -- -D warnings").exits(0);
    }
}

#[test]
fn a_new_folder_holds_every_file_of_the_macro_and_the_reader() {
    let scratch = Scratch::practice("support", "darts");
    for helper in ["macros", "table"] {
        for file in
            Path::new(REPOSITORY).join(helper).join("src").read_dir().unwrap().map(Result::unwrap)
        {
            let copy =
                scratch.read(&format!("support/{helper}/src/{}", file.file_name().display()));
            assert_eq!(copy, fs::read_to_string(file.path()).unwrap());
        }
    }
    for checksum in scratch.read("Cargo.lock").lines().filter(|line| line.starts_with("checksum")) {
        assert!(
            include_str!("../../Cargo.lock").contains(checksum),
            "update katas/shared/Cargo.lock.in"
        );
    }
}

#[test]
fn new_writes_nothing_where_there_is_work() {
    let scratch = Scratch::new("taken");
    scratch.write("mine.txt", "mine");
    for dir in [".", "mine.txt"] {
        scratch.kata(&format!("new cards {dir}")).exits(2).says("not an empty folder");
    }
    scratch.kata("new darts fresh --at 99").exits(2).says("--at 1 to 7");
    assert_eq!(scratch.root.read_dir().unwrap().count(), 1);
}

#[test]
fn a_latecomer_starts_with_one_red_row() {
    let scratch = Scratch::practice("late", "cards --at 8");
    scratch.cargo("test").says("7 passed; 1 failed").omits("warning");
    scratch.kata("status").exits(0).says("Lesson: 8 of 11").says("red");
}

#[test]
fn next_refuses_unless_every_row_ran_and_passed() {
    let scratch = Scratch::practice("refusals", "darts");
    let table = scratch.read("samples/darts.csv");
    let stub = scratch.read("src/lib.rs");
    for (body, words) in [
        ("1", "the tests are red"),
        ("(", "does not compile"),
        ("std::process::exit(0)", "ended the whole run"),
        ("loop {}", "endless loop"),
    ] {
        scratch.write("src/lib.rs", stub.replace("todo!()", body));
        scratch.kata("next").exits(1).says(words);
    }
    scratch.edit("tests/darts.rs", "fn counts", "#[ignore] fn counts");
    scratch.append("tests/darts.rs", "#[test] fn mine() {}");
    scratch.kata("next").exits(1).says("0 of the table's 1 row ran");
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
    copy.append("samples/darts.csv", "6,12\n");
    copy.cargo("test").says("1 passed; 1 failed");
}

#[test]
fn hints_deepen_and_start_over_with_each_row() {
    let scratch = Scratch::practice("hints", "darts --at 2");
    scratch.kata("hint").says("Rule: One double").omits("Approach");
    scratch.kata("hint").says("Approach").omits("pub fn");
    scratch.kata("hint").says("pub fn checkouts");
    scratch.append("samples/darts.csv", "3,1\n");
    scratch.kata("hint").says("Hint 1 of 3, on lesson 3");
    scratch.append("samples/darts.csv", "6,11\n");
    scratch.kata("hint").says("1 with one dart, 4 with two and 6 with three");
}

#[test]
fn a_twist_changes_what_every_command_holds_true_but_no_row() {
    let scratch = Scratch::practice("twist", "darts --at 3");
    let table = scratch.read("samples/darts.csv");
    scratch.kata("twist nope").exits(2).says("master-out");
    scratch
        .kata("twist master-out")
        .exits(0)
        .says("in 1 row")
        .says(":4: 3 expects `1`, but the answer is `2`");
    assert_eq!(scratch.read("samples/darts.csv"), table);
    scratch.kata("twist").says("* master-out");
    scratch.kata("hint").says("The answer is `2`").says("a double or a treble");
    scratch.kata("grade samples/darts.csv").exits(1).says("1 wrong row");
    scratch.edit("samples/darts.csv", "3,1,", "3,2,");
    scratch.solve();
    scratch.kata("next").exits(0).says(": 4,5");
}

#[test]
fn format_1_opens_and_a_newer_or_damaged_record_is_refused() {
    let scratch = Scratch::practice("format", "cards");
    scratch.write(
        "kata.json",
        r#"{"format":1,"hints":["lesson 1",1],"kata":"cards","rules":"standard"}"#,
    );
    scratch.kata("hint").exits(0).says("Hint 2 of 3");
    scratch.write("kata.json", r#"{"format":2}"#);
    scratch.kata("hint").exits(2).says("update kata");
    scratch.write("kata.json", "{");
    scratch.kata("hint").exits(2).says("restore it");
}
