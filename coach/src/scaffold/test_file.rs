//! Writes a practice folder's test file, which follows from the stub's signature.
//!
//! An older folder's file is known for ours by being just this text, so keep that as it is.

use rowkata_format::glue::{self, owned_type};
use rowkata_format::{Files, Kata, Parameter, Shape};

use crate::templates::fill;

pub fn test_file(kata: &Kata) -> String {
    let signature = &kata.signature;
    let comparison = if is_plain(kata) { with_equals(kata) } else { as_written(kata) };
    let mut parameters: Vec<String> = signature
        .parameters
        .iter()
        .map(|parameter| declared(&parameter.name, &parameter.shape))
        .collect();
    parameters.extend(comparison.parameters);
    let arguments: Vec<String> = signature.parameters.iter().map(argument).collect();
    let (validation, validator) = validation(kata);
    let includes = format!("{validator}{}", comparison.include);
    let given = if kata.files.get("given/lib.rs").is_some() { "use practice::*;\n" } else { "" };
    let holes = [
        ("imports", &*format!("{}{given}", comparison.import)),
        ("includes", &if includes.is_empty() { includes } else { format!("\n{includes}") }),
        ("kata", &kata.name),
        ("options", if kata.escapes { ", escapes = true" } else { "" }),
        ("parameters", &parameters.join(", ")),
        ("validation", &validation),
        ("function", &signature.function),
        ("arguments", &arguments.join(", ")),
        ("comparison", &comparison.statement),
        ("fail_on", comparison.fail_on),
        ("as_cell", comparison.as_cell),
    ];
    fill(include_str!("../../templates/practice/tests.rs.in"), &holes)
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

/// The parts of the file that compare the learner's answer with the row's.
#[derive(Default)]
struct Comparison {
    import: &'static str,
    include: &'static str,
    parameters: Vec<String>,
    statement: String,
    fail_on: &'static str,
    as_cell: &'static str,
}

fn with_equals(kata: &Kata) -> Comparison {
    let (answer, column) = (&kata.signature.answer, &kata.answer_columns[0]);
    let (shown, as_cell) = match answer {
        Shape::List(_) => (format!("&as_cell(&your_answer), &as_cell(&{column})"), AS_CELL),
        _ => (format!("&your_answer, &{column}"), ""),
    };
    Comparison {
        import: "use std::fmt::Display;\n\n",
        include: "",
        parameters: vec![declared(column, answer)],
        statement: format!(
            "    if your_answer != {column} {{\n        fail_on({shown});\n    }}\n"
        ),
        fail_on: FAIL_ON,
        as_cell,
    }
}

/// The row's cells go as text to the code that the referee reads and writes answers with.
fn as_written(kata: &Kata) -> Comparison {
    let columns = &kata.answer_columns;
    Comparison {
        include: "include!(\"../support/answer.rs\");\n",
        parameters: columns.iter().map(|column| declared(column, &Shape::Text)).collect(),
        statement: format!(
            "    answer::compare(your_answer, [{}]).unwrap_or_else(fail_with);\n",
            columns.join(", ")
        ),
        ..Comparison::default()
    }
}

const FAIL_ON: &str = r#"
fn fail_on(yours: &dyn Display, expected: &dyn Display) {
    fail_with(format!("your code answers `{yours}`, and the row expects `{expected}`"));
}
"#;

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

/// The statement that refuses an input outside the rules, and the item that it needs.
fn validation(kata: &Kata) -> (String, &'static str) {
    if kata.files.get("validate.rs").is_none() {
        return (String::new(), "");
    }
    let borrowed =
        |parameter: &Parameter| argument(&Parameter { is_borrowed: true, ..parameter.clone() });
    let arguments: Vec<String> = kata.signature.parameters.iter().map(borrowed).collect();
    let statement = format!("    validate({}).unwrap_or_else(fail_with);\n", arguments.join(", "));
    (statement, "include!(\"../support/validate.rs\");\n")
}
