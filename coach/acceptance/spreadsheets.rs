//! Cells that a spreadsheet or a keyboard has changed.

use std::fs;
use std::process::Command;

use test_case::test_case;

use crate::scratch::Scratch;
use crate::support::{KATA, Run, run};

const ROSE: &str = "name,sell_in,quality,next_sell_in,next_quality";

fn kata_beside(table: &str, arguments: &[&str]) -> Run {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("t.csv"), table).unwrap();
    run(Command::new(KATA).args(arguments).current_dir(&dir))
}

fn grade(header: &str, row: &str) -> Run {
    kata_beside(&format!("{header}\n{row}\n"), &["grade", "t.csv"])
}

#[test_case("600700,1300", 1; "a comma taken for thousands")]
#[test_case("-1200,error: negatives not allowed: -1", 1; "the same in a negative number")]
#[test_case("1.2,3", 2; "a comma taken for decimals")]
#[test_case("1.002003E+09,6", 2; "a long number")]
fn a_text_that_became_a_number_names_the_spreadsheet(row: &str, code: i32) {
    grade("numbers,sum", row).exits(code).says("a spreadsheet").says("as text");
}

#[test_case("numbers,sum", "\"600,700\",1301"; "the text is whole")]
#[test_case("numbers,sum", "42,43"; "too short to have lost a comma")]
#[test_case("year,leap", "1900,true"; "the column is for numbers")]
fn another_wrong_row_does_not_blame_the_spreadsheet(header: &str, row: &str) {
    grade(header, row).exits(1).says("1 wrong row").omits("spreadsheet");
}

#[test]
fn the_readme_says_to_import_text_as_text() {
    let readme = |kata| Scratch::python(&format!("import-{kata}"), kata).read("README.md");
    assert!(readme("string-calculator").contains("import the columns as text"));
    assert!(!readme("leap").contains("import the columns as text"));
}

#[test_case(ROSE, "Aged\u{A0}Brie,5,10,4,11", r"Aged\u{a0}Brie"; "a no-break space")]
#[test_case(ROSE, "Aged Brie\u{A0},5,10,4,11", r"Brie\u{a0}"; "one at the end of a text")]
#[test_case(ROSE, "Aged Br\u{AD}ie,5,10,4,11", r"Br\u{ad}ie"; "a soft hyphen")]
#[test_case(
    "player1,player2,score",
    "4,0,Win\u{202F}for player1",
    r"Win\u{202f}for";
    "in the answer"
)]
#[test_case(
    "player1,player2,score",
    "0,0,Love\u{2011}All",
    r"Love\u{2011}All";
    "a no-break hyphen"
)]
fn a_wrong_row_shows_invisible_characters_as_escapes(header: &str, row: &str, shown: &str) {
    grade(header, row).exits(1).says(shown);
}

#[test_case(ROSE, "Bread,−1,10,-2,8"; "in a number")]
#[test_case("numbers,sum", "\"1,−2\",error: negatives not allowed: -2"; "in a text")]
#[test_case("numbers,sum", "-1,error: negatives not allowed: −1"; "in an error")]
fn a_dash_in_place_of_a_minus_is_named(header: &str, row: &str) {
    grade(header, row).says("t.csv:2: ").says("`−` is U+2212; type `-`");
}

#[test_case("year,leap", "1_900,false")]
#[test_case("year,leap", "\u{A0}1900\u{A0},false\u{A0}")]
#[test_case("rolls,score", "0xA 10 10 10 10 10 10 10 10 10 10 1_0,3_00")]
#[test_case("numbers,sum", "\"600,700\",1_300")]
fn an_integer_reads_as_the_macro_reads_it(header: &str, row: &str) {
    grade(header, row).exits(1).says("1 row of").omits("wrong row");
}

#[test]
fn a_text_is_never_read_as_an_integer() {
    grade("numbers,sum", "1_0,10").exits(2);
    grade("numbers,sum", "-10,error: negatives not allowed: -1_0").says("1 wrong row");
}

#[cfg(unix)]
#[test_case("0_0")]
#[test_case("0x0")]
#[test_case("0.0")]
fn a_program_has_to_print_plain_digits(zero: &str) {
    let program = format!("sed s/.*/{zero}/");
    let check = kata_beside("", &["check", "--kata", "darts", "--run", &program]);
    check.exits(1).says(&format!("`{zero}`")).says("expected: `0`");
}

/// The macro reads this kata's inputs, and the test's own code reads its answers.
#[test]
fn the_tests_the_light_and_grade_agree_on_numbers() {
    let scratch = Scratch::practice("numbers", "gilded-rose");
    let table = "samples/gilded-rose.csv";
    scratch.solve();
    let good = "Bread,1_900,0x10,1_899,0xf";
    scratch.write(table, format!("{ROSE}\n{good}\n"));
    scratch.kata("status").says("the code passes 1 row");

    let bad = "Bread,5.0,9,4,8\nBread,5,9,4,8.0\nBread,−1,9,-2,7\nBread,0,9,–1,7";
    scratch.write(table, format!("{ROSE}\n{good}\n{bad}\n"));
    let tests = scratch.cargo("test --test gilded-rose").says("1 passed; 4 failed");
    for run in [tests, scratch.kata("status"), scratch.kata("grade")] {
        run.says("column `sell_in` has `5.0`: write a whole number in digits alone")
            .says("column `next_quality` has `8.0`: write a whole number in digits alone")
            .says("`−` is U+2212; type `-`")
            .says("`–` is U+2013; type `-`");
    }
}

#[test_case("Game of life"; "typed")]
#[test_case("Game of life,,\n,,"; "padded by a spreadsheet")]
fn a_title_above_the_header_of_life_is_skipped(title: &str) {
    grade(&format!("{title}\ngrid,next,note"), "*,.,").exits(1).says("1 row of life");
}
