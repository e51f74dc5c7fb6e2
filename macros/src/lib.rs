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
//! To read the source, follow the steps in `tests_of_table`, which each have a module.

mod arguments;
mod attribute;
mod case;
mod columns;
mod expand;
mod files;
mod function;
mod names;
mod pack;
mod parameter;
mod pattern;
mod plan;
mod primitive;
mod read;
#[cfg(test)]
#[allow(dead_code)]
mod runtime;
mod shape;
mod spelling;
mod validate;
mod values;

use proc_macro::TokenStream;

use crate::arguments::Arguments;
use crate::case::Request;
use crate::columns::Columns;
use crate::files::Files;
use crate::function::Function;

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
/// ```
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
/// | `name = "label"` | tests are named after that column |
/// | `ignore = "skip"` | a row with text in that column is ignored |
/// | `fails = "bug"` | a row with text in that column has to fail |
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
/// ```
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
/// - any other test attribute that you name in `test_attr`, as in `#[test_attr(googletest::gtest)]`;
/// - serial_test's `#[serial]`, `#[parallel]`, `#[file_serial]` and `#[file_parallel]`;
/// - any other attribute that you wrap in `each_test`, as in `#[each_test(ntest::timeout(100))]`.
#[proc_macro_attribute]
pub fn csv_test(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let tests = tests_of_table(arguments.into(), item.into());
    tests.unwrap_or_else(syn::Error::into_compile_error).into()
}

/// The macro, on `proc_macro2`'s tokens, which a unit test can make too.
fn tests_of_table(
    arguments: proc_macro2::TokenStream,
    item: proc_macro2::TokenStream,
) -> syn::Result<proc_macro2::TokenStream> {
    let arguments: Arguments = syn::parse2(arguments)?;
    let function: Function = syn::parse2(item)?;
    validate::validate(&arguments, &function)?;
    let columns = Columns::new(&arguments, &function);
    let files = Files::find(&arguments.path)?;
    let request =
        Request { arguments: &arguments, parameters: &function.parameters, columns: &columns };
    let mut cases = Vec::new();
    for path in &files.paths {
        let table = read::read(&arguments, &columns, &files, path)?;
        cases.push(request.cases(&table));
    }
    let suites = plan::plan(&arguments, &files, cases)?;
    Ok(expand::expand(&arguments, &function, &files, &suites))
}

/// The files of `src/` by name, for making a copy of this crate.
#[doc(hidden)]
#[proc_macro]
pub fn sources(_: TokenStream) -> TokenStream {
    let files = [
        ("arguments.rs", include_str!("arguments.rs")),
        ("attribute.rs", include_str!("attribute.rs")),
        ("case.rs", include_str!("case.rs")),
        ("columns.rs", include_str!("columns.rs")),
        ("expand.rs", include_str!("expand.rs")),
        ("expand/calls.rs", include_str!("expand/calls.rs")),
        ("expand/paste.rs", include_str!("expand/paste.rs")),
        ("expand/runner.rs", include_str!("expand/runner.rs")),
        ("expand/suite.rs", include_str!("expand/suite.rs")),
        ("files.rs", include_str!("files.rs")),
        ("function.rs", include_str!("function.rs")),
        ("lib.rs", include_str!("lib.rs")),
        ("names.rs", include_str!("names.rs")),
        ("pack.rs", include_str!("pack.rs")),
        ("parameter.rs", include_str!("parameter.rs")),
        ("pattern.rs", include_str!("pattern.rs")),
        ("plan.rs", include_str!("plan.rs")),
        ("primitive.rs", include_str!("primitive.rs")),
        ("read.rs", include_str!("read.rs")),
        ("runtime.rs", include_str!("runtime.rs")),
        ("runtime/batch.rs", include_str!("runtime/batch.rs")),
        ("runtime/catch.rs", include_str!("runtime/catch.rs")),
        ("runtime/catch_async.rs", include_str!("runtime/catch_async.rs")),
        ("runtime/expectation.rs", include_str!("runtime/expectation.rs")),
        ("runtime/new_files.rs", include_str!("runtime/new_files.rs")),
        ("runtime/parse.rs", include_str!("runtime/parse.rs")),
        ("runtime/row.rs", include_str!("runtime/row.rs")),
        ("runtime/table.rs", include_str!("runtime/table.rs")),
        ("shape.rs", include_str!("shape.rs")),
        ("spelling.rs", include_str!("spelling.rs")),
        ("validate.rs", include_str!("validate.rs")),
        ("values.rs", include_str!("values.rs")),
    ];
    let pairs = files.map(|(name, text)| quote::quote!((#name, #text)));
    quote::quote!(&[#(#pairs),*]).into()
}

#[cfg(test)]
mod tests {
    use quote::quote;

    use super::*;

    fn without_spaces(code: &str) -> String {
        code.split_whitespace().collect()
    }

    #[test]
    fn a_table_gets_only_the_pasted_code_that_it_uses() {
        let pasted = |arguments, function| -> Vec<String> {
            let code = tests_of_table(arguments, function).unwrap().to_string();
            let after_each = code.split("pub mod ").skip(1);
            after_each.map(|rest| rest.split(' ').next().unwrap().to_owned()).collect()
        };
        let plain = quote!(
            fn f(sum: Option<u8>) {}
        );
        let reading = quote!("samples/sums.csv", null = "-", escapes = true, empty_rows = true);
        assert_eq!(pasted(reading, plain.clone()), ["table", "row"]);
        let batches = quote!("samples/sums.csv", batch = 2);
        assert_eq!(pasted(batches, plain), ["table", "row", "batch", "catch"]);
    }

    #[test]
    fn the_manual_shows_what_its_example_expands_to() {
        let function = quote! {
            fn adds(terms: [u8; 2], sum: Option<u8>) {
                assert_eq!(terms[0].checked_add(terms[1]), sum);
            }
        };
        let tokens = tests_of_table(quote!("samples/sums.csv"), function).unwrap();
        let expansion = without_spaces(&tokens.to_string());

        let manual = std::fs::read_to_string("../docs/csv-test.md").unwrap();
        let (_, section) = manual.split_once("## What it expands to").unwrap();
        let shown = section.split("```").nth(1).unwrap().strip_prefix("rust").unwrap();
        // The manual leaves out the pasted files and the paths of one machine.
        let mut rest = expansion.as_str();
        for (index, part) in without_spaces(shown).split("/*…*/").enumerate() {
            let (skipped, after) =
                rest.split_once(part).unwrap_or_else(|| panic!("{part}\n{rest}"));
            assert!(index > 0 || skipped.is_empty(), "{skipped}");
            rest = after;
        }
        assert_eq!(rest, "");
    }
}
