//! Refuses what parses, but cannot be made into tests.

use quote::ToTokens;
use rowkata_table::Column;
use syn::{Error, Meta, Result, Safety};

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
        _ => check_marks(arguments),
    }
}

/// Text in a column can mark its row in just one way.
fn check_marks(arguments: &Arguments) -> Result<()> {
    let mut marks: Vec<Column> = Vec::new();
    for name in [&arguments.ignore, &arguments.fails, &arguments.panics].into_iter().flatten() {
        if marks.iter().any(|mark| mark.is_called(&name.value())) {
            return refuse(name, "`ignore`, `fails` and `panics` cannot share a column; add one");
        }
        marks.push(Column::new(name.value()));
    }
    Ok(())
}

fn check_attributes(function: &Function) -> Result<()> {
    for attribute in &function.item.attrs {
        check_attribute(&attribute.meta, attribute)?;
    }
    function.for_each_test.iter().try_for_each(|attribute| check_attribute(attribute, attribute))
}

fn check_attribute(attribute: &Meta, tokens: impl ToTokens) -> Result<()> {
    if ends_in(attribute, "should_panic") {
        refuse(
            tokens,
            "#[should_panic] would let a bad cell pass; \
             put the message in a column, and add `panics = \"message\"`",
        )
    } else if ends_in(attribute, "csv_test") {
        refuse(tokens, "a function takes one #[csv_test]; for several tables, give it a pattern")
    } else {
        Ok(())
    }
}

fn check_signature(function: &Function) -> Result<()> {
    let signature = &function.item.sig;
    if let Some(keyword) = &signature.asyncness
        && !function.has_test_attribute
    {
        refuse(
            keyword,
            "an async test needs a runtime; \
             put #[tokio::test] below #[csv_test], or name another in #[test_attr(...)]",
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
