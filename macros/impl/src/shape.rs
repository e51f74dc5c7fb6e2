//! Parses a parameter's type into the way that its value is built from cells.

use proc_macro2::TokenStream;
use quote::ToTokens;
use rowkata_table::{MAX_COLUMNS, Need};
use syn::{Error, Expr, Result, Type, TypeArray};

use crate::spelling::{
    Kind, inside_option, inside_slice, inside_vec, is_named, kind, number, ungrouped,
};

pub enum Shape {
    /// `&str`.
    Text,
    /// A type with `FromStr`.
    Parsed { ty: TokenStream, kind: Kind },
    /// Any type, from the function in `#[with]`.
    With { ty: TokenStream, parser: TokenStream },
    /// A `Vec` or a slice, from one cell of values with spaces between.
    List { word: Box<Self>, is_slice: bool },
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
            return Self::list(element, false);
        }
        if let Some(element) = inside_slice(ty) {
            return Self::list(element, true);
        }
        match ungrouped(ty) {
            Type::Reference(to) if to.mutability.is_none() && is_named(&to.elem, "str") => {
                Ok(Self::Text)
            }
            Type::Array(array) => Self::array(array),
            Type::Path(_) => Ok(Self::Parsed { ty: ty.to_token_stream(), kind: kind(ty) }),
            _ => Err(Error::new_spanned(
                ty,
                "no cell parses to this; use `&str`, a `FromStr` type, \
                 an array, `Option`, `Vec` or slice of one, or #[with(parser)]",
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

    fn list(element: &Type, is_slice: bool) -> Result<Self> {
        match Self::of(element)? {
            Self::List { .. } | Self::Optional(_) | Self::Array(..) => Err(Error::new_spanned(
                element,
                "a `Vec` or a slice holds the words of one cell; use `&str` or a `FromStr` type",
            )),
            word => Ok(Self::List { word: Box::new(word), is_slice }),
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

    /// Whether it might take a cell that opens with `#`, as a comment does.
    pub fn might_take_hash(&self, cell: &str) -> bool {
        match self {
            Self::Parsed { kind: Kind::NumberOrBool, .. } => false,
            Self::Parsed { kind: Kind::Char, .. } => cell == "#",
            Self::Text | Self::Parsed { .. } | Self::With { .. } => true,
            Self::List { word, .. } => word.might_take_hash("#"),
            Self::Optional(inner) | Self::Array(inner, _) => inner.might_take_hash(cell),
        }
    }

    pub fn has_slice(&self) -> bool {
        match self {
            Self::Optional(inner) | Self::Array(inner, _) => inner.has_slice(),
            other => matches!(other, Self::List { is_slice: true, .. }),
        }
    }

    /// What each of its cells must hold.
    pub fn need(&self) -> Need {
        match self {
            Self::Parsed { kind: Kind::String, .. } => Need::Cell,
            Self::Parsed { .. } => Need::Value,
            Self::Optional(_) => Need::Optional,
            Self::Array(element, _) => element.need(),
            _ => Need::Cell,
        }
    }
}
