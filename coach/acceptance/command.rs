//! The commands that build nothing.

use std::fs;
use std::io::{self, Write};
use std::process::Command;

use serde_json::{Value, json};
use test_case::test_case;

use crate::scratch::{REPOSITORY, Scratch};
use crate::support::{KATA, Run, run};

fn kata(line: &str) -> Run {
    run(Command::new(KATA).args(line.split(' ')).current_dir(REPOSITORY))
}

fn list() -> Value {
    kata("list --json").exits(0).json()
}

fn grade(table: &str) -> Run {
    grade_with(table, &["--json"])
}

fn grade_with(table: &str, flags: &[&str]) -> Run {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("t.csv"), table).unwrap();
    run(Command::new(KATA).args(["grade", "t.csv"]).args(flags).current_dir(&dir))
}

#[test_case("cards judge S9,H9,S10,H10,SJ,HJ" => "scTP\n")]
#[test_case("cards judge S2 H4 D6 C8 S10 HQ" => "-\n")]
#[test_case("cards judge SK,HK,SA,HA,S2,H2 --ranks A,2,3,4,5,6,7,8,9,10,J,Q,K,A,2" => "scTP\n")]
#[test_case("darts checkouts 104 --darts 2" => "T18 D25\n")]
#[test_case("darts count --below 100" => "38182\n")]
#[test_case("darts turn 40 S20 D10" => "won\n")]
#[test_case("darts turn 6 S5" => "bust\n")]
#[test_case("darts turn 6 S5 --json" => "{\"result\":\"bust\",\"score\":6}\n")]
#[test_case("darts turn 75 SB DB" => "won\n")]
#[test_case("darts turn 100 bull 7" => "43\n")]
fn a_result_is_all_that_is_printed(line: &str) -> String {
    let run = kata(line).exits(0);
    assert_eq!(run.stderr, "");
    run.stdout
}

#[test_case("darts checkouts 169", 1, "169 has no checkout")]
#[test_case("darts checkouts 6 --darts 4", 2, "1..=3")]
#[test_case("darts turn 40 T25", 2, "is no dart")]
#[test_case("darts turn 40 D20 S1", 2, "follows a win")]
#[test_case("cards judge S4,S4,D4,C4,S9,H9", 2, "S4 is there twice")]
#[test_case("cards count tests", 2, "tests: this is a folder")]
#[test_case("cards count missing.csv", 2, "missing.csv: cannot read it")]
#[test_case("next", 2, "kata new KATA DIR")]
#[test_case("new chess dir", 2, "leap, roman")]
#[test_case("new ./chess dir", 2, "`./chess`")]
#[test_case("new tests dir", 2, "kata.toml: it is missing")]
#[test_case("new leap dir --start legacy", 2, "leap has no legacy")]
#[test_case("new cards dir --start legacy --own-rows", 2, "--own-rows")]
#[test_case("grade samples/darts.csv --rules wrap", 2, "standard, master-out")]
#[test_case("grade", 2, "kata grade FILE.csv")]
fn a_negative_result_or_an_error_goes_to_stderr(line: &str, code: i32, words: &str) {
    assert_eq!(kata(line).exits(code).says(words).stdout, "");
}

#[test]
fn a_closed_pipe_causes_no_panic() {
    let (_, writer) = io::pipe().unwrap();
    let run = run(Command::new(KATA).args(["darts", "checkouts", "40"]).stdout(writer));
    assert_eq!(run.exits(0).stderr, "");
}

#[test]
fn grade_recognises_the_kata_by_the_table_and_names_wrong_rows() {
    let wrong_row = json!({ "line": 2, "input": "5", "expected": "4", "answer": "5" });
    grade("6,11\n5,4\n")
        .exits(1)
        .has(json!({ "kata": "darts", "rows": 2, "wrong_rows": [wrong_row] }));
    grade("score,checkouts\n").exits(2).says("no rows").omits("card1");
    grade("4,4\n2,1\n6,eleven\n").exits(2).says("column `checkouts` has `eleven`");
    grade("colour,size\nred,big\n7,1\n").exits(2).says("--kata");
    grade("a,b\n1,x\n").exits(2).says("cannot tell which kata").omits("column");
    grade("4,IV\n").exits(1).has(json!({ "kata": "roman", "rows": 1 }));
    grade("2024,TRUE\n").exits(1).has(json!({ "kata": "leap", "wrong_rows": [] }));
    grade("score,ways\n6,11").exits(2).says("no column `checkouts`");
    for unclear in ["6,eleven", "得点,数,メモ\n6,11,例"] {
        grade(unclear).exits(2).says("score,checkouts (darts)").says("--kata");
    }
}

#[test]
fn without_a_header_the_kata_with_most_right_rows_is_chosen_and_a_tie_is_reported() {
    grade("2,2\n42,42\n4,4\n").exits(1).has(json!({ "kata": "string-calculator", "rows": 3 }));
    grade("1,1,Fifteen-All\n").exits(1).has(json!({ "kata": "tennis" }));
    grade("4,4\n5,5\n").exits(2).says("(darts)").says("(string-calculator)").omits("(leap)");
    grade("player1,player2,score\n1,1,Fifteen-All\n")
        .exits(1)
        .has(json!({ "kata": "tennis", "rows": 1 }));
    grade("name,sell_in,quality\nBread,1,1\n").exits(2).says("no column `next_sell_in`");
}

#[test_case("rolls,score,note\n10 10 10 10 10 10 10 10 10 10 10 10,300,\"perfect\n")]
#[test_case("grid,next,note\n*,.,\"alone\n")]
fn a_header_identifies_the_kata_even_if_a_row_is_damaged(table: &str) {
    grade(table).exits(2).says("t.csv:2: a quote in").omits("--kata");
}

