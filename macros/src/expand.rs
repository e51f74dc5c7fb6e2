//! Writes the code. The manual shows all of it for a table of two rows.
//!
//! Any name may be in scope around the user's function, even a `None` or a `std` of their own. So
//! the code there uses only names that open with `__`, and all else is in a module.

use std::path::Path;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use rowkata_table::{CELL_SOURCE, shown};
use syn::spanned::Spanned;
use syn::{ItemFn, Meta};

use crate::function::Function;
use crate::parameter::Parameter;
use crate::plan::Test;
use crate::read::File;
use crate::shape::Shape;

pub fn expand(function: &Function, file: &File, tests: &[Test]) -> TokenStream {
    let (module, cfgs) = (module_name(function), &function.cfgs);
    let runner = runner(function);
    let imports = imports(function);
    let table = table(function, file);
    let runtime = runtime(tests);
    let calls = calls(function, tests);
    let tests = tests.iter().map(|one| test(function, one));
    quote! {
        #[cfg(test)]
        #(#cfgs)*
        #runner

        #[cfg(test)]
        #(#cfgs)*
        mod #module {
            #imports
            #table
            #runtime
            #calls
            #(#tests)*
        }
    }
}

/// The function's name with our span, so that a lint on the name fires only for the function.
fn module_name(function: &Function) -> Ident {
    let mut name = function.name.clone();
    name.set_span(Span::call_site());
    name
}

fn runner_name(function: &Function) -> Ident {
    format_ident!("__run_{}", module_name(function))
}

/// `async` and `.await` for an async function, and nothing for another.
fn async_and_await(function: &Function) -> (TokenStream, TokenStream) {
    match function.item.sig.asyncness {
        Some(_) => (quote!(async), quote!(.await)),
        None => (quote!(), quote!()),
    }
}

