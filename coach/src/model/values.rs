//! Converts between table cells and JSON. The scripts that call a learner's Python or JavaScript
//! exchange only JSON with the coach, so none of them has to parse cells.

use rowkata_format::programs::wire::{Cells, Lines};
use rowkata_format::{Kata, Shape};
use serde::Deserialize;
use serde_json::{Value, json};

/// The longest integer that is sent as a plain JSON number. JavaScript might round a longer one, so
/// that is sent as text, in `{"integer": "…"}`.
const PLAIN_DIGITS: usize = 15;

/// The type of a single value in another language. A kata's own type, such as a card, is passed as
/// text.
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
        text.ok_or_else(|| type_mismatch(value, kind))
    }
}

/// Converts each line of input cells to a line with a JSON array of the function's arguments.
pub fn as_arguments(kata: &Kata, inputs: &str) -> String {
    let mut lines = String::new();
    for input in inputs.lines() {
        let mut cells = Cells::new(input);
        cells.escapes = kata.escapes;
        let mut next_cell = || cells.value().unwrap_or_default();
        let shapes = kata.signature.parameters.iter().map(|parameter| &parameter.shape);
        lines += &array(shapes.map(|shape| argument(shape, &mut next_cell)));
        lines.push('\n');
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

/// Converts an answer's cells to the JSON that tells a stand-in function what to return:
/// `{"answer": …}`, `{"tuple": […]}` or `{"error": …}`.
pub fn answer_as_json(kata: &Kata, answer: &str) -> String {
    let mut cells = Cells::new(answer);
    cells.escapes = kata.escapes;
    if let Some(message) = error_in(kata, answer) {
        return json!({ "error": message }).to_string();
    }
    let shape = kata.signature.answer.without_error();
    let value = argument(shape, &mut || cells.value().unwrap_or_default());
    let key = if matches!(shape, Shape::Tuple(_)) { "tuple" } else { "answer" };
    format!(r#"{{"{key}":{value}}}"#)
}

/// The message of an answer that is an error.
pub fn error_in(kata: &Kata, answer: &str) -> Option<String> {
    let mut cells = Cells::new(answer);
    cells.escapes = kata.escapes;
    if !kata.signature.answer.is_fallible() || !cells.is_at_error() {
        return None;
    }
    cells.fallible(|_| Ok(())).ok()?.err()
}

/// Converts the JSON arguments that a stand-in function has received to cells, or says why they do
/// not fit the kata's signature.
pub fn arguments_as_cells(kata: &Kata, json: &str) -> Result<String, String> {
    let arguments: Vec<Value> = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let parameters = &kata.signature.parameters;
    if arguments.len() != parameters.len() {
        let given = arguments.len();
        let noun = if given == 1 { "argument" } else { "arguments" };
        return Err(format!("it has {given} {noun} in place of {}", parameters.len()));
    }
    let mut lines = Lines::default();
    lines.escapes = kata.escapes;
    for (value, parameter) in arguments.iter().zip(parameters) {
        let other_type = |_| format!("`{}` cannot be {}", parameter.name, as_written(value));
        write(value, &parameter.shape, &mut lines).map_err(other_type)?;
    }
    Ok(lines.open_line().to_owned())
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

/// What a script reports of one call of the learner's function.
#[derive(Deserialize)]
struct GlueReply {
    #[serde(default)]
    answer: Value,
    fault: Option<String>,
    /// The exception's message, if it is the kind of exception that stands for Rust's `Err` in this
    /// language.
    error: Option<String>,
}

/// Converts each line of JSON that a script has replied to a line of cells.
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
    match (shape, reply.fault, reply.error) {
        (Shape::Fallible(_), _, Some(error)) => {
            lines.fallible(&Err(error), shape.cells().len(), write_pair)
        }
        (_, Some(fault), _) => Err(fault),
        (Shape::Fallible(inner), ..) => {
            lines.fallible(&Ok((&reply.answer, &**inner)), 0, write_pair)
        }
        _ => write(&reply.answer, shape, lines),
    }
}

/// `write` in the form that `Lines::fallible` and `Lines::optional` take as a callback.
fn write_pair((value, shape): &(&Value, &Shape), lines: &mut Lines) -> Result<(), String> {
    write(value, shape, lines)
}

fn write(value: &Value, shape: &Shape, lines: &mut Lines) -> Result<(), String> {
    let scalar = Scalar::of(shape);
    match (shape, value) {
        (Shape::Optional(inner), _) => {
            let option = (!value.is_null()).then_some((value, &**inner));
            lines.optional(&option, shape.cells().len(), write_pair)
        }
        (Shape::Tuple(parts), Value::Array(items)) if items.len() == parts.len() => {
            items.iter().zip(parts).try_for_each(|(item, part)| write(item, part, lines))
        }
        (Shape::Tuple(parts), _) => Err(type_mismatch(value, &format!("tuple of {}", parts.len()))),
        (Shape::List(_), Value::Array(items)) => {
            let texts: Result<Vec<_>, _> = items.iter().map(|it| scalar.as_text(it)).collect();
            lines.list(&texts?)
        }
        (Shape::Array(_, length), Value::Array(items)) if items.len() == *length => {
            items.iter().try_for_each(|item| lines.value(&scalar.as_text(item)?))
        }
        (Shape::List(_) | Shape::Array(..), _) => Err(type_mismatch(value, "list")),
        _ => lines.value(&scalar.as_text(value)?),
    }
}

/// Describes a value of the wrong type. Like a probe's faults, the text completes a sentence that
/// begins "your code …".
fn type_mismatch(value: &Value, kind: &str) -> String {
    if value.is_null() {
        format!("returns nothing, and no {kind}")
    } else {
        format!("returns {}, which is no {kind}", as_written(value))
    }
}

/// A value as the learner's language writes it, without a tag such as `{"other": …}`.
fn as_written(value: &Value) -> String {
    let tagged = value.as_object().and_then(|tags| tags.values().next()?.as_str());
    tagged.map_or(value.to_string(), str::to_owned)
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
