//! Writes the runner: the function that calls the user's with one row's values.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{ItemFn, Meta};

use crate::function::Function;
use crate::shape::Shape;

/// It stands where the user's function stood, so that every path keeps its meaning.
pub fn runner(function: &Function) -> TokenStream {
    let (module, runner) = (function.module_name(), function.runner_name());
    let (async_, await_) = function.async_and_await();
    let allows = allows(&function.item);
    let (item, body) = (&function.item, &function.item.sig.ident);
    let otherwise = function
        .has_parsers()
        .then(|| quote!(use self::#module::__runtime::parse::Otherwise as _;));
    let (mut bindings, mut values) = (Vec::new(), Vec::new());
    for (index, parameter) in function.parameters.iter().enumerate() {
        let (name, value) = (format_ident!("__value{index}"), value(&parameter.shape));
        bindings.push(quote!(let #name = #value;));
        values.push(lent(&parameter.shape, quote!(#name)));
    }
    quote! {
        #(#allows)*
        #async_ fn #runner(__row: &mut self::#module::__runtime::row::Row) -> ::core::primitive::bool {
            #otherwise
            #[allow(clippy::single_call_fn)]
            #item
            #(#bindings)*
            __row.is_parsed = true;
            self::#module::__runtime::row::is_success(#body(#(#values),*) #await_)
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

/// The expression that takes a value off the row.
fn value(shape: &Shape) -> TokenStream {
    let row = quote!(__row);
    let explain = quote!(|__why| __why.displayed().or(__why.debugged()));
    // With the type's span on the call, a type that cannot be parsed gets the compiler's blame.
    match shape {
        Shape::Text => quote!(#row.text()),
        Shape::Primitive { ty, .. } => quote!(#row.primitive::<#ty>()),
        Shape::Parsed { ty, .. } => quote_spanned!(ty.span()=> #row.parse::<#ty>(#explain)),
        Shape::With { ty, parser } => {
            quote_spanned!(ty.span()=> #row.parse_with::<#ty, _>(#parser, #explain))
        }
        Shape::List { word, .. } => {
            let word = value(word);
            quote!(#row.list(|#row| { #word }))
        }
        Shape::Optional(inner) => {
            let inner = value(inner);
            quote!(#row.optional(|#row| { #inner }))
        }
        // `array::from_fn` is much more for the compiler to go over than these calls are.
        Shape::Array(element, length) => {
            let (element, calls) = (value(element), vec![quote!(__next()); *length]);
            quote!({
                let mut __next = || { #element };
                [#(#calls),*]
            })
        }
    }
}

/// The value as the function takes it. A slice has to be borrowed from the `Vec` that was built.
fn lent(shape: &Shape, value: TokenStream) -> TokenStream {
    match shape {
        Shape::List { is_slice: true, .. } => quote!(#value.as_slice()),
        Shape::Optional(inner) if inner.has_slice() => {
            let inner = lent(inner, quote!(__inner));
            quote!(#value.as_ref().map(|__inner| #inner))
        }
        Shape::Array(element, _) if element.has_slice() => {
            let element = lent(element, quote!(__inner));
            quote!(#value.each_ref().map(|__inner| #element))
        }
        _ => value,
    }
}