/// The function that calls the user's with one row's values. It stands where the user's stood, so
/// that every path keeps its meaning.
fn runner(function: &Function) -> TokenStream {
    let (module, runner) = (module_name(function), runner_name(function));
    let (async_, await_) = async_and_await(function);
    let allows = allows(&function.item);
    let (item, body) = (&function.item, &function.item.sig.ident);
    let mut values = Vec::new();
    let mut column = 0;
    for parameter in &function.parameters {
        values.push(value(&parameter.shape, quote!(__row.cell(#column))));
        column += parameter.shape.width();
    }
    quote! {
        #(#allows)*
        #async_ fn #runner(__row: &self::#module::runtime::Row) {
            use self::#module::runtime::{self as __runtime, Otherwise as _};
            #item
            __runtime::finish(#body(#(#values),*) #await_);
        }
    }
}

/// The runner repeats the parameters' types, so it must allow the lints that the function does.
fn allows(item: &ItemFn) -> Vec<TokenStream> {
    let mut allows = Vec::new();
    for attribute in &item.attrs {
        if let Meta::List(list) = &attribute.meta
            && (list.path.is_ident("allow") || list.path.is_ident("expect"))
        {
            let lints = &list.tokens;
            allows.push(quote!(#[allow(#lints)]));
        }
    }
    allows
}

/// The expression that builds a value, starting at the `runtime::Cell` that `cell` gives.
fn value(shape: &Shape, cell: TokenStream) -> TokenStream {
    let explain = quote!(|__why| __why.displayed().or(__why.debugged()));
    // With the type's span on the call, a type that cannot be parsed gets the compiler's blame.
    match shape {
        Shape::Text => quote!(#cell.text()),
        Shape::Bool => quote!(#cell.boolean()),
        Shape::Float(ty) => quote!(#cell.float::<#ty>()),
        Shape::Parsed { ty, .. } => quote_spanned!(ty.span()=> #cell.parse::<#ty>(#explain)),
        Shape::With { ty, parser } => {
            quote_spanned!(ty.span()=> #cell.parse_with::<#ty, _>(#parser, #explain))
        }
        Shape::List(word) => {
            let word = value(word, quote!(__cell));
            quote!(#cell.words(|__cell| { #word }))
        }
        Shape::Optional(inner) => {
            let (width, inner) = (inner.width(), value(inner, quote!(__cell)));
            quote!(#cell.optional(#width, |__cell| { #inner }))
        }
        Shape::Array(element, _) => {
            let element = value(element, quote!(__cell));
            quote!(#cell.array(|__cell| { #element }))
        }
    }
}

/// The path of a test attribute may start with a name that the user imported.
fn imports(function: &Function) -> TokenStream {
    if function.test_attributes.is_empty() {
        quote!()
    } else {
        quote!(
            use super::*;
        )
    }
}

/// What the tests know of the table as a whole.
fn table(function: &Function, file: &File) -> TokenStream {
    let File { path, manifest_dir, table } = file;
    let name = shown(path);
    let full_path = Path::new(manifest_dir).join(path).to_string_lossy().into_owned();
    let has_decimal_commas = table.delimiter() != ',';
    let columns = function.parameters.iter().flat_map(Parameter::columns).map(|one| one.name);
    let names = function.parameters.iter().map(|parameter| &parameter.name);
    let widths = function.parameters.iter().map(|parameter| parameter.shape.width());
    // A module is a unit of compilation, so new bytes here rebuild nothing else. Including them is
    // also what tells cargo to rebuild when the table changes.
    quote! {
        mod table {
            pub static TABLE: super::runtime::Table = super::runtime::Table {
                name: #name,
                path: #path,
                manifest_dir: #manifest_dir,
                bytes: ::core::include_bytes!(#full_path),
                has_decimal_commas: #has_decimal_commas,
                columns: &[#(#columns),*],
                parameters: &[#((#names, #widths)),*],
            };
        }
    }
}

/// A macro's crate can export nothing but macros, so the tests get a copy of the code they share.
fn runtime(tests: &[Test]) -> TokenStream {
    let mut modules = pasted("cell", CELL_SOURCE);
    modules.extend(pasted("runtime", include_str!("runtime.rs")));
    if tests.iter().any(|test| test.is_batch) {
        modules.extend(pasted("batch", include_str!("batch.rs")));
    }
    modules
}

/// A module of `source`, which has `std` even in a `no_std` crate.
fn pasted(name: &str, source: &str) -> TokenStream {
    let name = format_ident!("{name}");
    // The file's own `//!` lines could not follow the imports.
    let code: Vec<&str> = source.lines().skip_while(|line| line.starts_with("//!")).collect();
    let code: TokenStream = code.join("\n").parse().expect("our own source is Rust");
    quote! {
        pub(super) mod #name {
            extern crate std;
            use std::prelude::v1::{Box, String, ToOwned, ToString, Vec};
            #code
        }
    }
}

/// The functions that the tests call with their rows.
fn calls(function: &Function, tests: &[Test]) -> TokenStream {
    let runner = runner_name(function);
    let (async_, await_) = async_and_await(function);
    let mut calls = quote! {
        #async_ fn __row(row: &'static str) {
            super::#runner(&runtime::open(&table::TABLE, row)) #await_;
        }
    };
    if tests.iter().any(|test| test.is_batch) {
        let run = if async_.is_empty() { quote!(run) } else { quote!(run_async) };
        calls.extend(quote! {
            #async_ fn __batch(rows: &'static str) {
                batch::#run(&table::TABLE, rows, super::#runner) #await_;
            }
        });
    }
    calls
}

fn test(function: &Function, test: &Test) -> TokenStream {
    let (name, rows) = (Ident::new(&test.name, Span::call_site()), &test.rows);
    let (async_, await_) = async_and_await(function);
    let (attributes, ignores) = (&function.test_attributes, &function.ignores);
    let attribute = if attributes.is_empty() { quote!(#[test]) } else { quote!(#(#attributes)*) };
    let ignore = match &test.reason {
        Some(reason) => quote!(#[ignore = #reason]),
        None => quote!(#(#ignores)*),
    };
    let call = if test.is_batch { quote!(__batch) } else { quote!(__row) };
    quote! {
        #attribute
        #ignore
        #async_ fn #name() {
            #call(#rows) #await_;
        }
    }
}
