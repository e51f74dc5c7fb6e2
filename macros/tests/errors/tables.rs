use rowkata_macros::csv_test;

#[csv_test(".")]
fn folder(sum: u8) {}

#[csv_test("empty.csv")]
fn no_rows(sum: u8) {}

#[csv_test("sums.csv")]
fn missing_column(terms: [u8; 3]) {}

#[csv_test("releases.csv")]
fn near_miss(serie: &str) {}

#[csv_test("in-out.csv", header = true)]
fn promised_header(input: &str, output: &str) {}

#[csv_test("sums.csv", ignore = "skip")]
fn missing_ignore_column(sum: u8) {}

#[csv_test("headerless.csv", name = "label")]
fn name_without_header(a: u8, b: u8) {}

#[csv_test("headerless.csv")]
fn column_without_header(#[column("Left")] a: u8, b: u8) {}

#[csv_test("headerless.csv", header = false)]
fn too_few_parameters(a: u8) {}

#[csv_test("commented.csv")]
fn comment_above_header(x: &str, y: &str) {}

#[csv_test("decimals.csv")]
fn unsure_delimiter(a: f64, b: u8) {}

#[csv_test("utf16.csv")]
fn utf16_with_no_mark(word: &str) {}

#[csv_test("many.csv")]
fn too_many_rows(n: u8) {}

#[csv_test("many.csv", batch = 1)]
fn too_many_batches(n: u8) {}

#[csv_test("headerless.csv", panics = "message")]
fn panics_without_header(a: u8, b: u8) {}

#[csv_test("*.tsv")]
fn no_match(n: u8) {}

#[csv_test("e*.csv")]
fn bad_match(sum: u8) {}

#[csv_test("halves/*.csv")]
fn too_many_in_all(n: u8) {}
