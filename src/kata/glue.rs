//! Writes the Rust code that joins a kata's function to cells: for the referee and for the probe.

use super::files::Files;
use super::signature::{Parameter, Shape, Signature};
use super::{Kata, Mistake, Rules, as_part, checkpoint_path};

/// The name by which the referee knows one version of the kata's function. Messages show it too.
pub fn solution_name(rules: &Rules) -> String {
    match rules.is_standard() {
        true => "solution.rs".to_owned(),
        false => format!("solution.rs under {}", rules.name),
    }
}

pub fn mistake_name(mistake: &Mistake) -> String {
    format!("mistakes.rs, fn {}", mistake.function)
}

/// The kata's half of its referee. `kata.rs` takes in the other files, and has `serve`.
pub fn referee(kata: &Kata) -> Files {
    let mut files = Files::default();
    for (path, code) in kata.files.iter().filter(|(path, _)| path.ends_with(".rs")) {
        files.insert(path, &as_part(code));
    }
    let mut solvers: Vec<(String, String)> = vec![("stub".to_owned(), "stub.rs".to_owned())];
    for lesson in &kata.lessons {
        solvers.push((format!("lesson_{}", lesson.number), checkpoint_path(lesson.number)));
    }
    for (index, rules) in kata.rules.iter().enumerate() {
        let module = if index == 0 { "solution".to_owned() } else { format!("twist_{index}") };
        files.insert(&solution_name(rules), &as_part(&rules.solution));
        solvers.push((module, solution_name(rules)));
    }
    if kata.legacy().is_some() {
        solvers.push(("legacy".to_owned(), "legacy.rs".to_owned()));
    }
    files.insert("kata.rs", &(modules(kata, &solvers) + &serve(kata, &solvers)));
    files
}

fn modules(kata: &Kata, solvers: &[(String, String)]) -> String {
    let mut code = String::new();
    if kata.files.get("given/lib.rs").is_some() {
        code += "include!(\"given/lib.rs\");\n";
    }
    let others =
        ["mistakes", "inputs", "validate"].map(|name| (name.to_owned(), format!("{name}.rs")));
    let others = others.iter().filter(|(_, path)| kata.files.get(path).is_some());
    for (module, path) in solvers.iter().chain(others) {
        // Legacy code is bad on purpose.
        let lints = if module == "legacy" { "#[allow(warnings, clippy::all)] " } else { "" };
        code += &format!("{lints}mod {module} {{ use super::*; include!({path:?}); }}\n");
    }
    code
}

/// A compile error in this code shows its line, so each line says which file is at fault.
fn serve(kata: &Kata, solvers: &[(String, String)]) -> String {
    let signature = &kata.signature;
    let mut functions: Vec<(String, String)> = Vec::new();
    for (module, name) in solvers {
        functions.push((name.clone(), format!("{module}::{}", signature.function)));
    }
    for mistake in &kata.mistakes {
        functions.push((mistake_name(mistake), format!("mistakes::{}", mistake.function)));
    }
    let mut entries = String::new();
    for (name, function) in functions {
        let call = call(signature, &function);
        entries +=
            &format!("({name:?}, |input| {call}), // this has to have the stub's signature\n");
    }
    let validate = match kata.files.get("validate.rs") {
        Some(_) => {
            format!("validate::validate({})", each(signature, |place, _| format!("&input.{place}")))
        }
        None => "Ok(())".to_owned(),
    };
    format!(
        "{}
#[allow(unused_variables, clippy::all)]
pub fn serve(arguments: &[String]) -> std::process::ExitCode {{
crate::programs::referee::serve(arguments, &crate::programs::referee::Code::<__Input, __Answer> {{
read_input: __read_input,
write_input: |input, lines| {{ {} Ok(()) }},
read_answer: |cells| cells.{}(),
write_answer: __write_answer,
inputs: || Box::new(inputs::inputs().into_iter().map(|item| {})), // inputs.rs has to list the stub's arguments
validate: |input| {validate}, // validate.rs takes a reference to each of the stub's arguments
solvers: &[
{entries}] }})
}}
",
        cells(signature),
        write_input(signature),
        method(&signature.answer),
        owned_input(signature),
    )
}

