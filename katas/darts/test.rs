//! Each row of the table is one test. To add a test, add a row.

use rowkata_macros::csv_test;

#[csv_test("samples/darts.csv")]
fn counts(score: u32, checkouts: usize) {
    let answer = practice::checkouts(score);
    assert_eq!(answer, checkouts, "left is your code's answer, right is the row's");
}
