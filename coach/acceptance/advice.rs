//! The coach's advice is correct, and so is what `kata review` reports afterwards.

#![cfg(unix)]

use serde_json::json;
use test_case::test_case;

use crate::leap::{FULL_TABLE, TABLE};
use crate::python::with_unittest;
use crate::scratch::{LEAP_IN_PYTHON, Scratch};
use crate::support::Run;

fn next_line(run: &Run) -> String {
    run.output().rsplit("Next: ").next().unwrap().to_owned()
}

/// The learner writes the least code for each red row, which often means hard-coding its year.
#[test]
fn a_pair_that_only_follows_the_next_lines_sees_each_new_row_red() {
    let scratch = Scratch::python("advice-walk", "leap");
    let mut bodies = vec![
        "return False",
        "return year % 4 == 0",
        "return year % 4 == 0 and year != 1900",
        "return year % 4 == 0 and year not in (1900, 1800, 2100, 2200)",
        LEAP_IN_PYTHON,
    ];
    bodies.reverse();
    let mut run = scratch.kata("status");
    while !next_line(&run).contains("you are done") {
        let next = next_line(&run);
        let command = if next.contains("least code") || next.contains("make that row pass") {
            scratch.write_python(bodies.pop().unwrap_or(LEAP_IN_PYTHON));
            "status"
        } else if next.contains("add that row") {
            let row = run.stdout.lines().nth_back(1).unwrap().trim();
            scratch.append(TABLE, &format!("{row}\n"));
            "grade"
        } else if next.contains("--reveal") {
            "grade --reveal row"
        } else if next.contains("`--add`") {
            "check --add"
        } else {
            next.split("`kata ").nth(1).expect(&next).split('`').next().unwrap()
        };
        run = scratch.kata(command);
    }
    let pair = &scratch.json("review")["pairs"][0];
    let lights = pair["lights"].as_array().unwrap();
    assert_eq!(lights[..7], ["red", "green", "red", "green", "red", "green", "green"]);
    let new_rows = pair["steps"].as_array().unwrap().iter().zip(lights);
    let red_new_rows = new_rows.filter(|(step, light)| *step == "new-row" && *light == "red");
    assert_eq!(red_new_rows.count(), 7 - bodies.len() - 2);
    assert_eq!((&pair["check"], &pair["let_through"]), (&json!("right"), &json!(0)));
}

#[test]
fn a_row_added_by_check_is_not_too_big_and_the_hint_names_the_codes_mistake() {
    let scratch = Scratch::practice("advice-bull", "darts --at 8");
    let lesson = include_str!("../../katas/darts/lessons/08.rs");
    scratch.write("src/lib.rs", lesson);
    scratch.kata("check --add").exits(1).says("27,241");
    assert_eq!(scratch.json("review")["pairs"][0]["lights"], json!(["red"]));
    scratch.kata("status").omits("too big").omits("TODO");
    scratch.kata("hint");
    let hint = scratch.kata("hint").says("outer bull");
    assert_eq!(hint.stdout.matches("assumes that").count(), 1, "{}", hint.stdout);

    scratch.write(
        "src/lib.rs",
        lesson.replace("    count\n", "    count + 9 * usize::from(score == 27)\n"),
    );
    scratch.kata("hint").says("no mistake that the coach knows");
}

#[test]
fn a_hint_names_no_rule_that_the_row_is_not_about() {
    let scratch = Scratch::practice("advice-other-rule", "cards --own-rows --at 3");
    scratch.append("samples/cards.csv", "S5,H5,S6,S7,H7,D7,-\n");
    scratch.edit(
        "src/lib.rs",
        "pub fn judge",
        "pub fn judge(cards: [Card; 6]) -> Role { if cards[2].rank == Rank::Six && cards[0].rank \
         == Rank::Five { Role::An } else { old(cards) } }\nfn old",
    );
    scratch.kata("hint").says("one trio").omits("Four of a rank");
}

#[test]
fn a_late_start_has_one_red_row_and_the_first_hint_says_something_new() {
    let mut languages = vec!["python"];
    if cfg!(feature = "slow-tests") {
        languages.push("javascript");
    }
    for language in languages {
        let arguments = format!("string-calculator --at 8 --language {language}");
        let scratch = Scratch::practice(&format!("advice-late-{language}"), &arguments);
        scratch.kata("status").says("fails 1 of 8 rows");
    }
    let scratch = Scratch::python("advice-first-hint", "leap --at 3");
    scratch.write_python("return year % 4 == 0");
    scratch.kata("hint").says("Hint 1").says("for both 1900 and 2024");
}

#[test]
fn a_varying_answer_is_not_blamed_on_a_change_to_the_code() {
    let scratch = Scratch::python("advice-varies", "leap");
    scratch.write_python("return __import__('os').path.exists('.odd')");
    scratch.assert_light("green");
    scratch.write(".odd", "");
    scratch.kata("status").says("varies").omits("change to your code");
    assert_eq!(scratch.json("review")["pairs"][0]["steps"][1], "varying-answer");
}

