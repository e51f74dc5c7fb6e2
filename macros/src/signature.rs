//! Checks a test function, and finds the columns that its parameters take.

use quote::ToTokens;
use rowkata_table::{Column, MAX_COLUMNS, Need};
use syn::ext::IdentExt;
use syn::{
    Error, Expr, ExprLit, FnArg, GenericArgument, ItemFn, Lit, Pat, PathArguments, Result, Safety,
    Type,
};

/// How a parameter's value is built from cells.
pub enum Shape<'a> {
    Text,
    Parsed(&'a Type),
    /// A `Vec`, from one cell of values with spaces between.
    List(Box<Self>),
    Optional(Box<Self>),
    Array(Box<Self>, usize),
}

pub struct Parameter<'a> {
    name: String,
    pub shape: Shape<'a>,
}

fn refuse<T>(tokens: impl ToTokens, message: &str) -> Result<T> {
    Err(Error::new_spanned(tokens, message))
}

pub fn parameters(function: &ItemFn) -> Result<Vec<Parameter<'_>>> {
    for attribute in &function.attrs {
        let is =
            |name: &str| attribute.path().segments.last().is_some_and(|last| last.ident == name);
        if is("should_panic") {
            return refuse(
                attribute,
                "#[should_panic] would let a bad cell pass; assert on the failure in the body",
            );
        } else if is("test") || is("csv_test") {
            return refuse(
                attribute,
                "#[csv_test] makes the tests; remove this, or give it a function of its own",
            );
        }
    }
    let signature = &function.sig;
    if let Some(keyword) = &signature.asyncness {
        refuse(keyword, "a table test cannot be async; block on the future in the body")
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
        signature.inputs.iter().map(parameter).collect()
    }
}

fn parameter(input: &FnArg) -> Result<Parameter<'_>> {
    if let FnArg::Typed(input) = input
        && let Pat::Ident(pattern) = &*input.pat
    {
        Ok(Parameter { name: pattern.ident.unraw().to_string(), shape: shape(&input.ty)? })
    } else {
        refuse(input, "a parameter takes the column of its name; write `name: Type`")
    }
}

fn shape(ty: &Type) -> Result<Shape<'_>> {
    match ty {
        Type::Group(group) => shape(&group.elem),
        Type::Reference(to) if to.mutability.is_none() && is_named(&to.elem, "str") => {
            Ok(Shape::Text)
        }
        Type::Array(array) => match (shape(&array.elem)?, length(&array.len)) {
            (element, _) if element.is_array() => {
                refuse(ty, "arrays cannot nest; use one parameter for each inner array")
            }
            (element, Some(length @ 1..=MAX_COLUMNS)) => {
                Ok(Shape::Array(Box::new(element), length))
            }
            _ => {
                refuse(&array.len, "this must count the array's columns; write a number, such as 6")
            }
        },
        Type::Path(path) => match path.path.segments.last().map(|last| &last.arguments) {
            Some(PathArguments::AngleBracketed(inner)) if is_named(ty, "Option") => match inner
                .args
                .first()
            {
                Some(GenericArgument::Type(inner)) => Ok(Shape::Optional(Box::new(shape(inner)?))),
                _ => refuse(ty, "name the type in the `Option`"),
            },
            Some(PathArguments::AngleBracketed(inner)) if is_vec(&path.path) => {
                match inner.args.first() {
                    Some(GenericArgument::Type(element)) => list(element),
                    _ => refuse(ty, "name the type in the `Vec`"),
                }
            }
            _ => Ok(Shape::Parsed(ty)),
        },
        _ => refuse(
            ty,
            "no cell parses to this; use `&str`, a `FromStr` type, or an array, `Option` or `Vec` of one",
        ),
    }
}

fn list(element: &Type) -> Result<Shape<'_>> {
    match shape(element)? {
        word @ (Shape::Text | Shape::Parsed(_)) => Ok(Shape::List(Box::new(word))),
        _ => refuse(element, "a `Vec` holds the words of one cell; use `&str` or a `FromStr` type"),
    }
}

/// Another crate's `Vec` may have a `FromStr` of its own.
fn is_vec(path: &syn::Path) -> bool {
    let names: Vec<String> = path.segments.iter().map(|part| part.ident.to_string()).collect();
    matches!(&*names.join("::"), "Vec" | "vec::Vec" | "std::vec::Vec" | "alloc::vec::Vec")
}

fn length(expression: &Expr) -> Option<usize> {
    match expression {
        Expr::Group(group) => length(&group.expr),
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse().ok(),
        _ => None,
    }
}

fn is_named(ty: &Type, name: &str) -> bool {
    matches!(ty, Type::Path(path) if path.path.segments.last().is_some_and(|last| last.ident == name))
}

impl Shape<'_> {
    /// How many cells it takes.
    pub fn width(&self) -> usize {
        match self {
            Self::Text | Self::Parsed(_) | Self::List(_) => 1,
            Self::Optional(inner) => inner.width(),
            Self::Array(_, length) => *length,
        }
    }

    fn is_array(&self) -> bool {
        matches!(self, Self::Array(..)) || matches!(self, Self::Optional(inner) if inner.is_array())
    }

    fn need(&self) -> Need {
        match self {
            Self::Parsed(ty) if !is_named(ty, "String") => Need::Value,
            Self::Array(element, _) => element.need(),
            _ => Need::Cell,
        }
    }
}

impl Parameter<'_> {
    /// `role` takes `role`. An array `cards` takes `card1`, `card2`… or `cards1`, `cards2`….
    pub fn columns(&self) -> Vec<Column> {
        let (name, need) = (&self.name, self.shape.need());
        if !self.shape.is_array() {
            return vec![Column { need, ..Column::new(name) }];
        }
        let singular = match name.strip_suffix("ies") {
            Some(stem) => format!("{stem}y"),
            None if name.len() > 1 && !name.ends_with("ss") => {
                name.strip_suffix('s').unwrap_or(name).to_owned()
            }
            None => name.clone(),
        };
        let stems = [Some(name.as_str()), name.strip_suffix('s'), name.strip_suffix("es")];
        let column = |number: usize| Column {
            name: format!("{singular}{number}"),
            aliases: stems.iter().flatten().map(|stem| format!("{stem}{number}")).collect(),
            need,
        };
        (1..=self.shape.width()).map(column).collect()
    }
}
