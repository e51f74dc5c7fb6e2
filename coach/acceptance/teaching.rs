//! Progress from any row, rows of one's own, hints, refactoring and a legacy start.

use serde_json::json;

use crate::scratch::{LEAP_IN_PYTHON, Scratch};
use crate::support::run;

const CARDS: &str = "samples/cards.csv";

// The coach's comment on a new row is not in any JSON, so the tests look for a few of its words.
const GOOD_STEP: &str = "a good next test";
const TOO_BIG: &str = "too big";
const PASSES_AT_ONCE: &str = "passed with no change";
const COVERS: &str = "a test covers it";

#[test]
fn progress_comes_from_any_right_row() {
    let scratch = Scratch::python("progress", "leap");
    scratch
        .write("samples/leap.csv", "year,leap\n7,false\n# TODO: 400, at last\n400,true\n8,true\n");
    scratch.write_python(LEAP_IN_PYTHON);
    scratch.status().has(json!({ "lesson": 2, "todo": ["400, at last"] }));
    scratch.kata("next").exits(0).says("1900,false");
    scratch.status().has(json!({ "lesson": 4, "lessons": 4 }));
}

#[test]
fn next_comments_on_each_row_that_the_learner_writes() {
    let scratch = Scratch::python("own-rows", "cards --own-rows");
    let header = scratch.read(CARDS);
    scratch.kata("next").exits(0).says("Lesson 1 of 11: Most hands");
    assert_eq!((scratch.read(CARDS), header.lines().count()), (header.clone(), 1));

    let answer_to = |rows: &str| {
        scratch.write(CARDS, format!("{header}SA,H3,D5,C7,S9,HJ,-\n{rows}"));
        scratch.kata("next")
    };
    answer_to("").exits(1).says(GOOD_STEP);
    scratch.write_python("return '-'");
    answer_to("").exits(0).says("Lesson 2 of 11");
    answer_to("S9,H9,D9,C9,S2,H3,An\n")
        .exits(1)
        .says("cards.csv:3: S9,H9,D9,C9,S2,H3 ")
        .says("four of a rank and any two cards is An");
    answer_to("S2,H3,D5,C7,S9,HK,-\n").exits(0).says(PASSES_AT_ONCE);
    answer_to("S2,H2,D5,C5,S9,D9,TP\n").exits(1).says(GOOD_STEP).says("lesson 2");
    answer_to("SQ,SK,SA,HQ,HK,HA,scTP\n").exits(1).says(TOO_BIG).says("lesson 2");
    scratch.kata("hint").says(TOO_BIG);
    answer_to("S9,H9,D9,C9,S2,H2,An\n").exits(1).says(GOOD_STEP);
}

#[test]
fn another_design_is_coached_for_what_it_does() {
    let scratch = Scratch::python("other-design", "roman --own-rows --at 4");
    scratch.write_python("return ('I' * number).replace('IIIII', 'V')");
    scratch.kata("next").exits(0).says("Lesson 4 of 9");
    let table = scratch.read("samples/roman.csv");
    let answer_to = |row: &str| {
        scratch.write("samples/roman.csv", format!("{table}{row}\n"));
        scratch.kata("next")
    };
    answer_to("6,VI").exits(0).says(COVERS);
    answer_to("4,IV").exits(1).says(GOOD_STEP).says("lesson 4");
    answer_to("1994,MCMXCIV").exits(1).says(TOO_BIG);
}

#[test]
fn a_step_can_be_too_big_after_the_lessons_too() {
    let scratch = Scratch::practice("after-lessons", "roman --own-rows --at 9");
    scratch.append("samples/roman.csv", "40,XL\n2999,MMCMXCIX\n");
    scratch.kata("next").exits(1).says("2999,MMCMXCIX").says(TOO_BIG);
}

#[test]
fn each_row_of_a_lesson_has_its_own_hints() {
    let scratch = Scratch::python("own-hints", "roman --own-rows");
    scratch.write("samples/roman.csv", "50,L\n");
    scratch.kata("hint").says("Hint 1 of 3, on lesson 8");
    scratch.kata("hint").says("Hint 2 of 3, on lesson 8");
    scratch.write("samples/roman.csv", "100,C\n");
    scratch.kata("hint").says("Hint 1 of 3, on lesson 8");
}

