//! A row is a test, and fails alone.

use std::fs::{self, File};
use std::time::SystemTime;

use crate::support::fixture;

const ADDS: &str =
    r#"#[csv_test("t.csv")] fn adds(a: u8, b: u8, sum: u8) { assert_eq!(a + b, sum) }"#;

#[test]
fn n_rows_give_n_tests_and_only_a_wrong_row_goes_red() {
    let project = fixture("rows", 2024, ADDS, "a,b,sum,note\n1,1,2\n2,2,4\n");
    project.cargo("test").exits(0).says("2 passed; 0 failed");
    project.append("m/t.csv", "2,3,6,surely\n");
    let opening =
        "---- adds::line_004_is_6 stdout ----\nt.csv:4: 2,3,6,surely\n  a: 2\n  b: 3\n  sum: 6\n";
    project.cargo("test").exits(101).says("2 passed; 1 failed").says(opening);
}

#[test]
fn a_bad_cell_or_width_fails_its_row_alone() {
    let run =
        fixture("cells", 2018, ADDS, "a,b,sum\n1,x,2\n1,1\n1,1,2\n１,\" 1\",2\n").cargo("test");
    run.says("2 passed; 2 failed")
        .says("t.csv:2: column `b` has `x`: invalid digit")
        .says("t.csv:3: `1,1` has 2 fields");
}

#[test]
fn a_table_that_differs_from_the_build_is_red_and_an_absent_one_is_not() {
    let project = fixture("stale", 2024, ADDS, "1,1,2\n");
    project.cargo("test").exits(0);
    let touch = |time| {
        File::options()
            .write(true)
            .open(project.root.join("m/t.csv"))
            .unwrap()
            .set_modified(time)
            .unwrap()
    };
    project.write("m/t.csv", "1,2,3\n");
    touch(SystemTime::UNIX_EPOCH);
    project
        .cargo("test")
        .exits(101)
        .says("t.csv is not the file that these tests were built from; save it again");
    touch(SystemTime::now());
    let built = project.cargo("test").exits(0).says("line_001_is_3");

    project.write("m/t.csv", "2,2,4\n");
    project.run_again(&built).exits(101).says("t.csv is not the file");
    fs::remove_file(project.root.join("m/t.csv")).unwrap();
    project.run_again(&built).exits(0).says("1 passed");
}

#[test]
fn a_missing_file_or_a_type_that_cannot_parse_is_one_error() {
    let tests = r#"#[csv_test("t.csv")] fn f(_a: [Box<u8>; 2]) {}"#;
    let project = fixture("types", 2024, tests, "1,2\n3,4");
    let run = project.cargo("test").says("due to 1 previous error").says("t.rs:3:32");
    run.says("a cell cannot be parsed as `Box<u8>`")
        .says("implement `std::str::FromStr` for it, or put `#[with(parser)]` before");
    fs::remove_file(project.root.join("m/t.csv")).unwrap();
    project.cargo("test").says("due to 1 previous error").says("t.csv: cannot read it");
}

#[test]
fn types_results_and_attributes_carry_over() {
    let tests = r#"
        #[csv_test("t.csv", delimiter = "|")]
        fn shapes(r#type: &str, mut entries: [Option<u8>; 2], xs: Option<[char; 1]>) {
            entries.reverse();
            assert_eq!((r#type, entries, xs), ("t", [None, Some(1)], None));
        }

        fn double(n: u8) -> u8 { 2 * n }
        #[csv_test("t.csv", delimiter = '|',)]
        fn double(entry1: u8) { assert_eq!(self::double(entry1), 2) }

        #[csv_test("t.csv", delimiter = "|")]
        fn returns(r#type: String) -> Result<(), String> { Err(r#type) }

        struct Never<E>(std::marker::PhantomData<E>);
        impl<E: Default> std::str::FromStr for Never<E> {
            type Err = E;
            fn from_str(_: &str) -> Result<Self, E> { Err(E::default()) }
        }
        #[derive(Default)] struct Mute;
        #[csv_test("t.csv", delimiter = "|")] fn debug_only(_type: Never<()>) {}
        #[csv_test("t.csv", delimiter = "|")] fn mute(_type: Never<Mute>) {}

        #[csv_test("t.csv", delimiter = "|")] #[ignore = "slow"] fn ignored(_type: u8) {}
        #[csv_test("t.csv", delimiter = "|")] #[cfg_attr(test, ignore)] fn ignored_too(_type: u8) {}
        #[csv_test("t.csv", delimiter = "|")] #[cfg(not(test))] fn absent(_type: u8) {}
    "#;
    let run = fixture("shapes", 2021, tests, "type|entry1|entry2|x1\nt|1||\n").cargo("test");
    run.says("2 passed; 3 failed; 2 ignored")
        .says("Error: \"t\"")
        .says("it does not parse: ()")
        .says("ignored, slow");
}

#[test]
fn no_cell_can_break_the_code_or_the_output() {
    let cells = ["\"); } //", "{0} {}", "\\", "r#\"", "\u{202E}\u{1B}[2J", "役\n", "'"];
    let quoted = |cell: &str| format!("\"{}\"", cell.replace('"', "\"\""));
    let table: String = cells
        .iter()
        .enumerate()
        .map(|(index, cell)| format!("{index},{0},{0}\n", quoted(cell)))
        .collect();
    let tests = format!(
        r#"#[csv_test("t.csv")]
        fn f(index: usize, text: &str) {{ assert_eq!(text, {cells:?}[index]) }}"#
    );
    let run = fixture("hostile", 2024, &tests, &format!("index,text,{{note}}\n{table}"))
        .cargo("test -- --show-output");
    run.exits(0).says("7 passed").omits("\u{202E}").omits("\u{1B}");
}

#[test]
fn a_cell_that_is_not_utf8_fails_its_row_unless_the_encoding_is_given() {
    let tests = r#"
        #[csv_test("t.csv", encoding = "windows-1252")]
        fn given(word: &str) { assert!(["mêlée", "plain"].contains(&word)) }

        #[csv_test("t.csv")]
        fn unknown(_word: &str) {}
    "#;
    let project = fixture("encoding", 2024, tests, "");
    project.write("m/t.csv", b"word,note\nm\xEAl\xE9e\nplain,caf\xE9");
    project
        .cargo("test")
        .says("3 passed; 1 failed")
        .says("t.csv:2: column `_word` has `m�l�e`, which is not valid UTF-8; save the file as")
        .says("CSV UTF-8, or name its encoding, as in `encoding = ");
}

#[test]
fn a_thousand_rows_compile_and_run_in_order() {
    let run = fixture("many", 2024, ADDS, &"1,1,2\n".repeat(1000))
        .cargo("test -- --test-threads=1")
        .exits(0);
    assert!(run.stdout.find("line_0999_").unwrap() < run.stdout.find("line_1000_").unwrap());
    run.says("1000 passed");
}

/// The contents of a page's fenced blocks in one language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn the_macro_example_runs() {
    let page = include_str!("../../../docs/csv-test.md");
    let code = blocks(page, "rust")[0].replace("use rowkata_macros::csv_test;", "");
    let project = fixture("example", 2024, &code, "");
    project.write("m/samples/sums.csv", blocks(page, "csv")[0]);
    project.cargo("test").exits(0).says(blocks(page, "text")[0].lines().last().unwrap());
}
