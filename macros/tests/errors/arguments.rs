use rowkata_macros::csv_test;

#[csv_test]
fn no_path(sum: u8) {}

#[csv_test(sums)]
fn path_without_quotes(sum: u8) {}

#[csv_test("sums.csv" header = true)]
fn no_comma(sum: u8) {}

#[csv_test("sums.csv", sep = ";")]
fn unknown(sum: u8) {}

#[csv_test("sums.csv", header)]
fn no_value(sum: u8) {}

#[csv_test("sums.csv", name = label)]
fn no_literal(sum: u8) {}

#[csv_test("sums.csv", delimiter = ';', delimiter = ",")]
fn twice(sum: u8) {}

#[csv_test("sums.csv", delimiter = "ab")]
fn delimiter(sum: u8) {}

#[csv_test("sums.csv", encoding = "x")]
fn encoding(sum: u8) {}

#[csv_test("sums.csv", comment = true)]
fn comment(sum: u8) {}

#[csv_test("sums.csv", trailing_comment = "")]
fn trailing_comment(sum: u8) {}

#[csv_test("sums.csv", header = "yes")]
fn header(sum: u8) {}

#[csv_test("sums.csv", ignore = true)]
fn ignore(sum: u8) {}

#[csv_test("sums.csv", batch = 0)]
fn batch(sum: u8) {}

#[csv_test("sums.csv", batch = 10, name = "sum")]
fn named_batch(sum: u8) {}

#[csv_test("sums.csv", escapes = "yes")]
fn escapes(sum: u8) {}

#[csv_test("sums.csv", null = "")]
fn null(sum: u8) {}

#[csv_test("sums.csv", fails = true)]
fn fails(sum: u8) {}

#[csv_test("sums.csv", fails = "bug", panics = "Bug")]
fn shared_column(sum: u8) {}
