//! Writes the Rust code that joins a kata's function to cells: for the referee, the probe and a test.

mod values;

pub use values::owned_type;
use values::{accepted_type, owned, read, write, write_answer};

use crate::{Files, Kata, Parameter, Shape, Signature, Solver, as_part, programs};

/// Where the referee and the probe have the module `wire`.
const WIRE: &str = "crate::programs::wire";

/// The kata's half of its referee. `kata.rs` takes in the other files, and has `serve`.
pub fn referee(kata: &Kata) -> Files {
    let in_rust = kata.files.iter().filter(|(path, _)| path.ends_with(".rs"));
    let mut files = Files::from_iter(in_rust.map(|(path, code)| (path, as_part(code))));
    for rules in &kata.rules {
        files.insert(&rules.solver().place(), &as_part(&rules.solution));
    }
    files.insert("kata.rs", &(modules(kata, &files) + &serve(kata)));
    files
}

/// A whole referee, for a kata that is not built in.
pub fn own_referee(kata: &Kata) -> Files {
    let main = "include!(\"kata.rs\");
fn main() -> std::process::ExitCode { serve(&std::env::args().skip(1).collect::<Vec<_>>()) }";
    program("referee", referee(kata), main)
}

fn program(module: &str, mut files: Files, main: &str) -> Files {
    files.add("programs/", &[programs::MODULES, programs::WIRE].concat()[..]);
    let modules = format!("pub mod memo; pub mod panics; pub mod {module}; pub mod wire;");
    files.insert("main.rs", &format!("#![allow(warnings)]\nmod programs {{ {modules} }}\n{main}"));
    files
}

/// The module that holds a solver's function.
fn module(solver: &Solver, kata: &Kata) -> String {
    match solver {
        Solver::Stub => "stub".to_owned(),
        Solver::Lesson(number) => format!("lesson_{number}"),
        Solver::Solution(name) => match kata.rules.iter().position(|rules| rules.name == *name) {
            Some(index @ 1..) => format!("twist_{index}"),
            _ => "solution".to_owned(),
        },
        Solver::Mistake(_) => "mistakes".to_owned(),
        Solver::Legacy => "legacy".to_owned(),
    }
}

fn modules(kata: &Kata, files: &Files) -> String {
    let mut code = String::new();
    if files.get("given/lib.rs").is_some() {
        code += "include!(\"given/lib.rs\");\n";
    }
    let solvers = kata.solvers().into_iter().map(|solver| (module(&solver, kata), solver.place()));
    let others = ["mistakes", "inputs", "validate"].map(|name| (name.into(), format!("{name}.rs")));
    for (module, path) in solvers.chain(others).filter(|(_, path)| files.get(path).is_some()) {
        // Legacy code is bad on purpose.
        let lints = if module == "legacy" { "#[allow(warnings, clippy::all)] " } else { "" };
        code += &format!("{lints}mod {module} {{ use super::*; include!({path:?}); }}\n");
    }
    code
}

/// A compile error in this code shows its line, so each line says which file is at fault.
fn serve(kata: &Kata) -> String {
    let signature = &kata.signature;
    let mut entries = String::new();
    for solver in kata.solvers() {
        let function = if let Solver::Mistake(name) = &solver { name } else { &signature.function };
        let call = call(signature, &format!("{}::{function}", module(&solver, kata)));
        entries +=
            &format!("|input| {call}, // {} has to have the stub's signature\n", solver.place());
    }
    let validate = match kata.files.get("validate.rs") {
        Some(_) => {
            format!("validate::validate({})", each(signature, |index, _| format!("&input.{index}")))
        }
        None => "Ok(())".to_owned(),
    };
    format!(
        "{}
#[allow(unused_variables, clippy::all)]
pub fn serve(arguments: &[String]) -> std::process::ExitCode {{
crate::programs::referee::serve(arguments, &crate::programs::referee::Code::<__Input, __Answer> {{
read_input: __read_input,
write_input: |input, lines| {{ lines.escapes = {}; {} Ok(()) }},
read_answer: __read_answer,
write_answer: __write_answer,
inputs: || Box::new(inputs::inputs().into_iter().map(|item| {})), // inputs.rs has to list the stub's arguments
validate: |input| {validate}, // validate.rs takes a reference to each of the stub's arguments
solvers: &[
{entries}] }})
}}
",
        input_code(kata) + &answer_code(kata, WIRE),
        kata.escapes,
        write_input(signature),
        owned_input(signature),
    )
}

