//! Many rows in one test, and tests that a runtime runs.

use crate::support::{run_cases, verdicts};

/// Lines 3, 4 and 6 fail, each in its own way, and line 5 is ignored.
const MIXED: &str = "a,b,skip\n1,1\n1,2\nx,1\n1,2,later\n1\n3,3\n4,4\n";

#[test]
fn a_batch_runs_all_its_rows_and_reports_each_that_fails() {
    let tests = r#"
        #[csv_test("mixed", batch = 5, ignore = "skip")]
        fn same(a: u8, b: u8) { assert_eq!(a, b) }

        #[csv_test("mixed", batch = 100)]
        fn returns(a: &str) -> Result<(), String> { if a == "x" { Err(a.into()) } else { Ok(()) } }
    "#;
    let run = run_cases("batches", tests, &[("mixed", MIXED)]);
    assert_eq!(
        verdicts(&run),
        [
            "returns::lines_002_to_008 FAILED",
            "same::line_005_is_2 ignored, later",
            "same::lines_002_to_007 FAILED",
            "same::lines_008_to_008 ok",
        ]
    );
    run.says("mixed:3: 1,2\n  a: 1\n  b: 2\n")
        .says("mixed:4: column `a` has `x`")
        .says("mixed:6: `1` has 1 field")
        .says("3 of 5 rows failed, on lines 3, 4, 6\n")
        .says("1 of 7 rows failed, on line 4\n")
        .omits("mixed:2:");
}

#[test]
fn with_batches_the_limit_is_on_tests() {
    let tests = r#"#[csv_test("many", batch = 10_000)] fn ones(n: u8) { assert_eq!(n, 1) }"#;
    let run = run_cases("many_batches", tests, &[("many", &("1\n".repeat(20_000) + "2"))]);
    assert_eq!(
        verdicts(&run),
        [
            "ones::lines_00001_to_10000 ok",
            "ones::lines_10001_to_20000 ok",
            "ones::lines_20001_to_20001 FAILED",
        ]
    );
}

#[test]
fn a_test_attribute_runs_each_async_row_or_batch() {
    let tests = r#"
        use tokio as executor;

        #[csv_test("short")]
        #[tokio::test(flavor = "current_thread")]
        async fn rows(a: &str, b: u8) -> Result<(), std::num::ParseIntError> {
            assert_eq!(tokio::spawn(async move { b }).await.unwrap(), a.parse()?);
            Ok(())
        }

        #[csv_test("mixed", batch = 100, ignore = "skip")]
        #[executor::test]
        async fn batches(a: u8, b: u8) {
            tokio::task::yield_now().await;
            assert_eq!(a, b);
        }
    "#;
    let run = run_cases("asynchronous", tests, &[("short", "1,1\n1,2\nx,3\n"), ("mixed", MIXED)]);
    assert_eq!(
        verdicts(&run),
        [
            "batches::line_005_is_2 ignored, later",
            "batches::lines_002_to_008 FAILED",
            "rows::line_001_is_1 ok",
            "rows::line_002_is_2 FAILED",
            "rows::line_003_is_3 FAILED",
        ]
    );
    run.says("short:2: 1,2\n").says("3 of 6 rows failed, on lines 3, 4, 6\n");
}

#[test]
fn each_row_of_a_batch_keeps_its_line() {
    let tests = r#"
        #[csv_test("gaps", batch = 9)]
        fn gaps(_text: &str, n: u8) { assert_eq!(n, 0) }

        #[csv_test("blank", batch = 9, empty_rows = true)]
        fn blank(text: &str) { assert_ne!(text, "") }
    "#;
    let gaps = "\"two\r\nlines\",1\r\nx,2\r\n\r\n# a gap\r\ny,3\r\n";
    run_cases("batch_lines", tests, &[("gaps", gaps), ("blank", "text\n\nx\n\n")])
        .says("3 of 3 rows failed, on lines 1, 3, 6\n")
        .says("gaps:6: y,3\n")
        .says("2 of 3 rows failed, on lines 2, 4\n");
}
