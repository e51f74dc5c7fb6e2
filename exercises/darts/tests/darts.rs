//! Each row of the table is one test. To add a test, add a row.

use std::fmt::Display;

use rowkata_macros::csv_test;

#[csv_test("samples/darts.csv", allow_empty = true)]
fn rows(score: u32, checkouts: usize) {
    let your_answer = practice::checkouts(score);
    if your_answer != checkouts {
        fail_on(&your_answer, &checkouts);
    }
}

fn fail_on(yours: &dyn Display, expected: &dyn Display) {
    fail_with(format!("your code answers `{yours}`, and the row expects `{expected}`"));
}

/// Fails with one line. A panic would add this file's position, which is not where the fault is.
fn fail_with(message: String) {
    println!("{message}");
    std::panic::resume_unwind(Box::new(message));
}
