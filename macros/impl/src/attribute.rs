//! Sorts a function's attributes by where they belong.

use syn::{Attribute, Error, Meta, Result};

/// The attributes that are known to make a test. `#[test_attr]` names any other.
const TEST_ATTRIBUTES: [&str; 2] = ["test", "wasm_bindgen_test"];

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
        || names_a_test_attribute(attribute)
        || is_known_test_attribute(attribute)
        || WRAPPERS.iter().any(|name| ends_in(attribute, name))
}

/// Whether it is `#[test_attr(...)]`, by which the user says what makes a test.
pub fn names_a_test_attribute(attribute: &Meta) -> bool {
    attribute.path().is_ident("test_attr")
}

pub fn is_known_test_attribute(attribute: &Meta) -> bool {
    TEST_ATTRIBUTES.iter().any(|name| ends_in(attribute, name))
}

/// `timeout(100)` for `#[each_test(timeout(100))]`, and likewise for `#[test_attr]`.
/// Any other attribute stays as it is.
fn unwrapped(attribute: Attribute) -> Result<Meta> {
    let example = if attribute.path().is_ident("each_test") {
        "#[each_test(ntest::timeout(100))]"
    } else if names_a_test_attribute(&attribute.meta) {
        "#[test_attr(googletest::gtest)]"
    } else {
        return Ok(attribute.meta);
    };
    attribute.parse_args().map_err(|_| {
        let remedy = format!("name one attribute with no `#[]`, as in {example}");
        Error::new_spanned(&attribute, remedy)
    })
}

/// Whether an attribute is `#[name]` or `#[some::path::name]`.
pub fn ends_in(attribute: &Meta, name: &str) -> bool {
    attribute.path().segments.last().is_some_and(|last| last.ident == name)
}
