//! Writes the runner: the function that parses a row's cells, and calls the user's with the values.

use proc_macro2::{Literal, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{ItemFn, Meta};

use super::Expansion;
use crate::shape::Shape;

impl Expansion<'_> {
    /// It stands where the user's function stood, so that every path keeps its meaning.
    ///
    /// That function is now `__NAME`. The variables end in `__`, so that none can hide it.
    pub(super) fn runner(&self) -> TokenStream {
        let function = self.function;
        let runtime = self.runtime();
        let mut bindings = Vec::new();
        let mut arguments = Vec::new();
        for (index, parameter) in function.parameters.iter().enumerate() {
            let variable = format_ident!("value{index}__");
            let value = self.value(&parameter.shape, &quote!(row__.cell()?));
            bindings.push(quote!(let #variable = #value?;));
            arguments.push(lent(&parameter.shape, quote!(#variable)));
        }
        let allows = allows(&function.item);
        let async_keyword = function.async_keyword();
        let dot_await = function.dot_await();
        let runner = function.runner_name();
        let users_function = &function.item;
        let users_name = &function.item.sig.ident;
        quote! {
            #(#allows)*
            #async_keyword fn #runner(row__: &mut #runtime::Row) -> #runtime::RunnerResult {
                use #runtime::fallbacks::*;
                #[allow(clippy::single_call_fn)]
                #users_function
                #(#bindings)*
                row__.is_parsed = true;
                #runtime::returned(#users_name(#(#arguments),*) #dot_await)
            }
        }
    }

    /// The expression that builds a value, as a `Result`. A shape of one cell parses `cell`.
    fn value(&self, shape: &Shape, cell: &TokenStream) -> TokenStream {
        let runtime = self.runtime();
        match shape {
            Shape::Text => quote!(#runtime::Cell::text(&#cell)),
            Shape::Parsed { ty, .. } => self.parse(ty, quote!(#cell, #ty)),
            Shape::With { ty, parser } => self.parse(ty, quote!(#cell, #ty, with #parser)),
            Shape::List { word, .. } => {
                let word = self.value(word, &quote!(word__));
                quote!(#runtime::Cell::list(&#cell, |word__| #word))
            }
            Shape::Optional(inner) => {
                let width = Literal::usize_unsuffixed(inner.width());
                let inner = self.value(inner, cell);
                quote!(row__.optional(#width, |row__| #inner))
            }
            Shape::Array(element, length) => {
                let length = Literal::usize_unsuffixed(*length);
                let element = self.value(element, cell);
                quote!(row__.array::<_, #length>(|row__| #element))
            }
        }
    }

    /// A call of `parse!`, placed so that the compiler blames `ty` if that cannot be parsed.
    fn parse(&self, ty: &TokenStream, arguments: TokenStream) -> TokenStream {
        let span = Span::call_site().located_at(ty.span());
        let crate_name = &self.crate_name;
        quote_spanned!(span=> ::#crate_name::runtime::parse!(#arguments))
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

/// The value as the function takes it. A slice has to be borrowed from the `Vec` that was built.
fn lent(shape: &Shape, value: TokenStream) -> TokenStream {
    match shape {
        Shape::List { is_slice: true, .. } => quote!(#value.as_slice()),
        Shape::Optional(inner) if inner.has_slice() => {
            let inner = lent(inner, quote!(inner__));
            quote!(#value.as_ref().map(|inner__| #inner))
        }
        Shape::Array(element, _) if element.has_slice() => {
            let element = lent(element, quote!(inner__));
            quote!(#value.each_ref().map(|inner__| #element))
        }
        _ => value,
    }
}
