//! [`macro@csv_test`] makes one `#[test]` of each row of a CSV table.
//!
//! The crate is in no registry yet. Add it by the path of a clone, or with `--git`:
//!
//! ```sh
//! cargo add --dev rowkata-macros --path PATH/TO/rowkata/macros
//! ```
//!
//! `cargo package` and `cargo publish` drop such a dev-dependency. The tests that use it then do
//! not compile in the published crate, so list their files under `exclude` in `Cargo.toml`.
//!
//! The source has two halves. `impl/src` is the attribute, which reads the table while your crate
//! compiles, and writes a test for each row: start at `tests_of_table` in its `lib.rs`.
//! `src/runtime.rs` is what those tests call, to parse their row and to judge it.

#[doc(hidden)]
pub mod runtime;

/// Makes one `#[test]` of each row of a table.
///
/// With this in `samples/sums.csv`,
///
/// ```text
/// term1,term2,sum,note
/// 1,2,3,
/// 255,1,,too big for a byte
/// ```
///
/// the function below becomes the tests `adds::line_002_is_3` and `adds::line_003_is_none`.
///
/// ```test_harness
/// use rowkata_macros::csv_test;
///
/// #[csv_test("samples/sums.csv")]
/// fn adds(terms: [u8; 2], sum: Option<u8>) {
///     assert_eq!(terms[0].checked_add(terms[1]), sum);
/// }
/// ```
///
/// A failing row's output opens with its file, its line and its cells. A bad cell or a row of the
/// wrong width fails just that row. A table that cannot be read is a compile error.
///
/// # The table
///
/// The path starts at the folder of the crate's `Cargo.toml`. Save the table from any spreadsheet
/// or editor, with commas, semicolons or tabs between its cells. The header is optional. A line
/// that opens with `#` and a space is a comment.
///
/// The path may be a pattern with `*`, `?` or `**`, such as `"tests/data/*.csv"`. Each file's tests
/// are then in a module named after the file. Cargo does not rebuild for a new file, so the tests
/// fail and name it until you save the Rust file again.
///
/// # Parameters
///
/// A parameter takes the column of its name. If there is no header, it takes the column of its
/// position.
///
/// | write | takes |
/// |---|---|
/// | `&str`, or any [`FromStr`](std::str::FromStr) type | one cell |
/// | an integer type | also `0xff`, `0o17`, `0b11` and `1_000` |
/// | `Option<T>` | `None` for an empty cell |
/// | `Vec<T>`, `&[T]` | one cell of values with spaces between |
/// | `cards: [T; 6]` | the columns `card1` to `card6` |
/// | `#[column("Weight (kg)")] weight: f64` | the column of that name |
/// | `#[with(hex)] bits: u64` | one cell, parsed by your own `fn(&str) -> Result<T, E>` |
///
/// # Arguments
///
/// Any of these may follow the path:
///
/// | argument | meaning |
/// |---|---|
/// | `delimiter = ";"` | the character between cells |
/// | `encoding = "shift_jis"` | the file's encoding |
/// | `comment = "#"` | a line that opens with it is skipped; `""` for none |
/// | `trailing_comment = "#"` | outside quotes, the rest of the line is a note |
/// | `header = true` | whether the first row is a header |
/// | `escapes = true` | in a cell, `\n` is a line break and `\\` a backslash |
/// | `null = "None"` | that word is `None` for an `Option`, as an empty cell is |
/// | `empty_rows = true` | a row of empty cells is run like any other |
/// | `allow_empty = true` | a table with no rows makes no test, and is no error |
/// | `name = "label"` | tests are named after that column |
/// | `ignore = "skip"` | text in that column, unless `FALSE` or `no`, ignores its row |
/// | `fails = "bug"` | text in that column, unless `FALSE` or `no`, means the row has to fail |
/// | `panics = "message"` | a row with text in that column has to panic with that text |
/// | `batch = 1000` | one test for each 1,000 rows, which is the quickest to build |
///
/// A bad cell never satisfies `fails` or `panics`. So where a row that panics has no answer, take
/// the answer as an `Option`. With this in `samples/quotients.csv`, all three tests pass:
///
/// ```text
/// a,b,quotient,message,bug
/// 6,3,2,,
/// 1,0,,divide by zero,
/// 7,2,4,,it should round up
/// ```
///
/// ```test_harness
/// # use rowkata_macros::csv_test;
/// #[csv_test("samples/quotients.csv", panics = "message", fails = "bug")]
/// fn divides(a: u8, b: u8, quotient: Option<u8>) {
///     assert_eq!(Some(a / b), quotient);
/// }
/// ```
///
/// # The function
///
/// It may return a `Result`. Put other attributes below `#[csv_test]`. These go on each test:
///
/// - `#[ignore]` and `#[cfg]`;
/// - a test attribute such as `#[tokio::test]` or `#[wasm_bindgen_test]`, which takes the place of
///   `#[test]`, and with which the function may be `async`;
/// - any other test attribute that you name in `test_attr`, as in
///   `#[test_attr(googletest::gtest)]`;
/// - serial_test's `#[serial]`, `#[parallel]`, `#[file_serial]` and `#[file_parallel]`;
/// - any other attribute that you wrap in `each_test`, as in `#[each_test(ntest::timeout(100))]`.
pub use rowkata_macros_impl::csv_test;

/// The files of `impl/src/` by name, for making a copy of that crate.
#[doc(hidden)]
pub const IMPL_SOURCES: &[(&str, &str)] = rowkata_macros_impl::sources!();

/// The files of `src/` by name, for making a copy of this crate.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("lib.rs", include_str!("lib.rs")),
    ("runtime.rs", include_str!("runtime.rs")),
    ("runtime/batch.rs", include_str!("runtime/batch.rs")),
    ("runtime/catch.rs", include_str!("runtime/catch.rs")),
    ("runtime/cell.rs", include_str!("runtime/cell.rs")),
    ("runtime/file.rs", include_str!("runtime/file.rs")),
    ("runtime/heading.rs", include_str!("runtime/heading.rs")),
    ("runtime/parse.rs", include_str!("runtime/parse.rs")),
    ("runtime/pattern.rs", include_str!("runtime/pattern.rs")),
    ("runtime/primitive.rs", include_str!("runtime/primitive.rs")),
    ("runtime/row.rs", include_str!("runtime/row.rs")),
    ("runtime/table.rs", include_str!("runtime/table.rs")),
    ("runtime/verdict.rs", include_str!("runtime/verdict.rs")),
];
