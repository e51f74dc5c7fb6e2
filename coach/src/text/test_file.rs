//! Writes a practice folder's test file, which follows from the stub's signature.

use rowkata_format::glue::owned_type;
use rowkata_format::{Kata, Parameter, Shape};

pub fn test_file(kata: &Kata) -> String {
    let (signature, column) = (&kata.signature, &kata.answer_column);
    let mut parameters: Vec<String> = signature
        .parameters
        .iter()
        .map(|parameter| declared(&parameter.name, &parameter.shape))
        .collect();
    parameters.push(declared(column, &signature.answer));
    let arguments: Vec<String> = signature.parameters.iter().map(argument).collect();
    let (validation, validator) = validation(kata);
    let (shown, as_cell) = match signature.answer {
        Shape::List(_) => (format!("&as_cell(&your_answer), &as_cell(&{column})"), AS_CELL),
        _ => (format!("&your_answer, &{column}"), ""),
    };
    format!(
        "//! Each row of the table is one test. To add a test, add a row.

use std::fmt::Display;

{}use rowkata_macros::csv_test;
{validator}
#[csv_test(\"samples/{}.csv\")]
fn rows({}) {{
{validation}    let your_answer = practice::{}({});
    if your_answer != {column} {{
        fail_on({shown});
    }}
}}

fn fail_on(yours: &dyn Display, expected: &dyn Display) {{
    fail_with(format!(\"your code answers `{{yours}}`, and the row expects `{{expected}}`\"));
}}

/// Fails with one line. A panic would add this file's position, which is not where the fault is.
fn fail_with(message: String) {{
    println!(\"{{message}}\");
    std::panic::resume_unwind(Box::new(message));
}}
{as_cell}",
        if kata.files.get("given/lib.rs").is_some() { "use practice::*;\n" } else { "" },
        kata.name,
        parameters.join(", "),
        signature.function,
        arguments.join(", "),
    )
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

/// The statement that refuses an input outside the rules, and the item that it needs.
fn validation(kata: &Kata) -> (String, &'static str) {
    if kata.files.get("validate.rs").is_none() {
        return (String::new(), "");
    }
    let borrowed =
        |parameter: &Parameter| argument(&Parameter { is_borrowed: true, ..parameter.clone() });
    let arguments: Vec<String> = kata.signature.parameters.iter().map(borrowed).collect();
    let statement = format!("    validate({}).unwrap_or_else(fail_with);\n", arguments.join(", "));
    (statement, "\ninclude!(\"../support/validate.rs\");\n")
}
