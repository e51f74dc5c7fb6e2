//! Refuses what parses, but cannot be made into tests.

use quote::ToTokens;
use syn::{Error, Result, Safety};

use crate::arguments::Arguments;
use crate::attribute::ends_in;
use crate::function::Function;

pub fn validate(arguments: &Arguments, function: &Function) -> Result<()> {
    check_arguments(arguments)?;
    check_attributes(function)?;
    check_signature(function)
}

/// An error that the compiler shows under `tokens`.
fn refuse(tokens: impl ToTokens, message: &str) -> Result<()> {
    Err(Error::new_spanned(tokens, message))
}

fn check_arguments(arguments: &Arguments) -> Result<()> {
    match &arguments.name {
        Some(name) if arguments.batch.is_some() => {
            refuse(name, "a batch is named after its lines; remove `name` or `batch`")
        }
        _ => Ok(()),
    }
}

fn check_attributes(function: &Function) -> Result<()> {
    for attribute in &function.item.attrs {
        if ends_in(attribute, "should_panic") {
            return refuse(
                attribute,
                "#[should_panic] would let a bad cell pass; assert on the failure in the body",
            );
        }
        if ends_in(attribute, "test") || ends_in(attribute, "csv_test") {
            return refuse(
                attribute,
                "#[csv_test] makes the tests; remove this, or give it a function of its own",
            );
        }
    }
    Ok(())
}

fn check_signature(function: &Function) -> Result<()> {
    let signature = &function.item.sig;
    if let Some(keyword) = &signature.asyncness
        && function.test_attributes.is_empty()
    {
        refuse(
            keyword,
            "an async test needs a runtime; put #[tokio::test] or the like below #[csv_test]",
        )
    } else if let Safety::Unsafe(keyword) = &signature.safety {
        refuse(keyword, "a table test cannot be unsafe; remove the keyword")
    } else if !signature.generics.params.is_empty() {
        refuse(&signature.generics, "a table test cannot be generic; name the types")
    } else if signature.inputs.is_empty() {
        refuse(
            &signature.ident,
            "a table test needs parameters; add one for each column that it uses",
        )
    } else {
        Ok(())
    }
}
