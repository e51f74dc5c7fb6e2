//! Reads the table and writes the tests.

use std::env;
use std::path::Path;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use rowkata_table::{CELL_SOURCE, Column, Fault, Row, Table, shown};
use syn::{Attribute, Error, ItemFn, Result, Visibility};

use crate::arguments::Arguments;
use crate::names::{outcome, test_name};
use crate::signature::{Parameter, Shape, parameters};

pub fn csv_test(arguments: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let Arguments { path, options } = syn::parse2(arguments)?;
    let misplaced =
        |error: Error| Error::new(error.span(), format!("#[csv_test] goes on a function: {error}"));
    let mut function: ItemFn = syn::parse2(item).map_err(misplaced)?;
    let parameters = parameters(&function)?;
    let columns: Vec<Column> = parameters.iter().flat_map(Parameter::columns).collect();
    let values: Vec<TokenStream> =
        parameters.iter().map(|parameter| value(&parameter.shape)).collect();

    let refuse = |message: String| Error::new(path.span(), message);
    let folder = env::var("CARGO_MANIFEST_DIR")
        .map_err(|error| refuse(format!("CARGO_MANIFEST_DIR: {error}; build with cargo")))?;
    let full_path = Path::new(&folder).join(path.value());
    let table = Table::read(&full_path, &columns, options)
        .and_then(|table| table.refuse_empty().and(table.refuse_guesses()).map(|()| table))
        .map_err(|error| refuse(error.in_file(&path.value()) + &advice(&error.fault)))?;

    // The function stays in its own scope, so its paths keep their meaning. It loses its name, so
    // it can be named after the function that it tests.
    let module = std::mem::replace(&mut function.sig.ident, format_ident!("__body"));
    let run = format_ident!("__run_{}", module);
    function.vis = Visibility::Inherited;
    let take = |function: &mut ItemFn, name: &str| -> Vec<Attribute> {
        function.attrs.extract_if(.., |attribute| attribute.path().is_ident(name)).collect()
    };
    let (ignores, cfgs) = (take(&mut function, "ignore"), take(&mut function, "cfg"));
    let tests: TokenStream =
        tests(&table, &path.value(), &quote!(#(#ignores)*).to_string()).parse()?;
    let rows: String = table.rows.iter().flatten().map(fields).collect();
    let (cell, runtime): (TokenStream, TokenStream) =
        (CELL_SOURCE.parse()?, include_str!("runtime.rs").parse()?);
    let (file, full_path) = (shown(&path.value()), full_path.to_string_lossy());
    let names = columns.iter().map(|column| &column.name);
    Ok(quote! {
        #[cfg(test)] #(#cfgs)*
        fn #run(__index: usize) {
            use #module::runtime::{self as __runtime, ByDebug as _, ByDisplay as _, Unexplained as _};
            #function
            let mut __row = __runtime::Row::open(__index);
            __runtime::finish(__body(#(#values),*));
        }

        #[cfg(test)] #(#cfgs)*
        mod #module {
            use super::#run as run;
            // A module is a unit of compilation, so an edit to the table rebuilds just this one.
            mod table {
                pub static FILE: &str = #file;
                pub static PATH: &str = #path;
                pub static MANIFEST_DIR: &str = #folder;
                pub static COLUMNS: &[&str] = &[#(#names),*];
                pub static ROWS: &str = #rows;
                // This is also what tells cargo to rebuild when the table changes.
                pub static BYTES: &[u8] = include_bytes!(#full_path);
            }
            mod cell { #cell }
            pub(super) mod runtime { #runtime }
            #tests
        }
    })
}

/// The argument that would settle a fault.
fn advice(fault: &Fault) -> String {
    match fault {
        Fault::UnsureEncoding { likeliest, .. } => {
            format!(" or, if that text is right, add `encoding = {likeliest:?}`")
        }
        Fault::UnsureDelimiter(_, other) => format!(", or `delimiter = {:?}`", other.to_string()),
        _ => String::new(),
    }
}

/// The expression that takes a parameter's value from `__row`.
fn value(shape: &Shape) -> TokenStream {
    match shape {
        Shape::Text => quote!(__row.text()),
        Shape::Parsed(ty) => {
            quote!(__row.parse::<#ty>(|__error| (&&&__runtime::Why(__error)).why()))
        }
        Shape::List(word) => {
            let word = value(word);
            quote!(__row.list(|__row| #word))
        }
        Shape::Optional(inner) => {
            let (width, inner) = (inner.width(), value(inner));
            quote!(if __row.skip_empty(#width) { None } else { Some(#inner) })
        }
        Shape::Array(element, _) => {
            let element = value(element);
            quote!(::core::array::from_fn(|_| #element))
        }
    }
}

/// One test for each row, as source text: the compiler reads that faster than tokens are built.
fn tests(table: &Table, file: &str, attributes: &str) -> String {
    let line_of = |row: &std::result::Result<Row, rowkata_table::Error>| match row {
        Ok(row) => row.line,
        Err(error) => error.line.unwrap_or_default(),
    };
    let last_line = table.rows.last().map_or(0, line_of);
    let (mut tests, mut index) = (String::new(), 0);
    for row in &table.rows {
        let (outcome, body) = match row {
            Ok(row) => {
                (outcome(row.cells.last().map_or("", String::as_str)), format!("run({index})"))
            }
            Err(error) => {
                ("unreadable".to_owned(), format!("runtime::fail({:?})", error.in_file(file)))
            }
        };
        index += usize::from(row.is_ok());
        let name = test_name(line_of(row), last_line, &outcome);
        tests += &format!("#[test] {attributes} fn {name}() {{ {body} }}\n");
    }
    tests
}

/// A row as `runtime::Row::open` takes it apart. Each field ends in NUL, which no table can hold.
///
/// All rows go in one string and are parsed by one shared function. That compiles several times
/// faster than arguments in each test, and a bad cell fails only its own row.
fn fields(row: &Row) -> String {
    let mut text = shown(&row.cells.join(","));
    for (name, note) in &row.notes {
        text += &format!("\n  {}: {}", shown(name), shown(note));
    }
    format!("{}\0{text}\0{}\0{}\0", row.line, row.advice(), row.cells.join("\0"))
}
