//! Writes a case's input and answer as source code, for the example tests that the coach shows.

use rowkata_format::programs::wire::Cells;
use rowkata_format::{Kata, Parameter, Shape, fill};
use serde::Deserialize;
use serde_json::Value;

use super::case::Case;
use super::values::{Scalar, error_in};

/// The cells of a line that have not been used yet.
type Texts = std::vec::IntoIter<String>;

/// How a language writes values. `tuple` is a template with the placeholder `{values}`.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Literals {
    #[serde(rename = "true")]
    yes: String,
    #[serde(rename = "false")]
    no: String,
    none: String,
    tuple: String,
}

impl Literals {
    pub fn arguments(&self, kata: &Kata, case: &Case) -> String {
        let mut cells = cells_of(kata, &case.input);
        let shapes = kata.signature.parameters.iter().map(|parameter| &parameter.shape);
        joined(shapes.map(|shape| self.value(shape, &mut cells)))
    }

    /// The answer as a literal. If the answer is an error, `Err` holds its message as a string
    /// literal.
    pub fn answer(&self, kata: &Kata, case: &Case) -> Result<String, String> {
        if let Some(message) = error_in(kata, &case.answer) {
            return Err(Value::from(message).to_string());
        }
        let mut cells = cells_of(kata, &case.answer);
        Ok(self.value(kata.signature.answer.without_error(), &mut cells))
    }

    fn value(&self, shape: &Shape, cells: &mut Texts) -> String {
        let scalar = |text: &str| match Scalar::of(shape) {
            Scalar::Bool if text == "true" => self.yes.clone(),
            Scalar::Bool => self.no.clone(),
            Scalar::Integer | Scalar::Float => text.to_owned(),
            Scalar::Text => Value::from(text).to_string(),
        };
        match shape {
            Shape::Tuple(parts) => {
                let values = joined(parts.iter().map(|part| self.value(part, cells)));
                fill(&self.tuple, &[("values", &values)])
            }
            Shape::Optional(inner) if !take_none(shape, cells) => self.value(inner, cells),
            Shape::Optional(_) => self.none.clone(),
            Shape::Array(..) | Shape::List(_) => {
                format!("[{}]", joined(items(shape, cells).iter().map(|item| scalar(item))))
            }
            _ => scalar(&cells.next().unwrap_or_default()),
        }
    }
}

/// A Rust assertion for a case, such as `assert_eq!(is_leap(2000), true);`.
pub fn rust_assertion(kata: &Kata, case: &Case) -> String {
    let mut cells = cells_of(kata, &case.input);
    let argument = |parameter: &Parameter| match (&parameter.shape, parameter.is_borrowed) {
        (Shape::Text, true) => format!("{:?}", cells.next().unwrap_or_default()),
        (shape, true) => format!("&{}", in_rust(shape, &mut cells).trim_start_matches("vec!")),
        (shape, false) => in_rust(shape, &mut cells),
    };
    let arguments = joined(kata.signature.parameters.iter().map(argument));
    let call = format!("{}({arguments})", kata.signature.function);
    let mut cells = cells_of(kata, &case.answer);
    match (&kata.signature.answer, error_in(kata, &case.answer)) {
        (_, Some(message)) => format!("assert_eq!({call}.unwrap_err().to_string(), {message:?});"),
        (Shape::Text, _) => format!("assert_eq!({call}, {:?});", cells.next().unwrap_or_default()),
        (Shape::Fallible(inner), _) => {
            format!("assert_eq!({call}.unwrap(), {});", in_rust(inner, &mut cells))
        }
        (shape, _) => format!("assert_eq!({call}, {});", in_rust(shape, &mut cells)),
    }
}

fn in_rust(shape: &Shape, cells: &mut Texts) -> String {
    let is_own_type = Scalar::of(shape) == Scalar::Text;
    let parse = format!(".parse::<{}>().unwrap()", shape.element().unwrap_or_default());
    let scalar = |text: &String| match Scalar::of(shape) {
        Scalar::Text => format!("{text:?}"),
        Scalar::Float if !text.contains('.') => format!("{text}.0"),
        _ => text.clone(),
    };
    match shape {
        Shape::Tuple(parts) => format!("({})", joined(parts.iter().map(|it| in_rust(it, cells)))),
        Shape::Optional(inner) if !take_none(shape, cells) => {
            format!("Some({})", in_rust(inner, cells))
        }
        Shape::Optional(_) => "None".to_owned(),
        Shape::Array(..) | Shape::List(_) => {
            let array = format!("[{}]", joined(items(shape, cells).iter().map(scalar)));
            match (is_own_type, matches!(shape, Shape::List(_))) {
                (true, true) => format!("Vec::from({array}.map(|text: &str| text{parse}))"),
                (true, false) => format!("{array}.map(|text| text{parse})"),
                (false, true) => format!("vec!{array}"),
                (false, false) => array,
            }
        }
        Shape::Text => scalar(&cells.next().unwrap_or_default()) + ".to_owned()",
        _ if is_own_type => scalar(&cells.next().unwrap_or_default()) + &parse,
        _ => scalar(&cells.next().unwrap_or_default()),
    }
}

fn cells_of(kata: &Kata, line: &str) -> Texts {
    let mut cells = Cells::new(line);
    cells.escapes = kata.escapes;
    let count = cells.clone().count();
    Vec::from_iter((0..count).map(|_| cells.value().unwrap_or_default())).into_iter()
}

/// If the next cells are an option's `None`, which means all empty, consumes them and returns true.
fn take_none(shape: &Shape, cells: &mut Texts) -> bool {
    let width = shape.cells().len();
    let is_none = cells.as_slice().iter().take(width).all(String::is_empty);
    if is_none {
        cells.nth(width - 1);
    }
    is_none
}

/// Consumes the items of an array, which has a cell for each, or of a list, which has them all in
/// one cell.
fn items(shape: &Shape, cells: &mut Texts) -> Vec<String> {
    match shape {
        Shape::Array(_, length) => cells.take(*length).collect(),
        _ => cells.next().unwrap_or_default().split_whitespace().map(str::to_owned).collect(),
    }
}

fn joined(values: impl Iterator<Item = String>) -> String {
    Vec::from_iter(values).join(", ")
}

#[cfg(test)]
mod tests {
    use rowkata_format::Signature;
    use test_case::test_case;

    use super::*;
    use crate::model::examples::rulebook;

    #[test_case(
        "(a: &[u8], b: &str) -> String", r#"1 2,"x,y""#, "I" => r#"f(&[1, 2], "x,y"), "I""#
    )]
    #[test_case("(a: f64) -> (i32, Option<u8>)", "2", r#"-1,"""# => "f(2.0), (-1, None)")]
    #[test_case(
        "(a: u8) -> Result<u8, E>", "1", "error: no" => r#"f(1).unwrap_err().to_string(), "no""#
    )]
    fn a_case_is_written_in_rust(types: &str, input: &str, answer: &str) -> String {
        let signature = Signature::in_stub(&format!("pub fn f{types} {{}}")).unwrap();
        let kata = Kata { signature, ..rulebook("standard").kata };
        let assertion = rust_assertion(&kata, &Case::new(input, answer));
        assertion["assert_eq!(".len()..assertion.len() - 2].to_owned()
    }
}
