//! [`macro@csv_test`] makes one `#[test]` of each row of a CSV table.

mod arguments;
mod expand;
mod names;
mod signature;
#[cfg(test)]
mod tests;

use proc_macro::TokenStream;

/// Makes one `#[test]` of each row of a table.
///
/// With this in `samples/sums.csv`,
///
/// ```text
#[doc = include_str!("../samples/sums.csv")]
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
/// - The path starts at the folder of the crate's `Cargo.toml`. `delimiter = "|"` and
///   `encoding = "shift_jis"` may follow it, for what cannot be told from the file.
/// - A parameter takes the column of its name or, if there is no header, of its position.
/// - Its type is `&str`, any [`FromStr`](std::str::FromStr) type, an array of them, or an `Option`
///   for a cell that may be empty.
/// - The function may return a `Result`. `#[ignore]` and `#[cfg]` apply to every row.
/// - A bad cell or a row of the wrong width fails that row. A bad table is a compile error.
#[proc_macro_attribute]
pub fn csv_test(arguments: TokenStream, function: TokenStream) -> TokenStream {
    expand::csv_test(arguments.into(), function.into())
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// The files of `src/` by name, which `kata new` copies into a practice folder.
#[doc(hidden)]
#[proc_macro]
pub fn sources(_: TokenStream) -> TokenStream {
    let (names, texts): (Vec<&str>, Vec<&str>) = [
        ("arguments.rs", include_str!("arguments.rs")),
        ("expand.rs", include_str!("expand.rs")),
        ("lib.rs", include_str!("lib.rs")),
        ("names.rs", include_str!("names.rs")),
        ("runtime.rs", include_str!("runtime.rs")),
        ("signature.rs", include_str!("signature.rs")),
        ("tests.rs", include_str!("tests.rs")),
        ("../samples/sums.csv", include_str!("../samples/sums.csv")),
    ]
    .into_iter()
    .unzip();
    quote::quote!(&[#((#names, #texts)),*]).into()
}