#[test]
fn hints_deepen_on_the_first_red_row() {
    let scratch = Scratch::practice("hints", "cards --at 5");
    scratch.append(CARDS, "S2,H4,D6,C8,S10,HK,-\nS2,H2,S3,H3,S4,H4,scTP\n");
    scratch.kata("hint").says("Hint 1 of 3, on lesson 5").omits("Approach");
    scratch.kata("hint").says("Approach").omits("pub fn");
    let code = scratch.kata("hint").says("[2, 2, 2] => Role::TP").omits("ScTP");
    code.says("cards.csv:8: S2,H2,S3");
    scratch.edit("src/lib.rs", "_ => Role", "[2, 2, 2] => Role::TP, _ => Role");
    scratch.kata("hint").says("Hint 1 of 3, on lesson 9");
}

#[test]
fn a_row_that_only_earlier_lessons_code_passes_gets_its_likely_mistake() {
    let scratch = Scratch::practice("lost-again", "cards --at 11");
    scratch.edit(CARDS, "SQ,HQ,SK,HK,SA,HA,scTP", "S5,H5,S6,H6,D6,C6,An");
    scratch.kata("hint").says("on lesson 2");
    scratch.kata("hint").says("in An, the four is always");
    scratch.write("src/lib.rs", "(");
    scratch.kata("hint").says("does not compile");
}

#[test]
fn a_hint_needs_no_compiler() {
    let scratch = Scratch::practice("no-cargo", "leap --at 2");
    let hint = run(scratch.command(&scratch.kata).arg("hint").env("PATH", ""));
    hint.exits(0).says("cannot run cargo").says("on lesson 2");
}

#[test]
fn no_hint_prints_the_whole_solution() {
    let beyond = Scratch::python("beyond", "roman");
    let last = Scratch::python("last", "leap --at 4");
    last.write_python("return year % 4 == 0 and year % 100 != 0");
    beyond.write("samples/roman.csv", "900,CM\n");
    for scratch in [beyond, last] {
        let hints = [(); 4].map(|()| scratch.kata("hint").exits(0).omits("pub fn"));
        hints.into_iter().last().unwrap().says("`kata solution`");
    }
}

#[test]
fn in_a_script_the_refactoring_comes_with_the_next_row() {
    let scratch = Scratch::python("refactor", "leap --at 3");
    scratch.write_python(LEAP_IN_PYTHON);
    scratch.kata("hint").says("If your code finds a century");
    scratch.kata("hint").says("fn is_century");
    scratch.kata("next").exits(0).says("give that a name").says("2000,true");
}

/// util-linux's `script` runs the command in a terminal.
#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_a_refactoring_is_asked_for_before_any_row() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let scratch = Scratch::python("waits", "leap --at 2");
    scratch.write_python(LEAP_IN_PYTHON);
    let mut script = scratch.command("script");
    script.args(["-qec", "\"$KATA\" next", "/dev/null"]).env("KATA", &scratch.kata);
    let child = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.expect("this test needs `script`, from util-linux");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("a name to improve")));
    assert!(lines.any(|line| line.contains("Press Enter")));
    assert!(!scratch.read("samples/leap.csv").contains("1900"));
    child.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
    assert!(lines.any(|line| line.contains("1900,false")));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_legacy_start_is_green_right_and_hardly_tested() {
    let scratch = Scratch::practice("legacy", "tennis --start legacy");
    scratch.cargo("test").exits(0).says("1 passed").omits("warning");
    scratch.kata("check").exits(0);
    let marks = scratch.kata("grade --json").exits(1).json();
    assert_eq!(marks["let_through"], marks["mistakes"]);
    scratch.kata("hint").exits(0).says("on legacy code");
    scratch.kata("next").exits(0).says("`kata grade`");
    scratch.status().has(json!({ "start": "legacy", "light": "green", "done": false }));
    assert_eq!(scratch.read("samples/tennis.csv").lines().count(), 2);
}
