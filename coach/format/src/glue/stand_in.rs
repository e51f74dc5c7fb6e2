//! Puts a stand-in around the kata's function in a copy of a learner's library.

use syn::spanned::Spanned;
use syn::{FnArg, Item, ItemFn, Visibility};

use super::values::{read, tuple, write};
use crate::shape::written;
use crate::{Files, Kata, Shape, fill, programs};

const LIBRARY: &str = "src/lib.rs";

/// Takes the files of `src/`, and returns those that have changed or are new. Returns `None` unless
/// the function is in `src/lib.rs`, or in exactly one other file.
pub fn with_stand_in(kata: &Kata, sources: &Files) -> Option<Files> {
    let mut changed = Files::default();
    for (path, code) in sources.iter() {
        let is_wanted = path == LIBRARY || replaced(kata, sources.text(LIBRARY)).is_none();
        if is_wanted && let Some(code) = replaced(kata, code) {
            changed.insert(path, &code);
        }
    }
    if changed.iter().count() != 1 {
        return None;
    }
    let library = changed.get(LIBRARY).unwrap_or(sources.text(LIBRARY)).to_owned();
    let module = "#[doc(hidden)] #[allow(warnings)] mod __kata { pub mod stand_in; pub mod wire; }";
    changed.insert(LIBRARY, &format!("{library}\n{module}\n"));
    changed.add("src/__kata/", &[programs::STAND_IN, programs::WIRE].concat()[..]);
    Some(changed)
}

/// Renames the function to `__own_NAME`, and inserts a stand-in that takes over its name and
/// attributes. No line is added, because a doctest's name includes its line number.
fn replaced(kata: &Kata, code: &str) -> Option<String> {
    let code = code.trim_start_matches('\u{FEFF}');
    let function = find(syn::parse_file(code).ok()?.items, &kata.signature.function)?;
    let start = function.vis.span().byte_range().start;
    let name = function.sig.ident.span().byte_range().start;
    let stand_in = stand_in(kata, &function.sig).replace('\n', " ");
    Some(format!("{}{stand_in}{}__own_{}", &code[..start], &code[start..name], &code[name..]))
}

fn find(items: Vec<Item>, name: &str) -> Option<ItemFn> {
    items.into_iter().find_map(|item| match item {
        Item::Fn(function) if matches!(function.vis, Visibility::Public(_)) => {
            (function.sig.ident == name).then_some(function)
        }
        Item::Mod(module) => find(module.content?.1, name),
        _ => None,
    })
}

/// The code of the stand-in. It uses the learner's own types, which may differ from the stub's. For
/// example, they may return `&str` where the stub returns `String`.
fn stand_in(kata: &Kata, own: &syn::Signature) -> String {
    let mut parameters = String::new();
    let mut arguments = String::new();
    let mut write_input = String::new();
    for (index, (input, parameter)) in own.inputs.iter().zip(&kata.signature.parameters).enumerate()
    {
        if let FnArg::Typed(input) = input {
            parameters += &format!("input_{index}: {}, ", written(&input.ty));
        }
        arguments += &format!("input_{index}, ");
        write_input += &(write(&parameter.shape, &format!("&input_{index}")) + "; ");
    }
    let answer = &kata.signature.answer;
    let write_answer = match answer {
        Shape::Fallible(_) => write(answer, "&answer.as_ref().map_err(ToString::to_string)"),
        _ => write(answer, "answer"),
    };
    let has_generics = own.generics.lt_token.is_some();
    let holes = [
        ("function", &*kata.signature.function),
        ("generics", &if has_generics { written(&own.generics) } else { String::new() }),
        ("parameters", &parameters),
        ("output", &written(&own.output)),
        ("escapes", &kata.escapes.to_string()),
        ("write_input", &write_input),
        ("arguments", &arguments),
        ("write_answer", &write_answer),
        ("read_answer", &read_as_own_type(answer)),
    ];
    fill(include_str!("../../templates/stand-in.rs.in"), &holes)
}

fn read_as_own_type(shape: &Shape) -> String {
    match shape {
        Shape::Text => "stand_in::from_text(cells.value()?)".to_owned(),
        Shape::Tuple(parts) => tuple(parts, |_, part| read_as_own_type(part)),
        Shape::Fallible(inner) => format!(
            "cells.fallible(|cells| Ok({}))?.map_err(stand_in::from_text)",
            read_as_own_type(inner)
        ),
        _ => read(shape),
    }
}
