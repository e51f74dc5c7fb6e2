//! The commands that build nothing.

mod support;

use std::fs;
use std::io::{self, Seek, Write};
use std::process::Command;

use support::{BAD_INPUTS, KATA, Run, good_inputs, run};
use test_case::test_case;

fn kata(line: &str) -> Run {
    run(Command::new(KATA).args(line.split(' ')))
}

fn count(bytes: impl AsRef<[u8]>) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes.as_ref()).and_then(|()| file.rewind()).unwrap();
    run(Command::new(KATA).args(["cards", "count"]).stdin(file))
}

fn grade(table: &str) -> Run {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("t.csv"), table).unwrap();
    run(Command::new(KATA).args(["grade", "t.csv"]).current_dir(&dir))
}

#[test_case("cards judge S9,H9,S10,H10,SJ,HJ" => "scTP\n")]
#[test_case("cards judge S2 H4 D6 C8 S10 HQ" => "-\n")]
#[test_case("cards judge SK,HK,SA,HA,S2,H2 --ranks A,2,3,4,5,6,7,8,9,10,J,Q,K,A,2" => "scTP\n")]
#[test_case("darts checkouts 104 --darts 2" => "T18 D25\n")]
#[test_case("darts count --below 100" => "38182\n")]
#[test_case("darts turn 40 S20 D10" => "won\n")]
#[test_case("darts turn 6 S5" => "bust\n")]
#[test_case("darts turn 6 S5 --json" => "{\"result\":\"bust\",\"score\":6}\n")]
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
#[test_case("next", 2, "make one with `kata new cards DIR`")]
#[test_case("grade", 2, "kata grade FILE.csv")]
fn a_no_or_an_error_goes_to_stderr(line: &str, code: i32, words: &str) {
    assert_eq!(kata(line).exits(code).says(words).stdout, "");
}

#[test]
fn every_good_input_counts_alike() {
    for name in good_inputs() {
        let run = kata(&format!("cards count tests/inputs/good/{name}")).exits(0);
        assert_eq!(run.stdout, "An:1,sDT:0,DT:1,scTP:1,cTP:0,sTP:0,TP:1\n", "{name}");
    }
}

#[test]
fn every_bad_input_is_refused_with_its_line_and_cause() {
    for (name, position, cause) in BAD_INPUTS {
        for command in ["cards count", "grade"] {
            let run = kata(&format!("{command} tests/inputs/bad/{name}")).exits(2);
            assert_eq!(run.says(&format!("{name}{position}")).says(cause).stdout, "");
        }
    }
}

#[test]
fn count_ignores_a_named_role_column_but_not_a_seventh_card() {
    count("card1,card2,card3,card4,card5,card6,role\nS4,H4,D4,C4,S9,H9,?").exits(0).says("An:1");
    count("S4,H4,D4,C4,S9,H9,TP").exits(0).says("An:1");
    count("S4,H4,D4,C4,S9,H9,D9").exits(2).says("has `D9`");
}

#[test]
fn count_reads_full_width_cards_in_shift_jis() {
    count(b"\x82\x72\x82\x53,H4,D4,C4,S9,H9").exits(0).says("An:1");
}

#[test]
fn a_flood_of_bad_lines_gives_the_first_few_and_a_count() {
    let run = count("X4,H4,D4,C4,S9,H9\n".repeat(1000)).exits(2);
    assert_eq!(run.says("stdin:20: ").says("has 1000 bad lines").stderr.lines().count(), 21);
}

#[test]
fn a_cell_cannot_steer_the_terminal() {
    count("\x1B[2J\u{9B},H4,D4,C4,S9,H9").exits(2).says(r"\u{1b}[2J\u{9b}").omits("\u{9B}");
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (_, writer) = io::pipe().unwrap();
    let run = run(Command::new(KATA).args(["darts", "checkouts", "40"]).stdout(writer));
    assert_eq!(run.exits(0).stderr, "");
}

#[test]
fn grade_tells_the_kata_from_the_table_and_names_wrong_rows() {
    grade("6,11\n5,4\n")
        .exits(1)
        .says("2 rows of darts")
        .says("t.csv:2: 5 expects `4`, but the answer is `5`");
    grade("score,checkouts\n").exits(2).says("no rows").omits("card1");
    grade("6,eleven\n").exits(2).says("column `checkouts` has `eleven`");
    grade("score,ways\n6,11").exits(2).says("no column `checkouts`");
    grade("得点,数,メモ\n6,11,例").exits(2).says("score,checkouts (darts)");
}

#[cfg(unix)]
#[test]
fn grade_reads_a_pipe() {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(b"6,11\n").unwrap();
    drop(writer);
    run(Command::new(KATA).args(["grade", "/dev/stdin"]).stdin(reader)).says("1 row of darts");
}

#[test]
fn grade_reveals_in_stages() {
    let stage = |flag| {
        kata(&format!("grade tests/inputs/good/clean.csv{flag}")).exits(1).says("get through")
    };
    stage("").omits("thinks");
    stage(" --reveal mistake").says("thinks that four of a rank").omits("S5,");
    stage(" --reveal row").says("S5,H5,D5,C5,S7,S9,-");
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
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
