//! Pins each compile error, and the test names.

use crate::names::{outcome, test_name};

const SUMS: &str = "\"samples/sums.csv\"";

#[track_caller]
fn refuses(arguments: &str, function: &str, message: &str) {
    let result = crate::expand::csv_test(arguments.parse().unwrap(), function.parse().unwrap());
    let errors: Vec<String> =
        result.unwrap_err().into_iter().map(|error| error.to_string()).collect();
    assert_eq!(errors, [message]);
}

#[test]
fn bad_arguments_give_one_error_with_the_remedy() {
    for (arguments, message) in [
        ("", "name the table, as in #[csv_test(\"samples/table.csv\")]"),
        (r#""t", sep = ";""#, "unknown argument; use `delimiter` or `encoding`"),
        (
            r#""t", delimiter = "ab""#,
            r#"unusable delimiter; give one character, such as ";" or "\t""#,
        ),
        (
            r#""t", encoding = "x""#,
            r#"unusable encoding; give a label such as "shift_jis" or "windows-1252""#,
        ),
        (r#""t", delimiter = ';', delimiter = ",""#, "`delimiter` is given twice; remove one"),
    ] {
        refuses(arguments, "fn f(sum: u8) {}", message);
    }
}

#[test]
fn an_unusable_signature_gives_one_error_with_the_remedy() {
    for (function, message) in [
        ("struct S;", "#[csv_test] goes on a function: expected `fn`"),
        ("fn f() {}", "a table test needs parameters; add one for each column that it uses"),
        ("async fn f(sum: u8) {}", "a table test cannot be async; block on the future in the body"),
        ("unsafe fn f(sum: u8) {}", "a table test cannot be unsafe; remove the keyword"),
        ("fn f<T>(sum: T) {}", "a table test cannot be generic; name the types"),
        ("fn f(self) {}", "a parameter takes the column of its name; write `name: Type`"),
        ("fn f(_: u8) {}", "a parameter takes the column of its name; write `name: Type`"),
        (
            "fn f(terms: [u8; N]) {}",
            "this must count the array's columns; write a number, such as 6",
        ),
        (
            "fn f(terms: [[u8; 1]; 2]) {}",
            "arrays cannot nest; use one parameter for each inner array",
        ),
        (
            "fn f(sum: (u8, u8)) {}",
            "no cell parses to this; use `&str`, a `FromStr` type, or an array, `Option` or `Vec` of one",
        ),
        (
            "#[should_panic] fn f(sum: u8) {}",
            "#[should_panic] would let a bad cell pass; assert on the failure in the body",
        ),
        (
            "#[test] fn f(sum: u8) {}",
            "#[csv_test] makes the tests; remove this, or give it a function of its own",
        ),
    ] {
        refuses(SUMS, function, message);
    }
}

#[test]
fn a_bad_table_gives_one_error_with_its_position() {
    refuses(
        SUMS,
        "fn f(terms: [u8; 3]) {}",
        "samples/sums.csv:1: the header has no column `term3`; it must name term1,term2,term3",
    );
    refuses("\"samples\"", "fn f(sum: u8) {}", "samples: this is a folder; name a CSV file in it");
}

#[test]
fn names_sort_in_row_order() {
    assert_eq!(test_name(7, 80, "is_tp"), "line_007_is_tp");
    assert_eq!(test_name(999, 1000, "is_tp"), "line_0999_is_tp");
}

#[test]
fn any_cell_makes_a_plain_name() {
    for (cell, name) in [
        ("ｓｃＴＰ", "is_sctp"),
        ("-", "is_none"),
        ("", "is_none"),
        ("-1.5", "is_minus_1_5"),
        ("役", "is_other"),
        ("\"); }} // {x}", "is_x"),
        (&"abc ".repeat(99), "is_abc_abc_abc_abc_abc_abc_abc_a"),
    ] {
        assert_eq!(outcome(cell), name);
    }
}