/// The kata's half of a probe, for a learner's library that is called `practice`.
pub fn probe(kata: &Kata) -> String {
    let call = call(&kata.signature, &format!("practice::{}", kata.signature.function));
    format!(
        "use practice::*;
{}
fn main() -> std::process::ExitCode {{
crate::programs::probe::serve(__read_input, |input| {call}, __write_answer)
}}
",
        cells(&kata.signature)
    )
}

/// What the two share. An input is a tuple of the function's arguments, each of them owned.
fn cells(signature: &Signature) -> String {
    format!(
        "type __Input = ({},);
type __Answer = {};
fn __read_input(cells: &mut crate::programs::wire::Cells) -> std::result::Result<__Input, crate::programs::wire::BadCell> {{
Ok(({},)) // each type has to have `FromStr`, with an error that has `Display`
}}
fn __write_answer(answer: &__Answer, lines: &mut crate::programs::wire::Lines) -> std::result::Result<(), String> {{
lines.{}(answer) // each type has to have `Display`
}}
",
        each(signature, |_, parameter| owned_type(&parameter.shape)),
        owned_type(&signature.answer),
        each(signature, |_, parameter| match memo(&parameter.shape, "read(cells)") {
            Some(read) => read,
            None => format!("cells.{}()?", method(&parameter.shape)),
        }),
        method(&signature.answer),
    )
}

/// One piece of code for each parameter, with commas between.
fn each(signature: &Signature, code: impl Fn(usize, &Parameter) -> String) -> String {
    let pieces = signature.parameters.iter().enumerate();
    pieces.map(|(place, parameter)| code(place, parameter)).collect::<Vec<_>>().join(", ")
}

fn call(signature: &Signature, function: &str) -> String {
    let arguments = each(signature, |place, parameter| {
        format!("{}input.{place}", if parameter.is_borrowed { "&" } else { "" })
    });
    owned(&signature.answer, &format!("{function}({arguments})"))
}

fn write_input(signature: &Signature) -> String {
    let mut code = String::new();
    for (place, parameter) in signature.parameters.iter().enumerate() {
        let plain = format!("lines.{}(&input.{place})?", method(&parameter.shape));
        code += &memo(&parameter.shape, &format!("write(&input.{place}, lines)")).unwrap_or(plain);
        code += "; ";
    }
    code
}

/// For an array of one of the kata's own types, a call on a `Memo` that lasts between calls.
fn memo(shape: &Shape, call: &str) -> Option<String> {
    let Shape::Array(element, _) = shape else { return None };
    let is_own = element.starts_with(char::is_uppercase) && element != "String";
    is_own.then(|| {
        format!(
            "{{ thread_local!(static MEMO: std::cell::RefCell<crate::programs::memo::Memo<{element}>> = Default::default());
MEMO.with_borrow_mut(|memo| memo.{call})? /* a type in an array has to have `Clone`, `Eq` and `Hash` */ }}"
        )
    })
}

/// An `item` of `inputs()` is the one argument, or a tuple of several.
fn owned_input(signature: &Signature) -> String {
    let arguments = each(signature, |place, parameter| match signature.parameters.len() {
        1 => owned(&parameter.shape, "item"),
        _ => owned(&parameter.shape, &format!("item.{place}")),
    });
    format!("({arguments},)")
}

fn owned(shape: &Shape, expression: &str) -> String {
    match shape {
        Shape::Text => format!("String::from({expression})"),
        Shape::List(_) => format!("Vec::from({expression})"),
        Shape::Value(_) | Shape::Array(..) => expression.to_owned(),
    }
}

pub fn owned_type(shape: &Shape) -> String {
    match shape {
        Shape::Text => "String".to_owned(),
        Shape::Value(ty) => ty.clone(),
        Shape::List(element) => format!("Vec<{element}>"),
        Shape::Array(element, length) => format!("[{element}; {length}]"),
    }
}

/// The method of `Cells` and of `Lines` that reads or writes this shape.
fn method(shape: &Shape) -> &'static str {
    match shape {
        Shape::Text | Shape::Value(_) => "value",
        Shape::List(_) => "list",
        Shape::Array(..) => "array",
    }
}
