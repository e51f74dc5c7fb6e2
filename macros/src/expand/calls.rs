//! Writes the functions between a test and the runner, which join the pasted parts.

use proc_macro2::TokenStream;
use quote::quote;

use crate::arguments::Arguments;
use crate::files::Files;
use crate::function::Function;

pub fn calls(arguments: &Arguments, function: &Function, files: &Files) -> TokenStream {
    let (async_, await_) = function.async_and_await();
    let refuse_stale = refuse_stale(files);
    let check = check(arguments, function);
    let run_batch = arguments.batch.map(|_| run_batch(function, &refuse_stale));
    let pattern = pattern(files);
    quote! {
        pub #async_ fn run_row(table: &'static table::Table, packed: &'static str) {
            #refuse_stale
            let mut row = row::Row::unpack(table, packed);
            row.print();
            check(&mut row) #await_;
        }

        #async_ fn check(row: &mut row::Row) {
            row.refuse_fault();
            #check
        }

        #run_batch
        #pattern
    }
}

fn refuse_stale(files: &Files) -> TokenStream {
    let new_files = files.pattern.is_some().then(|| quote!(PATTERN.refuse_new_files(table);));
    quote! {
        table.refuse_stale();
        #new_files
    }
}

/// The statements that run a sound row, and fail if it does.
fn check(arguments: &Arguments, function: &Function) -> TokenStream {
    let (runner, (_, await_)) = (function.runner_name(), function.async_and_await());
    let call = quote!(super::super::#runner(row));
    if !arguments.has_expectations() {
        return quote!(row::finish(#call #await_););
    }
    let outcome = caught(function, call);
    quote! {
        let expectation = expectation::Expectation::take(row);
        let outcome = #outcome;
        expectation.judge(row, outcome);
    }
}

fn run_batch(function: &Function, refuse_stale: &TokenStream) -> TokenStream {
    let (async_, _) = function.async_and_await();
    let outcome = caught(function, quote!(check(&mut row)));
    quote! {
        pub #async_ fn run_batch(table: &'static table::Table, packed: &'static str) {
            #refuse_stale
            let mut batch = batch::Batch::new(table, packed);
            while let Some(mut row) = batch.next_row() {
                let has_passed = #outcome.is_ok();
                batch.record(&row, has_passed);
            }
            batch.finish();
        }
    }
}

/// The result of `call`, or its panic.
fn caught(function: &Function, call: TokenStream) -> TokenStream {
    if function.is_async() {
        quote!(catch_async::catch_async(#call).await)
    } else {
        quote!(catch::catch(|| #call))
    }
}

fn pattern(files: &Files) -> Option<TokenStream> {
    let (text, paths) = (files.pattern.as_ref()?, &files.paths);
    Some(quote! {
        static PATTERN: new_files::Pattern =
            new_files::Pattern { text: #text, files: &[#(#paths),*], source: ::core::file!() };
    })
}
