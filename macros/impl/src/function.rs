//! Parses the function under the attribute.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, ItemFn, Meta, Result, Visibility};

use crate::attribute::{
    is_known_test_attribute, names_a_test_attribute, take_for_each_test, take_named,
};
use crate::parameter::Parameter;

pub struct Function {
    /// The name that the user gave it.
    pub name: Ident,
    /// The function as we will write it: renamed, and without the attributes that we place.
    pub item: ItemFn,
    pub parameters: Vec<Parameter>,
    /// Each `#[cfg]`, which goes on all that we generate.
    pub cfgs: Vec<Attribute>,
    /// Each `#[ignore]`, which goes on every test.
    pub ignores: Vec<Attribute>,
    /// The other attributes that go on every test, such as `#[tokio::test]` and `#[serial]`.
    pub for_each_test: Vec<Meta>,
    /// Whether one of those takes the place of the standard `#[test]`.
    pub has_test_attribute: bool,
}

impl Parse for Function {
    fn parse(input: ParseStream) -> Result<Self> {
        let mut item: ItemFn = input.parse().map_err(|error| {
            Error::new(error.span(), format!("#[csv_test] goes on a function: {error}"))
        })?;
        // Under its own name, it would hide a function of that name that it tests.
        let name = item.sig.ident;
        item.sig.ident = format_ident!("__{}", name);
        item.vis = Visibility::Inherited;
        let parameters = item.sig.inputs.iter_mut().map(Parameter::take).collect::<Result<_>>()?;
        let cfgs = take_named(&mut item.attrs, "cfg");
        let ignores = take_named(&mut item.attrs, "ignore");
        let names_one = item.attrs.iter().any(|attribute| names_a_test_attribute(&attribute.meta));
        let for_each_test = take_for_each_test(&mut item.attrs)?;
        let has_test_attribute = names_one || for_each_test.iter().any(is_known_test_attribute);
        Ok(Self { name, item, parameters, cfgs, ignores, for_each_test, has_test_attribute })
    }
}

impl Function {
    /// The function's name with our span, so that a lint on the name fires only for the function.
    pub fn module_name(&self) -> Ident {
        let mut name = self.name.clone();
        name.set_span(Span::call_site());
        name
    }

    pub fn runner_name(&self) -> Ident {
        format_ident!("__run_{}", self.module_name())
    }

    pub fn is_async(&self) -> bool {
        self.item.sig.asyncness.is_some()
    }

    /// `async`, if the function is.
    pub fn async_keyword(&self) -> Option<TokenStream> {
        self.is_async().then(|| quote!(async))
    }

    /// `.await`, if the function is async.
    pub fn dot_await(&self) -> Option<TokenStream> {
        self.is_async().then(|| quote!(.await))
    }
}
