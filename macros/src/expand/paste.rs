//! Copies the parts of `runtime` that one function's tests need.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use rowkata_table::CELL_SOURCE;

use crate::arguments::Arguments;
use crate::files::Files;
use crate::function::Function;

pub fn pasted(arguments: &Arguments, function: &Function, files: &Files) -> TokenStream {
    let parses = function.has_parsers();
    let expects = arguments.has_expectations();
    let batches = arguments.batch.is_some();
    let catches = expects || batches;
    let is_pattern = files.pattern.is_some();
    let parts = [
        (true, "table", include_str!("../runtime/table.rs")),
        (true, "row", include_str!("../runtime/row.rs")),
        (parses || expects || is_pattern, "cell", CELL_SOURCE),
        (parses, "parse", include_str!("../runtime/parse.rs")),
        (expects, "expectation", include_str!("../runtime/expectation.rs")),
        (batches, "batch", include_str!("../runtime/batch.rs")),
        (catches, "catch", include_str!("../runtime/catch.rs")),
        (catches && function.is_async(), "catch_async", include_str!("../runtime/catch_async.rs")),
        (is_pattern, "pattern", include_str!("../pattern.rs")),
        (is_pattern, "new_files", include_str!("../runtime/new_files.rs")),
    ];
    let mut modules = TokenStream::new();
    for (is_needed, name, source) in parts {
        if is_needed {
            modules.extend(module(name, source));
        }
    }
    modules
}

/// A module of `source`, which has `std` even in a `no_std` crate.
fn module(name: &str, source: &str) -> TokenStream {
    let name = format_ident!("{name}");
    // Doc comments would become attributes, for the compiler to go over.
    let code: Vec<&str> =
        source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code: TokenStream = code.join("\n").parse().expect("our own source is Rust");
    quote! {
        pub mod #name {
            extern crate std;
            use std::prelude::v1::{Box, String, ToOwned, ToString, Vec};
            #code
        }
    }
}
