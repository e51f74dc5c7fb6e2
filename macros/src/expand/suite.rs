//! Writes the tests of one file.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use rowkata_table::shown;
use syn::Meta;

use crate::files::Files;
use crate::function::Function;
use crate::plan::{Suite, Test};

pub fn suite(function: &Function, files: &Files, suite: &Suite) -> TokenStream {
    // The paths from the tests to the function's module, and to the module around that.
    let (home, outside) = match suite.module {
        Some(_) => (quote!(super), quote!(super::super)),
        None => (quote!(self), quote!(super)),
    };
    // An attribute's path may start with a name that the user imported.
    let imports = (!function.for_each_test.is_empty()).then(|| quote!(use #outside::*;));
    let table = table(files, suite, &home);
    let calls = calls(function, suite, &home);
    let attributes = attributes(function);
    let tests = suite.tests.iter().map(|one| test(function, &attributes, one));
    let items = quote!(#imports #table #calls #(#tests)*);
    match &suite.module {
        Some(name) => {
            let name = Ident::new(name, Span::call_site());
            quote!(mod #name { #items })
        }
        None => items,
    }
}

/// Including the file's bytes is also what tells cargo to rebuild when the table changes.
fn table(files: &Files, suite: &Suite, home: &TokenStream) -> TokenStream {
    let (path, manifest_dir) = (&suite.path, &files.manifest_dir);
    let name = shown(path);
    let full_path = files.full_path(path).to_string_lossy().into_owned();
    quote! {
        static __TABLE: #home::__runtime::table::Table = #home::__runtime::table::Table {
            name: #name,
            path: #path,
            manifest_dir: #manifest_dir,
            bytes: ::core::include_bytes!(#full_path),
            is_fresh: ::core::sync::atomic::AtomicBool::new(false),
        };
    }
}

/// The functions that the tests call. They keep each test short, as there may be thousands.
fn calls(function: &Function, suite: &Suite, home: &TokenStream) -> TokenStream {
    let (async_, await_) = function.async_and_await();
    let call = |name: TokenStream, run: TokenStream| {
        quote! {
            #async_ fn #name(__packed: &'static ::core::primitive::str) {
                #home::__runtime::#run(&__TABLE, __packed) #await_;
            }
        }
    };
    let mut calls = call(quote!(__row), quote!(run_row));
    if suite.tests.iter().any(|test| test.is_batch) {
        calls.extend(call(quote!(__batch), quote!(run_batch)));
    }
    calls
}

/// Gives a second name to what `#[test]` means beside the user's function, such as test-log's.
///
/// The tests cannot go by the first: a `test` from `use super::*` clashes with the standard one.
pub fn test_alias(function: &Function) -> Option<TokenStream> {
    let bare = function.for_each_test.iter().find(|one| one.path().is_ident("test"))?.path();
    let (alias, cfgs) = (alias_name(function), &function.cfgs);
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
    let (alias, arguments) = (alias_name(function), tokens.into_iter().skip(1));
    quote!(#alias #(#arguments)*)
}

fn test(function: &Function, attributes: &TokenStream, test: &Test) -> TokenStream {
    let (name, rows) = (Ident::new(&test.name, Span::call_site()), &test.rows);
    let (async_, await_) = function.async_and_await();
    let ignores = &function.ignores;
    let ignore = match &test.reason {
        Some(reason) => quote!(#[ignore = #reason]),
        None => quote!(#(#ignores)*),
    };
    let call = if test.is_batch { quote!(__batch) } else { quote!(__row) };
    quote! {
        #attributes
        #ignore
        #async_ fn #name() {
            #call(#rows) #await_;
        }
    }
}
