//! How a value of a Rust type is written in a table's cells.

use syn::spanned::Spanned;
use syn::{GenericArgument, PathArguments, Type};

const LONGEST_ARRAY: usize = 1000;

/// Each `String` here is the name of a type that implements `FromStr` and `Display`.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// `&str` or `String`: the text of one cell.
    Text,
    /// A number, a `bool`, a `char` or a kata's own type: one cell.
    Value(String),
    /// `&[T]` or `Vec<T>`: one cell, with spaces between the values.
    List(String),
    /// `[T; N]`, as a parameter: one cell for each value.
    Array(String, usize),
    /// `Option<T>`: the cells of `T`, which are empty for `None`.
    Optional(Box<Self>),
    /// `(A, B)`, as an answer: one cell for each part.
    Tuple(Vec<Self>),
    /// `Result<T, E>`, as an answer: the cells of `T`, or `error: ` and the message.
    Fallible(Box<Self>),
}

impl Shape {
    pub(crate) fn of_parameter(ty: &Type) -> Result<Self, String> {
        match Self::of_array(without_reference(ty)) {
            Some(array) => Ok(array),
            None => Self::of_cell(ty),
        }
    }

    pub(crate) fn of_answer(ty: &Type) -> Result<Self, String> {
        match first_argument("Result", ty) {
            Some(inner) => Ok(Self::Fallible(Box::new(Self::of_cells(inner)?))),
            None => Self::of_cells(ty),
        }
    }

    fn of_cells(ty: &Type) -> Result<Self, String> {
        match (ty, first_argument("Option", ty)) {
            (_, Some(tuple @ Type::Tuple(_))) => Self::of_cells(tuple)?.optional(ty),
            (Type::Tuple(tuple), _) if tuple.elems.len() > 1 => {
                tuple.elems.iter().map(Self::of_cell).collect::<Result<_, _>>().map(Self::Tuple)
            }
            _ if matches!(without_reference(ty), Type::Array(_)) => {
                Err("an answer cannot be an array; return a `Vec` or a tuple".to_owned())
            }
            _ => Self::of_cell(ty),
        }
    }

    fn of_cell(ty: &Type) -> Result<Self, String> {
        let referent = without_reference(ty);
        if let Some(inner) = first_argument("Option", referent) {
            return match Self::of_cell(inner)? {
                Self::Value(_) if matches!(inner, Type::Reference(_)) => Err(no_cell_holds(ty)),
                inner => inner.optional(ty),
            };
        }
        let shape = match (referent, plain_name(referent)) {
            (_, Some(name)) if name == "str" || name == "String" => Some(Self::Text),
            (_, Some(name)) => Some(Self::Value(name)),
            (Type::Slice(slice), _) => plain_name(&slice.elem).map(Self::List),
            (other, _) => first_argument("Vec", other).and_then(plain_name).map(Self::List),
        };
        shape.ok_or_else(|| no_cell_holds(ty))
    }

    fn of_array(ty: &Type) -> Option<Self> {
        let Type::Array(array) = ty else { return None };
        let length = written(&array.len).parse().ok();
        let length = length.filter(|length| (1..=LONGEST_ARRAY).contains(length))?;
        Some(Self::Array(plain_name(&array.elem)?, length))
    }

    /// Wraps this shape in an `Option`. `ty` is the whole type, for the error message.
    fn optional(self, ty: &Type) -> Result<Self, String> {
        if self.cells().into_iter().all(Self::may_be_empty) {
            return Err(format!(
                "in `{}`, an empty cell could be `None` or an empty value; drop the `Option` or, \
                 for an answer, use a `Result`",
                written(ty)
            ));
        }
        Ok(Self::Optional(Box::new(self)))
    }

    /// The shape of each of an answer's cells, for an answer that is neither an `Err` nor a `None`.
    pub fn cells(&self) -> Vec<&Self> {
        match self {
            Self::Tuple(parts) => parts.iter().collect(),
            Self::Fallible(inner) => inner.cells(),
            Self::Optional(inner) if matches!(**inner, Self::Tuple(_)) => inner.cells(),
            _ => vec![self],
        }
    }

    /// The type of what one cell holds, unless that is text.
    pub fn element(&self) -> Option<&str> {
        match self {
            Self::Value(ty) | Self::List(ty) | Self::Array(ty, _) => Some(ty),
            Self::Optional(inner) => inner.element(),
            Self::Text | Self::Tuple(_) | Self::Fallible(_) => None,
        }
    }

    pub fn has_float(&self) -> bool {
        self.cells().iter().any(|cell| matches!(cell.element(), Some("f32" | "f64")))
    }

    pub fn without_error(&self) -> &Self {
        if let Self::Fallible(inner) = self { inner } else { self }
    }

    pub fn is_fallible(&self) -> bool {
        matches!(self, Self::Fallible(_))
    }

    /// Whether any of its cells can be empty.
    pub fn may_be_empty(&self) -> bool {
        match self {
            Self::Text | Self::List(_) | Self::Optional(_) => true,
            Self::Value(_) => false,
            Self::Array(element, _) => element == "String",
            Self::Tuple(parts) => parts.iter().any(Self::may_be_empty),
            Self::Fallible(inner) => inner.may_be_empty() || inner.cells().len() > 1,
        }
    }
}

fn no_cell_holds(ty: &Type) -> String {
    format!(
        "no cell can hold `{}`; use `&str`, a number, `bool`, `char`, `String` or a type from \
         given/, or a slice, `Vec`, array or `Option` of one of those but `&str`; an answer can \
         also be a tuple, or a `Result`",
        written(ty)
    )
}

/// The `T` of `&T`. Any other type stays as it is.
fn without_reference(ty: &Type) -> &Type {
    match ty {
        Type::Reference(reference) if reference.mutability.is_none() => &reference.elem,
        _ => ty,
    }
}

/// The name of a type that is one word.
fn plain_name(ty: &Type) -> Option<String> {
    let Type::Path(ty) = ty else { return None };
    ty.path.get_ident().map(ToString::to_string)
}

/// The `T` of a type such as `Vec<T>`.
fn first_argument<'a>(container: &str, ty: &'a Type) -> Option<&'a Type> {
    let Type::Path(ty) = ty else { return None };
    let last = ty.path.segments.last().filter(|last| last.ident == container)?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    let GenericArgument::Type(first) = arguments.args.first()? else { return None };
    Some(first)
}

/// Code as its author wrote it, on one line.
pub fn written(code: &impl Spanned) -> String {
    let text = code.span().source_text().unwrap_or_default();
    let lines = text.lines().filter_map(|line| line.split("//").next());
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
