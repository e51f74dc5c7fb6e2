//! What the attribute's arguments make of a table.

use crate::support::{fixture, run_cases, verdicts};

#[test]
fn comments_and_headers_are_what_the_arguments_say() {
    let tests = r##"
        #[csv_test("sections", comment = "#")]
        fn sections(a: u8, b: u8) { assert_eq!(a + 1, b) }

        #[csv_test("slashes", comment = "//")]
        fn slashes(left: &str, right: &str) { assert_eq!(left, right) }

        #[csv_test("trailing", trailing_comment = "#")]
        fn trailing(out: &str) { assert_eq!(out, "b") }

        #[csv_test("titles", comment = "")]
        fn titles(text: &str, tag: &str) { assert_eq!((text, tag), ("# Title", "h1")) }

        #[csv_test("unnamed", header = false)]
        fn unnamed(a: &str, b: &str) { assert_eq!((a, b), ("b", "a")) }

        #[csv_test("weights", header = true)]
        fn weights(#[column("Weight (kg)")] weight: u8, #[column("Try")] scores: [u8; 2]) {
            assert_eq!((weight, scores), (3, [5, 4]));
        }
    "##;
    let tables = [
        ("sections", "#### section\n1,2\n"),
        ("slashes", "//old,old\na,a\n"),
        ("trailing", "in,out\na,b # why\n"),
        ("titles", "text,tag\n# Title,h1\n"),
        ("unnamed", "b,a\n"),
        ("weights", "Try 2,Weight (kg),Try 1\n4,3,5\n"),
    ];
    assert_eq!(
        verdicts(&run_cases("comments", tests, &tables)),
        [
            "sections::line_002_is_2 ok",
            "slashes::line_002_is_a ok",
            "titles::line_002_is_h1 ok",
            "trailing::line_002_is_b ok",
            "unnamed::line_001_is_a ok",
            "weights::line_002_is_4 ok",
        ]
    );
}

#[test]
fn columns_name_and_ignore_their_rows() {
    let tests = r#"
        #[csv_test("labels", name = "label", ignore = "skip")]
        fn labels(n: u8) { assert_eq!(n, 1) }

        #[csv_test("codes", name = "code")]
        fn codes(code: u8, _note: &str) { assert_eq!(code, 65) }

        #[csv_test("skips", ignore = "skip")]
        #[ignore = "all of them"]
        fn skips(_n: u8) {}
    "#;
    let labels =
        "label,n,skip\nknown bug,2,see \"7\"\nSame,1\nsame!,1,\n,1\nfn,1\n役なし,1\nshort\n";
    let tables = [("labels", labels), ("codes", "65,A\n"), ("skips", "n,skip\n1\n2,its own\n")];
    assert_eq!(
        verdicts(&run_cases("labels", tests, &tables)),
        [
            "codes::row_65 ok",
            "labels::known_bug ignored, see \"7\"",
            "labels::line_005_is_1 ok",
            "labels::line_008_unreadable FAILED",
            "labels::row_fn ok",
            "labels::same ok",
            "labels::same_2 ok",
            "labels::役なし ok",
            "skips::line_002_is_1 ignored, all of them",
            "skips::line_003_is_2 ignored, its own",
        ]
    );
}

#[test]
fn an_empty_row_that_the_function_could_take_never_vanishes() {
    let tests = r#"
        #[csv_test("words")]
        fn told(input: &str, want: &str) { assert_eq!(input.to_uppercase(), want) }

        #[csv_test("words", empty_rows = true)]
        fn run(input: &str, want: &str) { assert_eq!(input.to_uppercase(), want) }

        #[csv_test("words", batch = 9)]
        fn batch(_input: String, _want: Option<char>) {}

        #[csv_test("words")]
        fn untold(_input: char, _want: &str) {}
    "#;
    let ignored =
        "ignored, every cell is empty; add `empty_rows = true` to run it, or remove the row";
    assert_eq!(
        verdicts(&run_cases("empty_rows", tests, &[("words", "input,want\na,A\n,\n\nb,B\n,\n")])),
        [
            &format!("batch::line_003_is_none {ignored}"),
            "batch::lines_002_to_005 ok",
            "run::line_002_is_a ok",
            "run::line_003_is_none ok",
            "run::line_005_is_b ok",
            "run::line_006_is_none ok",
            "told::line_002_is_a ok",
            &format!("told::line_003_is_none {ignored}"),
            "told::line_005_is_b ok",
            "untold::line_002_is_a ok",
            "untold::line_005_is_b ok",
        ]
    );
}

#[test]
fn a_switch_that_says_no_is_off() {
    let tests = r#"
        #[csv_test("boxes", ignore = "skip", fails = "bug", null = "NIX")]
        fn boxes(n: u8) { assert_eq!(n, 1) }
    "#;
    let table = "n,skip,bug\n1,FALSE,FALSE\n2,FALSCH,no\n2,0,TRUE\n2,TRUE,\n1,NIX,NIX\n";
    assert_eq!(
        verdicts(&run_cases("switches", tests, &[("boxes", table)])),
        [
            "boxes::line_002_is_1 ok",
            "boxes::line_003_is_2 FAILED",
            "boxes::line_004_is_2 ok",
            "boxes::line_005_is_2 ignored, TRUE",
            "boxes::line_006_is_1 ok",
        ]
    );
}

#[test]
fn a_comment_that_the_function_could_take_as_a_row_never_vanishes() {
    let tests = r##"
        #[csv_test("formats")]
        fn told(text: &str, n: u8) { assert_eq!((text, n), ("# ?/?", 99)) }

        #[csv_test("formats", batch = 9)]
        fn batch(_text: String, _n: u8) {}

        #[csv_test("formats", comment = "#")]
        fn comment(_text: &str, _n: u8) {}

        #[csv_test("formats")]
        fn number(_text: u8, _n: u8) {}
    "##;
    let table = "text,n\n# ?/?,99\n0,1\n# a remark, no more\n# TODO: 0%,2\n";
    let project = fixture("commented_rows", 2024, tests, "");
    project.write("m/formats", table);
    let ignored = "ignored, this could be a comment or a row; \
                   to run it, put its first cell in quotes, or else add `comment = \"#\"`";
    assert_eq!(
        verdicts(&project.cargo("test")),
        [
            &format!("batch::line_002_is_99 {ignored}"),
            "batch::lines_003_to_003 ok",
            "comment::line_003_is_1 ok",
            "number::line_003_is_1 ok",
            &format!("told::line_002_is_99 {ignored}"),
            "told::line_003_is_1 FAILED",
        ]
    );
    project.cargo("test -- --ignored").exits(0).says("2 passed");
}

#[test]
fn a_table_that_may_be_empty_makes_no_test_and_no_warning() {
    let tests = r#"
        #[csv_test("none", allow_empty = true)]
        fn none(a: u8) { check(a) }
        fn check(a: u8) { assert_eq!(a, 1) }
    "#;
    assert!(verdicts(&run_cases("allow-empty", tests, &[("none", "a\n")])).is_empty());
}
