//! The files of a practice folder in Python, which follow from the stub's signature.

use rowkata_format::{Kata, Parameter, Shape};
use serde_json::{Value, json};

use crate::model::PYTHON_GLUE;

/// Those that Rust allows as names.
const KEYWORDS: [&str; 22] = [
    "False", "None", "True", "and", "assert", "class", "def", "del", "elif", "except", "finally",
    "from", "global", "import", "is", "lambda", "nonlocal", "not", "or", "pass", "raise", "with",
];

pub fn files(kata: &Kata) -> Vec<(String, String)> {
    let signature = &kata.signature;
    let described = json!({
        "function": name(&signature.function),
        "escapes": kata.escapes,
        "parameters": signature.parameters.iter().map(|it| describe(&it.shape)).collect::<Value>(),
        "answer": describe(&signature.answer),
    });
    vec![
        ("practice.py".to_owned(), stub(kata)),
        (PYTHON_GLUE.to_owned(), include_str!("../../templates/python/probe.py").to_owned()),
        ("support/signature.json".to_owned(), format!("{described:#}\n")),
    ]
}

/// As in `def score(rolls: list[int]) -> int`.
pub fn signature(kata: &Kata) -> String {
    let declared = |it: &Parameter| format!("{}: {}", name(&it.name), annotation(&it.shape));
    let parameters: Vec<String> = kata.signature.parameters.iter().map(declared).collect();
    let (function, answer) = (name(&kata.signature.function), annotation(&kata.signature.answer));
    format!("def {function}({}) -> {answer}", parameters.join(", "))
}

fn stub(kata: &Kata) -> String {
    let title = format!("# {} The rules are in README.md.", kata.summary);
    let signature = signature(kata);
    // Python 3.9 cannot evaluate `int | None`.
    let import =
        if signature.contains('|') { "\n\nfrom __future__ import annotations" } else { "" };
    let comment = match kata.signature.answer.is_fallible() {
        true => "    # For an error, raise ValueError with its message.\n",
        false => "",
    };
    format!("{title}{import}\n\n\n{signature}:\n{comment}    raise NotImplementedError\n")
}

fn name(in_rust: &str) -> String {
    let is_keyword = KEYWORDS.contains(&in_rust);
    format!("{in_rust}{}", if is_keyword { "_" } else { "" })
}

fn annotation(shape: &Shape) -> String {
    match shape {
        Shape::Text => "str".to_owned(),
        Shape::Value(ty) => python_type(ty).to_owned(),
        Shape::List(ty) | Shape::Array(ty, _) => format!("list[{}]", python_type(ty)),
        Shape::Optional(inner) => format!("{} | None", annotation(inner)),
        Shape::Tuple(parts) => {
            format!("tuple[{}]", parts.iter().map(annotation).collect::<Vec<_>>().join(", "))
        }
        Shape::Fallible(inner) => annotation(inner),
    }
}

/// What the glue needs to know to read or write a value.
fn describe(shape: &Shape) -> Value {
    match shape {
        Shape::Text => json!({ "shape": "value", "type": "str" }),
        Shape::Value(ty) => json!({ "shape": "value", "type": python_type(ty) }),
        Shape::List(ty) => json!({ "shape": "list", "type": python_type(ty) }),
        Shape::Array(ty, length) => {
            json!({ "shape": "array", "type": python_type(ty), "length": length })
        }
        Shape::Optional(inner) => json!({ "shape": "optional", "of": describe(inner) }),
        Shape::Tuple(parts) => {
            json!({ "shape": "tuple", "parts": parts.iter().map(describe).collect::<Value>() })
        }
        Shape::Fallible(inner) => json!({ "shape": "fallible", "of": describe(inner) }),
    }
}

/// A kata's own type, such as a card, is the text that a table has for it.
fn python_type(in_rust: &str) -> &'static str {
    match in_rust {
        "bool" => "bool",
        "f32" | "f64" => "float",
        "u8" | "u16" | "u32" | "u64" | "u128" | "usize" => "int",
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => "int",
        _ => "str",
    }
}
