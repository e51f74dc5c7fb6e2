//! Cells as JSON for a kit's glue, and its replies as cells. So no glue has to know of cells.

use rowkata_format::programs::wire::{Cells, Lines};
use rowkata_format::{Kata, Shape};
use serde::Deserialize;
use serde_json::{Value, json};

/// Any language's number holds an integer of this many digits.
const PLAIN_DIGITS: usize = 15;

/// What one value is in another language. A kata's own type, such as a card, is its text.
#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Bool,
    Integer,
    Float,
    Text,
}

impl Scalar {
    pub fn of(shape: &Shape) -> Self {
        match shape.element().unwrap_or_default() {
            "bool" => Self::Bool,
            "f32" | "f64" => Self::Float,
            "u8" | "u16" | "u32" | "u64" | "u128" | "usize" => Self::Integer,
            "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => Self::Integer,
            _ => Self::Text,
        }
    }

    fn as_json(self, text: &str) -> String {
        match self {
            Self::Integer if text.len() > PLAIN_DIGITS => format!(r#"{{"integer":"{text}"}}"#),
            Self::Bool | Self::Integer => text.to_owned(),
            Self::Float => format!(r#"{{"float":"{}"}}"#, text.replace("inf", "Infinity")),
            Self::Text => Value::from(text).to_string(),
        }
    }

    fn as_text(self, value: &Value) -> Result<String, String> {
        let tagged = |tag: &str| value[tag].as_str().map(str::to_owned);
        let integer = || value.as_i64().map(|it| it.to_string()).or_else(|| tagged("integer"));
        let (text, kind) = match self {
            Self::Bool => (value.as_bool().map(|it| it.to_string()), "bool"),
            Self::Integer => (integer(), "integer"),
            Self::Float => (integer().or_else(|| tagged("float")), "number"),
            Self::Text => (value.as_str().map(str::to_owned), "text"),
        };
        text.ok_or_else(|| unlike(value, kind))
    }
}

/// A line of JSON for each line of inputs: the function's arguments.
pub fn as_arguments(kata: &Kata, inputs: &str) -> String {
    let mut lines = String::new();
    for input in inputs.lines() {
        let mut cells = Cells::new(input);
        cells.escapes = kata.escapes;
        let mut next_cell = || cells.value().unwrap_or_default();
        let shapes = kata.signature.parameters.iter().map(|parameter| &parameter.shape);
        lines += &(array(shapes.map(|shape| argument(shape, &mut next_cell))) + "\n");
    }
    lines
}

fn argument(shape: &Shape, next_cell: &mut dyn FnMut() -> String) -> String {
    let scalar = Scalar::of(shape);
    match shape {
        Shape::Array(_, length) => array((0..*length).map(|_| scalar.as_json(&next_cell()))),
        Shape::List(_) => array(next_cell().split_whitespace().map(|word| scalar.as_json(word))),
        Shape::Optional(inner) => match next_cell() {
            cell if cell.is_empty() => "null".to_owned(),
            cell => argument(inner, &mut || cell.clone()),
        },
        Shape::Tuple(parts) => array(parts.iter().map(|part| argument(part, next_cell))),
        _ => scalar.as_json(&next_cell()),
    }
}

/// An answer's cells as a stand-in takes them: `{"answer": …}`, `{"tuple": […]}` or `{"error": …}`.
pub fn answer_as_json(kata: &Kata, answer: &str) -> String {
    let mut cells = Cells::new(answer);
    cells.escapes = kata.escapes;
    if let Some(message) = error_in(kata, answer) {
        return json!({ "error": message }).to_string();
    }
    let shape = kata.signature.answer.without_error();
    let value = argument(shape, &mut || cells.value().unwrap_or_default());
    format!(
        r#"{{"{}":{value}}}"#,
        if matches!(shape, Shape::Tuple(_)) { "tuple" } else { "answer" }
    )
}

/// The message of an answer that is an error.
pub fn error_in(kata: &Kata, answer: &str) -> Option<String> {
    let mut cells = Cells::new(answer);
    cells.escapes = kata.escapes;
    let is_error = kata.signature.answer.is_fallible() && cells.is_at_error();
    is_error.then(|| cells.fallible(|_| Ok(())).ok()?.err())?
}

/// The cells of a call's arguments, which a stand-in has sent as JSON, or why they have none.
pub fn arguments_as_cells(kata: &Kata, json: &str) -> Result<String, String> {
    let arguments: Vec<Value> = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let parameters = &kata.signature.parameters;
    // There may be more, as JavaScript's `years.map(is_leap)` passes an index and the array too.
    if arguments.len() < parameters.len() {
        return Err(format!("the function takes {} arguments", parameters.len()));
    }
    let mut lines = Lines::default();
    lines.escapes = kata.escapes;
    for (value, parameter) in arguments.iter().zip(parameters) {
        let other_type = |_| format!("`{}` cannot be {value}", parameter.name);
        write(value, &parameter.shape, &mut lines).map_err(other_type)?;
    }
    Ok(lines.open_line().to_owned())
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

#[derive(Deserialize)]
struct GlueReply {
    #[serde(default)]
    answer: Value,
    fault: Option<String>,
    /// The fault's message, if it is of the kind by which the language gives an error.
    error: Option<String>,
}

/// A line of cells for each of the glue's replies.
pub fn as_answers(kata: &Kata, replies: &str) -> String {
    let mut lines = Lines::default();
    lines.escapes = kata.escapes;
    for line in replies.lines() {
        let reply = serde_json::from_str(line).map_err(|it| format!("gives broken text: {it}"));
        let written = reply.and_then(|it| write_reply(it, &kata.signature.answer, &mut lines));
        lines.end_line(written);
    }
    lines.text().to_owned()
}

fn write_reply(reply: GlueReply, shape: &Shape, lines: &mut Lines) -> Result<(), String> {
    let write: fn(&(&Value, &Shape), &mut Lines) -> _ =
        |(value, shape), it| write(value, shape, it);
    match (shape, reply.fault, reply.error) {
        (Shape::Fallible(_), _, Some(error)) => {
            lines.fallible(&Err(error), shape.cells().len(), write)
        }
        (_, Some(fault), _) => Err(fault),
        (Shape::Fallible(inner), ..) => lines.fallible(&Ok((&reply.answer, &**inner)), 0, write),
        _ => write(&(&reply.answer, shape), lines),
    }
}

fn write(value: &Value, shape: &Shape, lines: &mut Lines) -> Result<(), String> {
    let scalar = Scalar::of(shape);
    match (shape, value) {
        (Shape::Optional(inner), _) => {
            let option = (!value.is_null()).then_some((value, &**inner));
            lines.optional(&option, shape.cells().len(), |(value, shape), it| {
                write(value, shape, it)
            })
        }
        (Shape::Tuple(parts), Value::Array(items)) if items.len() == parts.len() => {
            items.iter().zip(parts).try_for_each(|(item, part)| write(item, part, lines))
        }
        (Shape::Tuple(parts), _) => Err(unlike(value, &format!("tuple of {}", parts.len()))),
        (Shape::List(_), Value::Array(items)) => {
            lines.list(&items.iter().map(|it| scalar.as_text(it)).collect::<Result<Vec<_>, _>>()?)
        }
        (Shape::Array(_, length), Value::Array(items)) if items.len() == *length => {
            items.iter().try_for_each(|item| lines.value(&scalar.as_text(item)?))
        }
        (Shape::List(_) | Shape::Array(..), _) => Err(unlike(value, "list")),
        _ => lines.value(&scalar.as_text(value)?),
    }
}

/// It completes "your code …", as the faults from a probe do.
fn unlike(value: &Value, kind: &str) -> String {
    let tagged = value.as_object().and_then(|tags| tags.values().next()?.as_str());
    match (value, tagged) {
        (Value::Null, _) => format!("returns nothing, and no {kind}"),
        (_, Some(text)) => format!("returns {text}, which is no {kind}"),
        _ => format!("returns {value}, which is no {kind}"),
    }
}

#[cfg(test)]
mod tests {
    use rowkata_format::Signature;
    use test_case::test_case;

    use super::*;
    use crate::model::examples::rulebook;

    fn kata(parameters: &str, answer: &str) -> Kata {
        let signature = Signature::in_stub(&format!("pub fn f({parameters}) -> {answer} {{}}"));
        Kata { signature: signature.unwrap(), escapes: true, ..rulebook("standard").kata }
    }

    #[test_case("a: &[u8], b: [Card; 2]", "1 2,SA,H2" => r#"[[1,2],["SA","H2"]]"#)]
    #[test_case("a: &str, b: Option<f64>", r#""a,\n","""# => r#"["a,\n",null]"#)]
    #[test_case("a: u64", "9007199254740993" => r#"[{"integer":"9007199254740993"}]"#)]
    fn cells_become_arguments(parameters: &str, input: &str) -> String {
        as_arguments(&kata(parameters, "u8"), input).trim_end().to_owned()
    }

    #[test_case("(i32, Option<u8>)", r#"{"answer":[-1,null]}"# => "-1,\"\"")]
    #[test_case("Result<u8, E>", r#"{"fault":"raises","error":"a,b"}"# => "\"error: a,b\"")]
    #[test_case("u8", r#"{"fault":"raises","error":"no"}"# => "\0raises")]
    #[test_case("bool", r#"{"answer":"false"}"# => "\0returns \"false\", which is no bool")]
    #[test_case("u8", r#"{"answer":{"float":"3.0"}}"# => "\0returns 3.0, which is no integer")]
    fn a_reply_becomes_cells_or_a_fault(answer: &str, reply: &str) -> String {
        as_answers(&kata("a: u8", answer), reply).trim_end().to_owned()
    }
}
