//! Generates the Rust code that connects a kata's function to table cells, for the referee, the
//! probe and a practice folder's test.

mod stand_in;
mod values;

pub use stand_in::with_stand_in;
pub use values::owned_type;
use values::{accepted_type, owned, read, write, write_answer};

use crate::{Files, Kata, Parameter, Shape, Signature, Solver, as_part, fill, programs};

/// Where the referee and the probe have the module `wire`.
const WIRE: &str = "crate::programs::wire";

/// The referee's files that are specific to this kata. `kata.rs` includes the others, and defines
/// `serve`.
pub fn referee(kata: &Kata) -> Files {
    let in_rust = kata.files.iter().filter(|(path, _)| path.ends_with(".rs"));
    let mut files = Files::from_iter(in_rust.map(|(path, code)| (path, as_part(code))));
    for rules in &kata.rules {
        files.insert(&rules.solver().place(), &as_part(&rules.solution));
    }
    files.insert("kata.rs", &serve(kata, &files));
    files
}

/// All the sources of a referee, for a kata that is not built in.
pub fn own_referee(kata: &Kata) -> Files {
    program(referee(kata), include_str!("../templates/referee-main.rs.in"))
}

/// All the sources of a probe. It knows the learner's library by the name `practice`.
pub fn probe(kata: &Kata) -> Files {
    let call = call(&kata.signature, &format!("practice::{}", kata.signature.function));
    let holes =
        [("input", &*input_code(kata)), ("answer", &answer_code(kata, WIRE)), ("call", &call)];
    program(Files::default(), &fill(include_str!("../templates/probe.rs.in"), &holes))
}

fn program(mut files: Files, main: &str) -> Files {
    files.add("programs/", &[programs::MODULES, programs::WIRE].concat()[..]);
    files.insert("main.rs", main);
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
    let mut modules = Vec::new();
    for solver in kata.solvers() {
        modules.push((module(&solver, kata), solver.place()));
    }
    for name in ["mistakes", "inputs", "validate"] {
        modules.push((name.to_owned(), format!("{name}.rs")));
    }
    modules.retain(|(_, path)| files.get(path).is_some());
    for (module, path) in modules {
        // Legacy code is bad on purpose.
        let lints = if module == "legacy" { "#[allow(warnings, clippy::all)] " } else { "" };
        code += &format!("{lints}mod {module} {{ use super::*; include!({path:?}); }}\n");
    }
    code
}

/// The code of `kata.rs`. The compiler quotes the line that has an error, so each solver's line
/// ends in a comment that tells the author which file to fix.
fn serve(kata: &Kata, files: &Files) -> String {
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
    let holes = [
        ("modules", &*modules(kata, files)),
        ("input", &input_code(kata)),
        ("answer", &answer_code(kata, WIRE)),
        ("escapes", &kata.escapes.to_string()),
        ("write_input", &write_input(signature)),
        ("item", &owned_input(signature)),
        ("validate", &validate),
        ("solvers", &entries),
    ];
    fill(include_str!("../templates/referee.rs.in"), &holes)
}

/// The files that define `answer::compare` for a test that includes `answer.rs`. The caller has to
/// add the table reader's `cell.rs` and `integers.rs` to `answer/`.
pub fn comparison(kata: &Kata) -> Files {
    let answer = &kata.signature.answer;
    let columns = &kata.answer_columns;
    let types = Vec::from_iter(answer.cells().iter().map(|it| it.element().unwrap_or_default()));
    let holes = [
        ("answer", &*answer_code(kata, "wire")),
        ("accepted", &accepted_type(answer)),
        ("width", &columns.len().to_string()),
        ("columns", &format!("{columns:?}")),
        ("escapes", &kata.escapes.to_string()),
        ("types", &format!("{types:?}")),
        ("yours", &owned(answer, "yours")),
    ];
    let mut files = Files::default();
    files.insert("answer.rs", &fill(include_str!("../templates/comparison.rs.in"), &holes));
    files.add("answer/", &[programs::COMPARISON, programs::WIRE].concat()[..]);
    files
}

/// The code that declares and reads an input, which is a tuple of the function's arguments as owned
/// values.
fn input_code(Kata { signature, escapes, .. }: &Kata) -> String {
    let types = each(signature, |_, parameter| owned_type(&parameter.shape));
    let read = each(signature, |_, it| memo(&it.shape, "read(cells)").unwrap_or(read(&it.shape)));
    let holes = [("types", &*types), ("read", &read), ("escapes", &escapes.to_string())];
    fill(include_str!("../templates/input.rs.in"), &holes)
}

fn answer_code(kata: &Kata, wire: &str) -> String {
    let answer = &kata.signature.answer;
    let holes = [
        ("type", &*owned_type(answer)),
        ("wire", wire),
        ("escapes", &kata.escapes.to_string()),
        ("read", &read(answer)),
        ("write", &write_answer(answer, "answer")),
    ];
    fill(include_str!("../templates/answer.rs.in"), &holes)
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

/// The code for `call` on a thread-local `Memo`, if the shape is an array of one of the kata's own
/// types. Other shapes are not cached.
fn memo(shape: &Shape, call: &str) -> Option<String> {
    let Shape::Array(element, _) = shape else { return None };
    let is_own = element.starts_with(char::is_uppercase) && element != "String";
    if !is_own {
        return None;
    }
    let memo_type = format!("std::cell::RefCell<crate::programs::memo::Memo<{element}>>");
    let hint = "a type in an array has to have `Clone`, `Eq` and `Hash`";
    Some(format!(
        "{{ thread_local!(static MEMO: {memo_type} = Default::default());\n\
         MEMO.with_borrow_mut(|memo| memo.{call})? /* {hint} */ }}"
    ))
}

/// The code that turns an `item` of the kata's `inputs()` into a tuple of owned arguments. The item
/// is a tuple itself only if the function has several parameters.
fn owned_input(signature: &Signature) -> String {
    let arguments = each(signature, |index, parameter| match signature.parameters.len() {
        1 => owned(&parameter.shape, "item"),
        _ => owned(&parameter.shape, &format!("item.{index}")),
    });
    format!("({arguments},)")
}
