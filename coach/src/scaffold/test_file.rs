//! Writes a practice folder's test file, which follows from the stub's signature.
//!
//! An older folder's file is known for ours by being just this text, so keep that as it is.

use rowkata_format::glue::{self, owned_type};
use rowkata_format::{Files, Kata, Parameter, Shape, fill};

/// A pair may write named tests in place of rows. Folders before format 5 lack this argument.
pub const ALLOW_EMPTY: &str = ", allow_empty = true";

pub fn test_file(kata: &Kata) -> String {
    let signature = &kata.signature;
    let columns = kata.answer_columns.join(", ");
    let each = |code: fn(&Parameter) -> String| {
        Vec::from_iter(signature.parameters.iter().map(code)).join(", ")
    };
    let if_kata_has = |path: &str, code: &str| kata.files.get(path).map_or("", |_| code).to_owned();
    let validator = if_kata_has("validate.rs", "include!(\"../support/validate.rs\");\n");
    let validation = format!("    validate({}).unwrap_or_else(fail_with);\n", each(borrowed));
    let holes = [
        ("given", &*if_kata_has("given/lib.rs", "use practice::*;\n")),
        ("kata", &kata.name),
        (
            "options",
            &format!("{ALLOW_EMPTY}{}", if kata.escapes { ", escapes = true" } else { "" }),
        ),
        ("inputs", &each(|parameter| declared(&parameter.name, &parameter.shape))),
        ("validation", &if_kata_has("validate.rs", &validation)),
        ("function", &signature.function),
        ("arguments", &each(argument)),
        ("columns", &columns),
    ];
    let frame =
        if is_plain(kata) { with_equals(kata, &validator) } else { as_written(kata, &validator) };
    fill(&frame, &holes)
}

/// The files that the test file includes to compare answers, by their paths under `support/`.
pub fn comparison_files(kata: &Kata) -> Files {
    if is_plain(kata) {
        return Files::default();
    }
    let mut files = glue::comparison(kata);
    files.insert("answer/cell.rs", rowkata_table::CELL_SOURCE);
    files.insert("answer/integers.rs", rowkata_table::INTEGERS_SOURCE);
    files
}

/// Whether `!=` compares two answers as the referee does, and one line can show them.
fn is_plain(kata: &Kata) -> bool {
    let answer = &kata.signature.answer;
    let is_one_value = matches!(answer, Shape::Text | Shape::Value(_) | Shape::List(_));
    is_one_value && !answer.has_float() && !kata.escapes
}

fn with_equals(kata: &Kata, validator: &str) -> String {
    let answer = &kata.signature.answer;
    let column = &kata.answer_columns[0];
    let (both, as_cell) = match answer {
        Shape::List(_) => (format!("&as_cell(&your_answer), &as_cell(&{column})"), AS_CELL),
        _ => (format!("&your_answer, &{column}"), ""),
    };
    let gap = if validator.is_empty() { "" } else { "\n" };
    let holes = [
        ("validator", &*format!("{gap}{validator}")),
        ("answers", &declared(column, answer)),
        ("both", &both),
        ("as_cell", as_cell),
    ];
    fill(include_str!("../../templates/practice/tests-plain.rs.in"), &holes)
}

/// The row's cells go as text to the code that the referee reads and writes answers with.
fn as_written(kata: &Kata, validator: &str) -> String {
    let answers = Vec::from_iter(kata.answer_columns.iter().map(|it| declared(it, &Shape::Text)));
    let holes = [("validator", validator), ("answers", &answers.join(", "))];
    fill(include_str!("../../templates/practice/tests-as-written.rs.in"), &holes)
}

const AS_CELL: &str = "
fn as_cell(list: &[impl Display]) -> String {
    list.iter().map(ToString::to_string).collect::<Vec<_>>().join(\" \")
}
";

fn declared(name: &str, shape: &Shape) -> String {
    match shape {
        Shape::Text => format!("{name}: &str"),
        _ => format!("{name}: {}", owned_type(shape)),
    }
}

fn argument(Parameter { name, shape, is_borrowed }: &Parameter) -> String {
    match (shape, is_borrowed) {
        (Shape::Text, false) => format!("{name}.to_owned()"),
        (Shape::Text, true) | (_, false) => name.clone(),
        (_, true) => format!("&{name}"),
    }
}

fn borrowed(parameter: &Parameter) -> String {
    argument(&Parameter { is_borrowed: true, ..parameter.clone() })
}
