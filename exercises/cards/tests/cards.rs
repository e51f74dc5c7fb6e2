//! Each row of the table is one test. To add a test, add a row.

use std::fmt::Display;

use practice::*;
use rowkata_macros::csv_test;

include!("../support/validate.rs");

#[csv_test("samples/cards.csv", allow_empty = true)]
fn rows(cards: [Card; 6], role: Role) {
    validate(&cards).unwrap_or_else(fail_with);
    let your_answer = practice::judge(cards);
    if your_answer != role {
        fail_on(&your_answer, &role);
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
