//! Tells types by how they are written.
//!
//! A macro runs before names are resolved, so it has nothing else to go by.

use syn::{Expr, ExprLit, GenericArgument, Lit, PathArguments, PathSegment, Type};

const NUMBERS: [&str; 14] = [
    "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize", "f32",
    "f64",
];

/// A type that came through `macro_rules!` is inside invisible brackets.
pub fn ungrouped(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => ungrouped(&group.elem),
        other => other,
    }
}

/// The parts of a type such as `std::vec::Vec<u8>`. Other kinds of type have none.
fn segments(ty: &Type) -> Vec<&PathSegment> {
    match ungrouped(ty) {
        Type::Path(path) => path.path.segments.iter().collect(),
        _ => Vec::new(),
    }
}

pub fn is_named(ty: &Type, name: &str) -> bool {
    segments(ty).last().is_some_and(|last| last.ident == name)
}

/// The `T` of `Name<T>`.
fn first_argument(ty: &Type) -> Option<&Type> {
    let PathArguments::AngleBracketed(arguments) = &segments(ty).pop()?.arguments else {
        return None;
    };
    match arguments.args.first()? {
        GenericArgument::Type(inner) => Some(inner),
        _ => None,
    }
}

pub fn inside_option(ty: &Type) -> Option<&Type> {
    first_argument(ty).filter(|_| is_named(ty, "Option"))
}

/// Only the standard `Vec` counts, as another crate's may have a `FromStr` of its own.
pub fn inside_vec(ty: &Type) -> Option<&Type> {
    let names: Vec<String> = segments(ty).iter().map(|part| part.ident.to_string()).collect();
    match names.join("::").as_str() {
        "Vec" | "vec::Vec" | "std::vec::Vec" | "alloc::vec::Vec" => first_argument(ty),
        _ => None,
    }
}

pub fn number(expression: &Expr) -> Option<usize> {
    match expression {
        Expr::Group(group) => number(&group.expr),
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse().ok(),
        _ => None,
    }
}

/// The `T` of `&[T]`.
pub fn inside_slice(ty: &Type) -> Option<&Type> {
    let Type::Reference(reference) = ungrouped(ty) else {
        return None;
    };
    match ungrouped(&reference.elem) {
        Type::Slice(slice) if reference.mutability.is_none() => Some(&slice.elem),
        _ => None,
    }
}

/// What a type's name tells of the cells that it can take. How they are parsed is up to its traits.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    String,
    Char,
    NumberOrBool,
    Unknown,
}

pub fn kind(ty: &Type) -> Kind {
    let name = segments(ty).last().map(|last| last.ident.to_string()).unwrap_or_default();
    match name.as_str() {
        "String" => Kind::String,
        "char" => Kind::Char,
        "bool" => Kind::NumberOrBool,
        _ if NUMBERS.contains(&name.as_str()) || name.starts_with("NonZero") => Kind::NumberOrBool,
        _ => Kind::Unknown,
    }
}