/// A whole probe, for a learner's library that is called `practice`.
pub fn probe(kata: &Kata) -> Files {
    let call = call(&kata.signature, &format!("practice::{}", kata.signature.function));
    let main = format!(
        "use practice::*;
{}
fn main() -> std::process::ExitCode {{
crate::programs::probe::serve(__read_input, |input| {call}, __write_answer)
}}
",
        input_code(kata) + &answer_code(kata, WIRE)
    );
    program("probe", Files::default(), &main)
}

/// The files that give a test `answer::compare`, once it includes `answer.rs`.
/// They need the reader's `cell.rs` and `integers.rs` beside them, in `answer/`.
pub fn comparison(kata: &Kata) -> Files {
    let (answer, columns) = (&kata.signature.answer, &kata.answer_columns);
    let types = Vec::from_iter(answer.cells().iter().map(|it| it.element().unwrap_or_default()));
    let code = format!(
        "// Compares your answer with a row's, just as `kata check` does.
#[allow(dead_code, unused_imports, clippy::all)]
mod answer {{
use super::*;
mod cell;
mod comparison;
mod difference;
mod integers;
mod wire;
{}
pub fn compare(yours: {}, expected: [&str; {}]) -> std::result::Result<(), String> {{
let form = comparison::Form {{ columns: &{columns:?}, escapes: {}, read: __read_answer, write: __write_answer }};
let plain = |(index, cell)| integers::plain_cell(form.columns[index], {types:?}[index], cell);
let expected = expected.into_iter().enumerate().map(plain).collect::<std::result::Result<Vec<_>, _>>()?;
form.compare(&{}, &expected.iter().map(String::as_str).collect::<Vec<_>>())
}}
}}
",
        answer_code(kata, "wire"),
        accepted_type(answer),
        columns.len(),
        kata.escapes,
        owned(answer, "yours"),
    );
    let mut files = Files::from_iter([("answer.rs", code)]);
    files.add("answer/", &[programs::COMPARISON, programs::WIRE].concat()[..]);
    files
}

/// An input is a tuple of the function's arguments, each of them owned.
fn input_code(kata: &Kata) -> String {
    format!(
        "type __Input = ({},);
#[allow(clippy::all)]
fn __read_input(cells: &mut {WIRE}::Cells) -> std::result::Result<__Input, {WIRE}::BadCell> {{
cells.escapes = {};
Ok(({},)) // each type has to have `FromStr`, with an error that has `Display`
}}
",
        each(&kata.signature, |_, parameter| owned_type(&parameter.shape)),
        kata.escapes,
        each(&kata.signature, |_, Parameter { shape, .. }| {
            memo(shape, "read(cells)").unwrap_or_else(|| read(shape))
        }),
    )
}

fn answer_code(kata: &Kata, wire: &str) -> String {
    let (answer, escapes) = (&kata.signature.answer, kata.escapes);
    format!(
        "type __Answer = {};
#[allow(clippy::all)]
fn __read_answer(cells: &mut {wire}::Cells) -> std::result::Result<__Answer, {wire}::BadCell> {{
cells.escapes = {escapes};
Ok({}) // each type has to have `FromStr`, with an error that has `Display`
}}
#[allow(clippy::all)]
fn __write_answer(answer: &__Answer, lines: &mut {wire}::Lines) -> std::result::Result<(), String> {{
lines.escapes = {escapes};
{}; // each type has to have `Display`
Ok(())
}}
",
        owned_type(answer),
        read(answer),
        write_answer(answer, "answer"),
    )
}

/// One piece of code for each parameter, with commas between.
fn each(signature: &Signature, code: impl Fn(usize, &Parameter) -> String) -> String {
    let pieces = signature.parameters.iter().enumerate();
    pieces.map(|(index, parameter)| code(index, parameter)).collect::<Vec<_>>().join(", ")
}

fn call(signature: &Signature, function: &str) -> String {
    let arguments = each(signature, |index, parameter| {
        format!("{}input.{index}", if parameter.is_borrowed { "&" } else { "" })
    });
    owned(&signature.answer, &format!("{function}({arguments})"))
}

fn write_input(signature: &Signature) -> String {
    let mut code = String::new();
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let plain = write(&parameter.shape, &format!("&input.{index}"));
        code += &memo(&parameter.shape, &format!("write(&input.{index}, lines)")).unwrap_or(plain);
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
    let arguments = each(signature, |index, parameter| match signature.parameters.len() {
        1 => owned(&parameter.shape, "item"),
        _ => owned(&parameter.shape, &format!("item.{index}")),
    });
    format!("({arguments},)")
}
