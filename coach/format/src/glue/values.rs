//! Generates the code that holds, reads and writes a value of each shape.
//!
//! The generated code reads from a `Cells` called `cells`, and writes to a `Lines` called `lines`.

use crate::Shape;

/// The type that holds a value of this shape. An error is held as its message.
pub fn owned_type(shape: &Shape) -> String {
    match shape {
        Shape::Text => "String".to_owned(),
        Shape::Value(ty) => ty.clone(),
        Shape::List(element) => format!("Vec<{element}>"),
        Shape::Array(element, length) => format!("[{element}; {length}]"),
        Shape::Optional(inner) => format!("Option<{}>", owned_type(inner)),
        Shape::Tuple(parts) => tuple(parts, |_, part| owned_type(part)),
        Shape::Fallible(inner) => format!("std::result::Result<{}, String>", owned_type(inner)),
    }
}

/// A parameter type that accepts any value which the code from `owned` can convert.
pub fn accepted_type(shape: &Shape) -> String {
    match shape {
        Shape::Text | Shape::List(_) => format!("impl Into<{}>", owned_type(shape)),
        Shape::Value(_) | Shape::Array(..) => owned_type(shape),
        Shape::Optional(inner) => format!("Option<{}>", accepted_type(inner)),
        Shape::Tuple(parts) => tuple(parts, |_, part| accepted_type(part)),
        Shape::Fallible(inner) => {
            format!("std::result::Result<{}, impl std::fmt::Display>", accepted_type(inner))
        }
    }
}

/// The code that converts `expression` to its `owned_type`.
pub fn owned(shape: &Shape, expression: &str) -> String {
    match shape {
        Shape::Text | Shape::List(_) => {
            format!("Into::<{}>::into({expression})", owned_type(shape))
        }
        Shape::Value(_) | Shape::Array(..) => expression.to_owned(),
        Shape::Optional(inner) => format!("{expression}.map(|value| {})", owned(inner, "value")),
        Shape::Tuple(parts) => {
            let parts = tuple(parts, |index, part| owned(part, &format!("parts.{index}")));
            format!("{{ let parts = {expression}; {parts} }}")
        }
        Shape::Fallible(inner) => format!(
            "{expression}.map(|value| {}).map_err(|error| error.to_string())",
            owned(inner, "value")
        ),
    }
}

pub fn read(shape: &Shape) -> String {
    match shape {
        Shape::Text | Shape::Value(_) => "cells.value()?".to_owned(),
        Shape::List(_) => "cells.list()?".to_owned(),
        Shape::Array(..) => "cells.array()?".to_owned(),
        Shape::Optional(inner) => {
            format!("cells.optional({}, |cells| Ok({}))?", shape.cells().len(), read(inner))
        }
        Shape::Tuple(parts) => tuple(parts, |_, part| read(part)),
        Shape::Fallible(inner) => format!("cells.fallible(|cells| Ok({}))?", read(inner)),
    }
}

/// `value` is an expression that gives a reference.
pub fn write(shape: &Shape, value: &str) -> String {
    write_with(write, shape, value)
}

/// Like `write`, but writes `-0.0` as `0`, so that the two are the same answer. It does so by
/// adding zero, which changes no other float.
pub fn write_answer(shape: &Shape, value: &str) -> String {
    match shape {
        Shape::Value(_) if shape.has_float() => format!("lines.value(&({value} + 0.0))?"),
        Shape::List(_) if shape.has_float() => {
            format!("lines.list(&({value}).iter().map(|float| float + 0.0).collect::<Vec<_>>())?")
        }
        _ => write_with(write_answer, shape, value),
    }
}

fn write_with(write_part: fn(&Shape, &str) -> String, shape: &Shape, value: &str) -> String {
    let wrapped = |method: &str, inner: &Shape| {
        let width = shape.cells().len();
        let write = write_part(inner, "value");
        format!("lines.{method}({value}, {width}, |value, lines| {{ {write}; Ok(()) }})?")
    };
    match shape {
        Shape::Text | Shape::Value(_) => format!("lines.value({value})?"),
        Shape::List(_) => format!("lines.list({value})?"),
        Shape::Array(..) => format!("lines.array({value})?"),
        Shape::Optional(inner) => wrapped("optional", inner),
        Shape::Tuple(parts) => {
            tuple(parts, |index, part| write_part(part, &format!("&{value}.{index}")))
        }
        Shape::Fallible(inner) => wrapped("fallible", inner),
    }
}

/// A tuple of one piece of code for each part.
pub fn tuple(parts: &[Shape], code: impl Fn(usize, &Shape) -> String) -> String {
    let pieces = parts.iter().enumerate().map(|(index, part)| code(index, part));
    format!("({})", pieces.collect::<Vec<_>>().join(", "))
}
