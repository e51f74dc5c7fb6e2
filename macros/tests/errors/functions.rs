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
#[each_test(should_panic)]
fn each_panics(sum: u8) {}

#[csv_test("sums.csv")]
#[csv_test("sums.csv")]
fn two_tables(sum: u8) {}

#[csv_test("sums.csv")]
#[each_test(#[timeout(1)])]
fn each_test_with_brackets(sum: u8) {}

#[csv_test("sums.csv")]
#[test_attr]
fn test_attr_with_no_name(sum: u8) {}

#[csv_test("sums.csv")]
#[test_attr(should_panic)]
fn test_attr_panics(sum: u8) {}