#[test]
fn the_readme_and_status_give_the_rule_in_force_and_keep_the_pairs_notes() {
    let scratch = Scratch::python("advice-twist", "cards");
    scratch.append("README.md", "Our own note.\r\n");
    let readme = scratch.read("README.md");
    for twist in ["odd-order", "wrap"] {
        scratch.kata(&format!("twist {twist}")).exits(0);
    }
    scratch.kata("status").says("K,A,2 is a run too");
    let twisted = scratch.read("README.md");
    assert!(twisted.contains("K,A,2 is a run too") && !twisted.contains("3,6,9,Q"), "{twisted}");
    scratch.kata("twist standard").exits(0);
    assert_eq!(scratch.read("README.md"), readme);
}

#[test]
fn after_done_darts_sets_a_design_task_and_two_twists() {
    let scratch = Scratch::solved("advice-design");
    let table = Scratch::with_samples("advice-design-samples").read("samples/darts.csv");
    scratch.write("samples/darts.csv", table);
    scratch.kata("check").exits(0);
    scratch
        .kata("status")
        .says("finishing rule")
        .says("`kata twist single-out`")
        .says("Lesson: done");
    scratch.kata("review").says(": done, ");
}

fn last_step(scratch: &Scratch) -> String {
    scratch.kata("status");
    let steps = &scratch.json("review")["pairs"][0]["steps"];
    steps.as_array().unwrap().last().unwrap().as_str().unwrap().to_owned()
}

const TEST: &str = "def test_a(): pass\n";

#[test_case(TEST, "def test_a(): pass\ndef test_b(): pass\n" => "new-test")]
#[test_case(TEST, "def test_a(): assert 1\n" => "other"; "an edited test")]
#[test_case("def test_b(): 1 / 0\n", "def test_b(): pass\n" => "own-test-mended")]
#[test_case("def test_a(): pass\ndef test_b(): 1 / 0\n", TEST => "own-test-removed")]
fn a_change_of_own_tests_is(before: &str, after: &str) -> String {
    let scratch = with_unittest(&format!("advice-step-{}-{}", before.len(), after.len()), "leap");
    scratch.write_python("return False");
    scratch.write("test_practice.py", before);
    scratch.kata("status");
    scratch.write("test_practice.py", after);
    last_step(&scratch)
}

#[test]
fn a_print_is_not_a_refactoring_and_a_comment_does_not_hide_a_pasted_solution() {
    let scratch = Scratch::python("advice-paste", "tennis");
    scratch.write_python("return 'Love-All'");
    scratch.kata("status");
    scratch.write_python("print(player1)\n    return 'Love-All'");
    assert_eq!(last_step(&scratch), "other");
    scratch.write("practice.py", format!("# Our kata.\n{}", scratch.kata("solution").stdout));
    assert_eq!(last_step(&scratch), "pasted-solution");
    scratch.append("practice.py", "ONE = 1\n");
    assert_eq!(last_step(&scratch), "refactoring");
    scratch.edit("practice.py", "Fifteen", "Five");
    scratch.kata("review").says("earlier code had the kata's solution");
}

#[test]
fn a_hint_blames_no_assumption_on_code_that_matches_no_mistake() {
    let scratch = Scratch::python("advice-no-match", "tennis --own-rows");
    scratch.write_python("return ['Love-All'][player1]");
    scratch.append("samples/tennis.csv", "0,0,Love-All\n6,4,Win for player1\n3,3,Deuce\n");
    scratch.kata("hint").says("its rule in README.md").omits("It is not true");
    scratch.kata("review").says("2 of 8");
}

#[test]
fn an_amber_step_keeps_its_reason_and_the_red_after_it_has_no_new_row() {
    let scratch = Scratch::python("advice-amber", "leap");
    scratch.write_python("return (");
    scratch.kata("status");
    scratch.write_python("return True");
    assert_eq!(last_step(&scratch), "other");
    scratch.kata("review --html page.html").exits(0);
    let page = scratch.read("page.html");
    assert!(page.contains("SyntaxError") && !page.contains("dojo"));
}

#[test]
fn a_journal_is_enough_to_mark_from() {
    let scratch = Scratch::python("advice-hand-in", "leap");
    scratch.kata("status");
    scratch.kata("grade --reveal mistake");
    scratch.write(TABLE, FULL_TABLE);
    scratch.write_python(LEAP_IN_PYTHON);
    scratch.kata("grade").exits(0);
    let marks = |key: &str| scratch.json("review journal.jsonl")["pairs"][0][key].clone();
    assert_eq!([marks("let_through"), marks("check")], [json!(0), json!(null)]);
    scratch.kata("check").exits(0);
    assert_eq!([marks("check"), marks("revealed")], [json!("right"), json!(1)]);
    scratch.kata("review journal.jsonl").says("1 mistake revealed").says("right on the last code");
    scratch.write_python("return False");
    scratch.kata("status");
    assert_eq!(marks("check"), json!(null));
}

#[test]
fn the_page_counts_the_wrong_rows_that_the_journal_leaves_out() {
    let scratch = Scratch::python("advice-many-wrong", "leap");
    scratch.write_python("return True");
    let rows = String::from_iter((0..60).map(|step| format!("{},true\n", 1 + 2 * step)));
    scratch.append(TABLE, &rows);
    scratch.kata("status");
    scratch.write(TABLE, FULL_TABLE);
    scratch.kata("review --html page.html").says("at least 50 wrong rows");
    assert!(scratch.read("page.html").contains("and 56 more"));
}
