//! Rows that have to fail, or to panic.

use std::sync::LazyLock;

use crate::support::{Run, run_cases, verdicts};

/// The column `does` tells the function what to do.
const TABLE: &str = "label,does,bug,message
a_plain_pass,pass,,
b_plain_panic,panic,,
c_plain_error,error,,
d_bug_panics,panic,7,
e_bug_errs,error,7,
f_bug_is_mended,pass,7,
g_right_panic,panic,,by zero
h_right_formatted_panic,format,,by 0
i_wrong_panic,panic,,overflow
j_no_panic,pass,,by zero
k_error_is_no_panic,error,,by zero
l_mute_panic,mute,,by zero
m_bug_lacks_its_panic,pass,7,by zero
n_bug_has_its_panic,panic,7,by zero
o_bad_cell,?,7,
p_bad_cell,?,,does
q_parser_panics,!,7,
r_parser_panics,!,,by zero
s_wrong_width,panic,7,,extra
";

const TESTS: &str = r#"
    fn word(cell: &str) -> Result<&str, ()> {
        assert!(cell != "!", "divide by zero");
        if cell == "?" { Err(()) } else { Ok(cell) }
    }

    fn act(does: &str) -> Result<(), String> {
        match does {
            "panic" => panic!("divide by zero"),
            "format" => panic!("divide by {}", does.len() - 6),
            "mute" => std::panic::panic_any(0),
            "error" => Err("divide by zero".into()),
            _ => Ok(()),
        }
    }

    #[csv_test("t", fails = "bug", panics = "message", name = "label")]
    fn rows(#[with(word)] does: &str) -> Result<(), String> { act(does) }

    #[csv_test("t", fails = "bug", panics = "message", name = "label")] #[tokio::test]
    async fn waits(#[with(word)] does: &str) -> Result<(), String> {
        tokio::task::yield_now().await;
        act(does)
    }

    #[csv_test("t", fails = "bug", panics = "message", batch = 99)]
    fn batch(#[with(word)] does: &str) -> Result<(), String> { act(does) }

    #[csv_test("t", fails = "bug", panics = "message", batch = 99)] #[tokio::test]
    async fn waiting_batch(#[with(word)] does: &str) -> Result<(), String> { act(does) }

    #[csv_test("numbers", fails = "bug")]
    fn numbers(n: u8) { assert_eq!(n, 0) }

    #[csv_test("quotients", panics = "message", fails = "bug")]
    fn divides(a: u8, b: u8, quotient: Option<u8>) { assert_eq!(Some(a / b), quotient) }

    #[csv_test("lines", panics = "message", escapes = true)]
    fn lines(text: &str) { panic!("<{text}>") }
"#;

static RUN: LazyLock<Run> = LazyLock::new(|| {
    let numbers = "n,bug\n1,yes\nx,yes\n";
    let lines = "text,message\na\\nb,a\\nb\n";
    let quotients = include_str!("../../samples/quotients.csv");
    let tables = [("t", TABLE), ("numbers", numbers), ("lines", lines), ("quotients", quotients)];
    run_cases("expectations", TESTS, &tables)
});

/// The names of one function's tests that pass.
fn passing(function: &str) -> Vec<String> {
    let name = |verdict: &String| {
        Some(verdict.strip_prefix(function)?.strip_prefix("::")?.strip_suffix(" ok")?.to_owned())
    };
    verdicts(&RUN).iter().filter_map(name).collect()
}

#[test]
fn a_row_passes_only_by_doing_what_its_cells_expect() {
    for function in ["rows", "waits"] {
        assert_eq!(
            passing(function),
            [
                "a_plain_pass",
                "d_bug_panics",
                "e_bug_errs",
                "g_right_panic",
                "h_right_formatted_panic",
                "m_bug_lacks_its_panic",
            ]
        );
    }
}

#[test]
fn a_batch_judges_its_rows_in_the_same_way() {
    let summary =
        "13 of 19 rows failed, on lines 3, 4, 7, 10, 11, 12, 13, 15, 16, 17, 18, 19, 20\n";
    assert_eq!(RUN.stdout.matches(summary).count(), 2, "{}", RUN.stdout);
}

#[test]
fn a_row_that_panics_needs_no_answer_for_an_option() {
    assert_eq!(passing("divides"), ["line_002_is_2", "line_003_is_none", "line_004_is_4"]);
}

#[test]
fn a_bad_number_is_no_known_bug() {
    assert_eq!(passing("numbers"), ["line_002_is_1"]);
}

#[test]
fn an_expected_message_may_have_escapes() {
    assert_eq!(passing("lines"), ["line_002_is_a_b"]);
}

#[test]
fn a_failure_says_what_was_expected_and_what_came() {
    for words in [
        "t:7: this row passes now; clear its cell in column `bug`",
        "t:10: this row has to panic with `overflow`, but it panicked with `divide by zero`",
        "t:11: this row has to panic with `by zero`, but it did not panic",
        "t:12: this row has to panic with `by zero`, but it returned an error",
        "t:13: this row has to panic with `by zero`, but its panic has no message",
        "t:16: column `does` has `?`",
    ] {
        assert!(RUN.stdout.contains(words), "no {words:?} in:\n{}", RUN.stdout);
    }
}
