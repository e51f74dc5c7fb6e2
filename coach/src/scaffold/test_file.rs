//! Writes a practice folder's test file, which follows from the stub's signature.
//!
//! `untouched.rs` recognises a generated test file by comparing it with this module's output. If
//! the output changed, the files of older folders would no longer be recognised.

use rowkata_format::glue::{self, owned_type};
use rowkata_format::{Files, Kata, Parameter, Shape, fill};

/// Lets the table be empty, as a learner may write named tests in place of rows. Folders from
/// before format 5 lack this argument.
pub const ALLOW_EMPTY: &str = ", allow_empty = true";

pub fn test_file(kata: &Kata) -> String {
    let signature = &kata.signature;
    let columns = kata.answer_columns.join(", ");
    let for_parameters = |code: fn(&Parameter) -> String| {
        Vec::from_iter(signature.parameters.iter().map(code)).join(", ")
    };
    let if_kata_has = |path: &str, code: &str| {
        if kata.files.get(path).is_some() { code.to_owned() } else { String::new() }
    };
    let validator = if_kata_has("validate.rs", "include!(\"../support/validate.rs\");\n");
    let validation =
        format!("    validate({}).unwrap_or_else(fail_with);\n", for_parameters(borrowed));
    let escapes = if kata.escapes { ", escapes = true" } else { "" };
    let placeholders = [
        ("given", &*if_kata_has("given/lib.rs", "use practice::*;\n")),
        ("kata", &kata.name),
        ("options", &format!("{ALLOW_EMPTY}{escapes}")),
        ("inputs", &for_parameters(|parameter| declaration(&parameter.name, &parameter.shape))),
        ("validation", &if_kata_has("validate.rs", &validation)),
        ("function", &signature.function),
        ("arguments", &for_parameters(argument)),
        ("columns", &columns),
    ];
    let template = if is_plain(kata) {
        template_comparing_values(kata, &validator)
    } else {
        template_comparing_cells(kata, &validator)
    };
    fill(&template, &placeholders)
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

/// The template for an answer that `!=` can compare.
fn template_comparing_values(kata: &Kata, validator: &str) -> String {
    let answer = &kata.signature.answer;
    let column = &kata.answer_columns[0];
    let (both, as_cell) = match answer {
        Shape::List(_) => (format!("&as_cell(&your_answer), &as_cell(&{column})"), AS_CELL),
        _ => (format!("&your_answer, &{column}"), ""),
    };
    let gap = if validator.is_empty() { "" } else { "\n" };
    let placeholders = [
        ("validator", &*format!("{gap}{validator}")),
        ("answers", &declaration(column, answer)),
        ("both", &both),
        ("as_cell", as_cell),
    ];
    fill(include_str!("../../templates/practice/tests-plain.rs.in"), &placeholders)
}

/// The template for any other answer. The test takes the expected answer as text, and compares it
/// by the same code as the referee uses.
fn template_comparing_cells(kata: &Kata, validator: &str) -> String {
    let answers =
        Vec::from_iter(kata.answer_columns.iter().map(|it| declaration(it, &Shape::Text)));
    let placeholders = [("validator", validator), ("answers", &answers.join(", "))];
    fill(include_str!("../../templates/practice/tests-as-written.rs.in"), &placeholders)
}

const AS_CELL: &str = "
fn as_cell(list: &[impl Display]) -> String {
    list.iter().map(ToString::to_string).collect::<Vec<_>>().join(\" \")
}
";

fn declaration(name: &str, shape: &Shape) -> String {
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
