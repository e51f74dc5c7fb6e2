//! [`macro@csv_test`] makes one `#[test]` of each row of a CSV table.
//!
//! To read the source, follow the steps in `tests_of_table`, which each have a module.

mod arguments;
mod attribute;
mod case;
mod expand;
mod function;
mod names;
mod pack;
mod parameter;
mod plan;
mod read;
mod shape;
mod validate;

// `expand` pastes these into the user's crate. As modules they are formatted and linted.
#[cfg(test)]
#[allow(dead_code)]
mod batch;
#[cfg(test)]
#[allow(dead_code)]
mod runtime;
#[cfg(test)]
use rowkata_table::cell;

use proc_macro::TokenStream;

use crate::arguments::Arguments;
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
/// The path starts at the folder of the crate's `Cargo.toml`. Any of these may follow it:
///
/// | argument | meaning |
/// |---|---|
/// | `delimiter = ";"` | the character between cells |
/// | `encoding = "shift_jis"` | the file's encoding |
/// | `comment = "#"` | a line that opens with it is skipped; `""` for none |
/// | `trailing_comment = "#"` | outside quotes, the rest of the line is a note |
/// | `header = true` | whether the first row is a header |
/// | `escapes = true` | in a cell, `\n` is a line break and `\\` a backslash |
/// | `name = "label"` | tests are named after that column |
/// | `ignore = "skip"` | a row with text in that column is ignored |
/// | `batch = 1000` | one test for each 1,000 rows |
///
/// - A parameter takes the column of its name, or the one in `#[column("Weight (kg)")]`. If there
///   is no header, it takes the column of its position.
/// - Its type is `&str`, any [`FromStr`](std::str::FromStr) type, an array of columns, a `Vec` of
///   one cell's words, or an `Option` for a cell that may be empty. `#[with(hex)]` parses its cell
///   with a function of your own.
/// - The function may return a `Result`. `#[ignore]` and `#[cfg]` apply to every row, and so does
///   a test attribute such as `#[tokio::test]` below this one.
/// - A bad cell or a row of the wrong width fails that row. A bad table is a compile error.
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
    let columns = read::Columns::new(&arguments, &function);
    let file = read::read(&arguments, &function, &columns)?;
    let tests = plan::plan(&arguments, &columns, &file.table)?;
    Ok(expand::expand(&function, &file, &tests))
}

/// The files of `src/` by name, for making a copy of this crate.
#[doc(hidden)]
#[proc_macro]
pub fn sources(_: TokenStream) -> TokenStream {
    let files = [
        ("arguments.rs", include_str!("arguments.rs")),
        ("attribute.rs", include_str!("attribute.rs")),
        ("batch.rs", include_str!("batch.rs")),
        ("case.rs", include_str!("case.rs")),
        ("expand.rs", include_str!("expand.rs")),
        ("function.rs", include_str!("function.rs")),
        ("lib.rs", include_str!("lib.rs")),
        ("names.rs", include_str!("names.rs")),
        ("pack.rs", include_str!("pack.rs")),
        ("parameter.rs", include_str!("parameter.rs")),
        ("plan.rs", include_str!("plan.rs")),
        ("read.rs", include_str!("read.rs")),
        ("runtime.rs", include_str!("runtime.rs")),
        ("shape.rs", include_str!("shape.rs")),
        ("validate.rs", include_str!("validate.rs")),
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
