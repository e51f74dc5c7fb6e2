//! Writes the tests of one file.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::Meta;

use super::Expansion;
use crate::function::Function;
use crate::plan::{Body, Rows, Suite, Test};

impl Expansion<'_> {
    pub(super) fn suite(&self, suite: &Suite) -> TokenStream {
        // The path from the tests to where the user's function stood.
        let outside = if suite.module.is_some() { quote!(super::super) } else { quote!(super) };
        // An attribute's path may start with a name that the user imported.
        let imports = (!self.function.for_each_test.is_empty()).then(|| quote!(use #outside::*;));
        let runtime = self.runtime();
        let table = self.table(suite);
        let calls = self.calls(&outside);
        // With no row, the function and all that it calls would be dead code.
        let allow_unused = suite.tests.is_empty().then(|| quote!(#[allow(dead_code)]));
        let attributes = attributes(self.function);
        let tests = suite.tests.iter().map(|one| test(self.function, &attributes, one));
        let items = quote! {
            #imports
            use #runtime as __runtime;
            #table
            #allow_unused
            #calls
            #(#tests)*
        };
        match &suite.module {
            Some(name) => {
                let name = Ident::new(name, Span::call_site());
                quote!(mod #name { #items })
            }
            None => items,
        }
    }

    /// The functions that the tests call. They keep each test short, as there may be thousands.
    fn calls(&self, outside: &TokenStream) -> TokenStream {
        let async_keyword = self.function.async_keyword();
        let dot_await = self.function.dot_await();
        let runner = self.function.runner_name();
        let suffix = if self.function.is_async() { "_async" } else { "" };
        let run_row = format_ident!("run_row{suffix}");
        let run_batch = format_ident!("run_batch{suffix}");
        let refuse_new_files =
            self.files.pattern.is_some().then(|| quote!(super::__PATTERN.refuse_new_files();));
        let mut calls = quote! {
            #async_keyword fn __row(
                line__: ::core::primitive::u64,
                text__: &'static ::core::primitive::str
            ) {
                #refuse_new_files
                __TABLE.#run_row(line__, text__, #outside::#runner) #dot_await;
            }
        };
        if self.arguments.batch.is_some() {
            calls.extend(quote! {
                #async_keyword fn __batch(rows__: &[__runtime::Rows]) {
                    #refuse_new_files
                    __TABLE.#run_batch(rows__, #outside::#runner) #dot_await;
                }
            });
        }
        calls
    }
}

/// Imports the user's `test` attribute, such as test-log's, as `__test_NAME`.
///
/// A bare `#[test]` that came through `use super::*` would be ambiguous with the standard one.
pub fn test_alias(function: &Function) -> Option<TokenStream> {
    let bare = function.for_each_test.iter().find(|one| one.path().is_ident("test"))?.path();
    let alias = alias_name(function);
    let cfgs = &function.cfgs;
    Some(quote!(#[cfg(test)] #(#cfgs)* use #bare as #alias;))
}

fn alias_name(function: &Function) -> Ident {
    format_ident!("__test_{}", function.module_name())
}

/// The attributes that every test has.
fn attributes(function: &Function) -> TokenStream {
    if function.for_each_test.is_empty() {
        return quote!(#[test]);
    }
    let standard = (!function.has_test_attribute).then(|| quote!(#[::core::prelude::v1::test]));
    let theirs = function.for_each_test.iter().map(|one| under_alias(function, one));
    quote!(#standard #(#[#theirs])*)
}

fn under_alias(function: &Function, attribute: &Meta) -> TokenStream {
    let tokens = attribute.to_token_stream();
    if !attribute.path().is_ident("test") {
        return tokens;
    }
    let alias = alias_name(function);
    let arguments = tokens.into_iter().skip(1);
    quote!(#alias #(#arguments)*)
}

fn test(function: &Function, attributes: &TokenStream, test: &Test) -> TokenStream {
    let name = Ident::new(&test.name, Span::call_site());
    let async_keyword = function.async_keyword();
    let ignores = &function.ignores;
    let ignore = match &test.ignore_reason {
        Some(reason) => quote!(#[ignore = #reason]),
        None => quote!(#(#ignores)*),
    };
    let body = body(function, &test.body);
    quote!(#attributes #ignore #async_keyword fn #name() { #body })
}

fn body(function: &Function, body: &Body) -> TokenStream {
    let dot_await = function.dot_await();
    match body {
        Body::Row(Rows::Written { first_line, text }) => {
            let line = Literal::u64_unsuffixed(*first_line);
            quote!(__row(#line, #text) #dot_await;)
        }
        Body::Row(Rows::Unreadable { line, why }) => quote!(__TABLE.refuse_row(#line, #why);),
        Body::Batch(parts) => {
            let parts = parts.iter().map(part_of_batch);
            quote!(__batch(&[#(#parts),*]) #dot_await;)
        }
    }
}

fn part_of_batch(rows: &Rows) -> TokenStream {
    match rows {
        Rows::Written { first_line, text } => {
            quote!(__runtime::Rows::Written { first_line: #first_line, text: #text })
        }
        Rows::Unreadable { line, why } => {
            quote!(__runtime::Rows::Unreadable { line: #line, why: #why })
        }
    }
}
