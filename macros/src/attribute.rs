//! Picks attributes by their names.

use syn::Attribute;

/// Removes the attributes of one name, and returns them.
pub fn take_named(attributes: &mut Vec<Attribute>, name: &str) -> Vec<Attribute> {
    attributes.extract_if(.., |attribute| attribute.path().is_ident(name)).collect()
}

/// Whether an attribute is `#[name]` or `#[some::path::name]`.
pub fn ends_in(attribute: &Attribute, name: &str) -> bool {
    attribute.path().segments.last().is_some_and(|last| last.ident == name)
}