#[test_case("numbers,sum,note\n1,2,3" => true; "a comma in the input")]
#[test_case("numbers;sum;note\n//;\\n1;1" => true; "a semicolon in the input")]
#[test_case(
    "numbers,sum,note\n\"-1,-2\",error: negatives not allowed: -1,-2" => true;
    "a comma in the error"
)]
#[test_case("numbers,sum,note\n1,2" => false; "no cell is left over")]
#[test_case("number,numeral,note\n4,IIII,a note" => false; "no input is text")]
fn grade_suggests_that_a_row_needs_quotes(table: &str) -> bool {
    grade_with(table, &[]).output().contains("needs quotes")
}

#[test_case("player1,player2,score\n5,0,Win for player1", "no game reaches 5 to 0")]
#[test_case("numbers,sum\n1\\n,1", "a delimiter lacks a number")]
#[test_case("numbers,sum\n-1,negative", "for an error, write `error: `")]
#[test_case("name,sell_in,quality,next_sell_in,next_quality\nBread,1,51,0,50", "above the limit")]
#[test_case("grid,next\n\"*\n**\",.", "line 2 of the grid has a length of 2")]
#[test_case("number,numeral\n4000,MMMM", "t.csv:2: 4000 has no Roman numeral; use 1 to 3999")]
#[test_case("year,leap\n0,true", "t.csv:2: the year 0 is outside the rules")]
#[test_case("year,leap\n-4,true", "column `year` has `-4`: invalid digit found in string; write")]
#[test_case("rolls,score\n10 10,30", "t.csv:2: the game stops in frame 3")]
#[test_case("rolls,score\n0 0 7 4,11", "frame 2 hits 4 pins where 3 stand")]
#[test_case("rolls,score\n10 10 10 10 10 10 10 10 10 10 7 4,0", "frame 10 hits 4 pins where 3")]
#[test_case("rolls,score\n10 10 10 10 10 10 10 10 10 3 4 1,0", "remove the last 1 of the rolls")]
#[test_case("rolls,score\nX 3 4,0", "column `rolls` has `X 3 4`: `X`: invalid digit")]
fn an_input_outside_the_rules_is_a_bad_row(table: &str, cause: &str) {
    grade(table).exits(2).says(cause);
}

#[test]
fn a_string_calculators_table_may_go_beyond_the_inputs_of_check() {
    let table = "numbers,sum\n\"1,1000000000000000000000000000000000000001,2\",3\n//€\\n1€2,3\n";
    grade(table).has(json!({ "rows": 2, "wrong_rows": [] }));
}

#[test]
fn list_puts_the_easiest_first() {
    assert!(kata("list").exits(0).stdout.starts_with("leap "));
    assert!(list().as_array().unwrap().iter().all(|kata| kata["teaches"].is_string()));
    assert_eq!(list()[1]["header"], "number,numeral");
}

#[test]
fn each_sample_table_catches_every_mistake_with_no_compiler_at_hand() {
    let scratch = Scratch::with_samples("graded-samples");
    for entry in list().as_array().unwrap() {
        let table = format!("samples/{}.csv", entry["name"].as_str().unwrap());
        run(scratch.command(KATA).args(["grade", &table, "--json"]).env("PATH", ""))
            .exits(0)
            .has(json!({ "let_through": 0 }));
    }
}

#[test]
fn grade_takes_its_rules_from_a_flag_and_prints_json() {
    let scratch = Scratch::new("grade-json");
    scratch.write("t.csv", "year,leap\n2000,true\n1600,true\n");
    let marks = scratch.json("grade t.csv --rules revised-julian --reveal row");
    assert_eq!(marks["wrong_rows"][0]["input"], "1600");
    assert_eq!((&marks["passed"], &marks["rows"]), (&false.into(), &2.into()));
    assert_eq!(marks["mistake"], "the rules are still the standard ones");
}

#[test]
fn a_flood_of_wrong_rows_gives_the_first_few_and_a_count() {
    let rows: String = (1..=5000).map(|year| format!("{year},{}\n", year % 4 != 0)).collect();
    let run = grade_with(&format!("year,leap\n{rows}"), &[]).exits(1).says("4942 more");
    assert!(run.stdout.lines().count() < 30);
}

#[cfg(unix)]
#[test]
fn grade_reads_a_pipe() {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(b"6,11\n").unwrap();
    drop(writer);
    run(Command::new(KATA).args(["grade", "/dev/stdin", "--json"]).stdin(reader))
        .has(json!({ "kata": "darts", "rows": 1 }));
}

#[test]
fn grade_reveals_in_stages() {
    let stage =
        |flag| kata(&format!("grade coach/acceptance/inputs/good/clean.csv --json{flag}")).exits(1);
    stage("").has(json!({ "mistake": null, "row": null }));
    stage(" --reveal mistake").has(json!({ "row": null })).says("four of a rank");
    stage(" --reveal row").has(json!({ "row": "S5,H5,D5,C5,S7,S9,-" }));
}

#[test]
fn colour_is_off_in_a_pipe_unless_forced_and_no_color_wins() {
    let with = |variables: &[&str]| {
        run(Command::new(KATA)
            .arg("next")
            .env_clear()
            .envs(variables.iter().map(|name| (name, "1"))))
    };
    with(&[]).omits("\x1B[");
    with(&["CLICOLOR_FORCE"]).says("\x1B[");
    with(&["CLICOLOR_FORCE", "NO_COLOR"]).omits("\x1B[");
}
