//! The attribute of `rowkata-macros`, which re-exports it and documents it. Depend on that crate.
//!
//! To read the source, follow the steps in `tests_of_table`, which each have a module.

mod arguments;
mod attribute;
mod case;
mod columns;
mod crate_name;
mod expand;
mod files;
mod function;
mod names;
mod parameter;
mod plan;
mod read;
mod shape;
mod spelling;
mod validate;

use proc_macro::TokenStream;

use crate::arguments::Arguments;
use crate::columns::Columns;
use crate::expand::Expansion;
use crate::files::Files;
use crate::function::Function;
use crate::plan::Suite;

#[allow(missing_docs, reason = "`rowkata-macros` documents it, as its examples need the runtime")]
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
    let mut suites = Vec::new();
    for (path, module) in files.paths.iter().zip(files.modules()) {
        let table = read::read(&arguments, &columns, &files, path)?;
        let cases = case::cases(&table, &arguments, &columns);
        let tests = plan::tests(cases, &arguments);
        suites.push(Suite { path, module, table, tests });
    }
    plan::refuse_too_many(&suites, &arguments)?;
    let expansion = Expansion {
        arguments: &arguments,
        function: &function,
        columns: &columns,
        files: &files,
        crate_name: crate_name::crate_name(),
    };
    Ok(expansion.expand(&suites))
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
        ("crate_name.rs", include_str!("crate_name.rs")),
        ("expand.rs", include_str!("expand.rs")),
        ("expand/runner.rs", include_str!("expand/runner.rs")),
        ("expand/suite.rs", include_str!("expand/suite.rs")),
        ("expand/table.rs", include_str!("expand/table.rs")),
        ("files.rs", include_str!("files.rs")),
        ("function.rs", include_str!("function.rs")),
        ("lib.rs", include_str!("lib.rs")),
        ("names.rs", include_str!("names.rs")),
        ("parameter.rs", include_str!("parameter.rs")),
        ("plan.rs", include_str!("plan.rs")),
        ("read.rs", include_str!("read.rs")),
        ("shape.rs", include_str!("shape.rs")),
        ("spelling.rs", include_str!("spelling.rs")),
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
        let tokens = tests_of_table(quote!("../samples/sums.csv"), function).unwrap();
        let expansion = without_spaces(&tokens.to_string()).replace("../samples", "samples");

        let manual = std::fs::read_to_string("../../docs/csv-test.md").unwrap();
        let (_, section) = manual.split_once("## What it expands to").unwrap();
        let shown = section.split("```").nth(1).unwrap().strip_prefix("rust").unwrap();
        let code: String = shown.lines().filter(|line| !line.trim().starts_with("//")).collect();
        // The manual leaves out the paths of one machine.
        let mut rest = expansion.as_str();
        for (index, part) in without_spaces(&code).split("/*…*/").enumerate() {
            let (skipped, after) =
                rest.split_once(part).unwrap_or_else(|| panic!("{part}\n{rest}"));
            assert!(index > 0 || skipped.is_empty(), "{skipped}");
            rest = after;
        }
        assert_eq!(rest, "");
    }
}
