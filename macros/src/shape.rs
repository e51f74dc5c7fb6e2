//! Parses a parameter's type into the way that its value is built from cells.
//!
//! A macro runs before names are resolved, so it can go only by how a type is written.

use proc_macro2::TokenStream;
use quote::ToTokens;
use rowkata_table::{MAX_COLUMNS, Need};
use syn::{
    Error, Expr, ExprLit, GenericArgument, Lit, PathArguments, PathSegment, Result, Type, TypeArray,
};

pub enum Shape {
    /// `&str`.
    Text,
    Bool,
    /// `f32` or `f64`.
    Float(TokenStream),
    /// Any other type with `FromStr`.
    Parsed {
        ty: TokenStream,
        is_string: bool,
    },
    /// Any type, from the function in `#[with]`.
    With {
        ty: TokenStream,
        parser: TokenStream,
    },
    /// A `Vec`, from one cell of values with spaces between.
    List(Box<Self>),
    /// An `Option`, which is `None` if its cells are empty.
    Optional(Box<Self>),
    /// An array, from this many cells.
    Array(Box<Self>, usize),
}

impl Shape {
    pub fn of(ty: &Type) -> Result<Self> {
        if let Some(inner) = inside_option(ty) {
            return Ok(Self::Optional(Box::new(Self::of(inner)?)));
        }
        if let Some(element) = inside_vec(ty) {
            return Self::list(element);
        }
        match ungrouped(ty) {
            Type::Reference(to) if to.mutability.is_none() && is_named(&to.elem, "str") => {
                Ok(Self::Text)
            }
            Type::Array(array) => Self::array(array),
            Type::Path(path) if path.path.is_ident("bool") => Ok(Self::Bool),
            Type::Path(path) if path.path.is_ident("f32") || path.path.is_ident("f64") => {
                Ok(Self::Float(ty.to_token_stream()))
            }
            Type::Path(_) => {
                Ok(Self::Parsed { ty: ty.to_token_stream(), is_string: is_named(ty, "String") })
            }
            _ => Err(Error::new_spanned(
                ty,
                "no cell parses to this; use `&str`, a `FromStr` type, \
                 an array, `Option` or `Vec` of one, or #[with(parser)]",
            )),
        }
    }

    /// The parser makes the whole value from one cell, but an empty cell is still `None`.
    pub fn with_parser(ty: &Type, parser: Expr) -> Self {
        match inside_option(ty) {
            Some(inner) => Self::Optional(Box::new(Self::with_parser(inner, parser))),
            None => Self::With { ty: ty.to_token_stream(), parser: parser.to_token_stream() },
        }
    }

    fn list(element: &Type) -> Result<Self> {
        match Self::of(element)? {
            Self::List(_) | Self::Optional(_) | Self::Array(..) => Err(Error::new_spanned(
                element,
                "a `Vec` holds the words of one cell; use `&str` or a `FromStr` type",
            )),
            word => Ok(Self::List(Box::new(word))),
        }
    }

    fn array(array: &TypeArray) -> Result<Self> {
        let element = Self::of(&array.elem)?;
        if element.is_array() {
            let message = "arrays cannot nest; use one parameter for each inner array";
            return Err(Error::new_spanned(array, message));
        }
        match number(&array.len) {
            Some(length @ 1..=MAX_COLUMNS) => Ok(Self::Array(Box::new(element), length)),
            _ => Err(Error::new_spanned(
                &array.len,
                "this must count the array's columns; write a number, such as 6",
            )),
        }
    }

    /// How many cells it takes.
    pub fn width(&self) -> usize {
        match self {
            Self::Optional(inner) => inner.width(),
            Self::Array(_, length) => *length,
            _ => 1,
        }
    }

    pub fn is_array(&self) -> bool {
        match self {
            Self::Optional(inner) => inner.is_array(),
            other => matches!(other, Self::Array(..)),
        }
    }

    /// What each of its cells must hold.
    pub fn need(&self) -> Need {
        match self {
            Self::Bool | Self::Float(_) | Self::Parsed { is_string: false, .. } => Need::Value,
            Self::Optional(_) => Need::Optional,
            Self::Array(element, _) => element.need(),
            _ => Need::Cell,
        }
    }
}

/// A type that came through `macro_rules!` is inside invisible brackets.
fn ungrouped(ty: &Type) -> &Type {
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

fn is_named(ty: &Type, name: &str) -> bool {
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

fn inside_option(ty: &Type) -> Option<&Type> {
    first_argument(ty).filter(|_| is_named(ty, "Option"))
}

/// Only the standard `Vec` counts, as another crate's may have a `FromStr` of its own.
fn inside_vec(ty: &Type) -> Option<&Type> {
    let names: Vec<String> = segments(ty).iter().map(|part| part.ident.to_string()).collect();
    match names.join("::").as_str() {
        "Vec" | "vec::Vec" | "std::vec::Vec" | "alloc::vec::Vec" => first_argument(ty),
        _ => None,
    }
}

fn number(expression: &Expr) -> Option<usize> {
    match expression {
        Expr::Group(group) => number(&group.expr),
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse().ok(),
        _ => None,
    }
}
