use rowkata_macros::csv_test;

#[csv_test("sums.csv")]
struct NoFunction;

#[csv_test("sums.csv")]
fn no_parameters() {}

#[csv_test("sums.csv")]
async fn no_runtime(sum: u8) {}

#[csv_test("sums.csv")]
unsafe fn is_unsafe(sum: u8) {}

#[csv_test("sums.csv")]
fn generic<T>(sum: T) {}

#[csv_test("sums.csv")]
#[should_panic]
fn panics(sum: u8) {}

#[csv_test("sums.csv")]
#[test]
fn already_a_test(sum: u8) {}

#[csv_test("sums.csv")]
#[csv_test("sums.csv")]
fn two_tables(sum: u8) {}

fn main() {}
