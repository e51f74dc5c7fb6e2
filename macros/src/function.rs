//! Parses the function under the attribute, and sorts its attributes by where they belong.

use quote::format_ident;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, ItemFn, Result, Visibility};

use crate::attribute::{ends_in, take_named};
use crate::parameter::Parameter;

pub struct Function {
    /// The name that the user gave it.
    pub name: Ident,
    /// The function as we will write it: renamed, and without the attributes that are ours to place.
    pub item: ItemFn,
    pub parameters: Vec<Parameter>,
    /// Each `#[cfg]`, which goes on all that we generate.
    pub cfgs: Vec<Attribute>,
    /// Each `#[ignore]`, which goes on every test.
    pub ignores: Vec<Attribute>,
    /// Each attribute such as `#[tokio::test]`, which goes on every test in place of `#[test]`.
    pub test_attributes: Vec<Attribute>,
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
        let test_attributes = item.attrs.extract_if(.., |one| is_test_attribute(one)).collect();
        Ok(Self { name, item, parameters, cfgs, ignores, test_attributes })
    }
}

fn is_test_attribute(attribute: &Attribute) -> bool {
    ends_in(attribute, "test") && !attribute.path().is_ident("test")
}
