use rowkata_macros::csv_test;

#[csv_test("sums.csv")]
fn method(self) {}

#[csv_test("sums.csv")]
fn unnamed(_: u8) {}

#[csv_test("sums.csv")]
fn tuple(sum: (u8, u8)) {}

#[csv_test("sums.csv")]
fn named_length(terms: [u8; N]) {}

#[csv_test("sums.csv")]
fn nested_arrays(terms: [[u8; 1]; 2]) {}

#[csv_test("sums.csv")]
fn nested_lists(sum: Vec<Vec<u8>>) {}

#[csv_test("sums.csv")]
fn column_without_quotes(#[column(sum)] total: u8) {}

#[csv_test("sums.csv")]
fn two_columns(#[column("term1")] #[column("term2")] term: u8) {}

#[csv_test("sums.csv")]
fn parser_in_quotes(#[with("hex")] sum: u8) {}

#[csv_test("sums.csv")]
fn mutable_slice(sum: &mut [u8]) {}
