//! Sorts a function's attributes by where they belong.

use syn::{Attribute, Error, Meta, Result};

/// serial_test's attributes. They drop a function's parameters, so they can only go on a test.
const WRAPPERS: [&str; 4] = ["serial", "parallel", "file_serial", "file_parallel"];

/// Removes the attributes of one name, and returns them.
pub fn take_named(attributes: &mut Vec<Attribute>, name: &str) -> Vec<Attribute> {
    attributes.extract_if(.., |attribute| attribute.path().is_ident(name)).collect()
}

/// Removes the attributes that go on each test, and returns what is inside their brackets.
pub fn take_for_each_test(attributes: &mut Vec<Attribute>) -> Result<Vec<Meta>> {
    attributes
        .extract_if(.., |attribute| is_for_each_test(&attribute.meta))
        .map(unwrapped)
        .collect()
}

fn is_for_each_test(attribute: &Meta) -> bool {
    attribute.path().is_ident("each_test")
        || ends_in(attribute, "test")
        || WRAPPERS.iter().any(|name| ends_in(attribute, name))
}

/// `timeout(100)` for `#[each_test(timeout(100))]`. Any other attribute stays as it is.
fn unwrapped(attribute: Attribute) -> Result<Meta> {
    if !attribute.path().is_ident("each_test") {
        return Ok(attribute.meta);
    }
    attribute.parse_args().map_err(|_| {
        let remedy = "name one attribute with no `#[]`, as in #[each_test(ntest::timeout(100))]";
        Error::new_spanned(&attribute, remedy)
    })
}

/// Whether an attribute is `#[name]` or `#[some::path::name]`.
pub fn ends_in(attribute: &Meta, name: &str) -> bool {
    attribute.path().segments.last().is_some_and(|last| last.ident == name)
}
