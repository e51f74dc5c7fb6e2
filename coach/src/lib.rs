//! The coach behind the `kata` command. It names no kata: it asks each kata's own code.
//!
//! `model` decides, `text` puts that in words, and `commands` joins them to the modules that use
//! the machine. The items here are for `kata` alone, and are not a promised interface.

mod cargo;
mod commands;
mod console;
mod disk;
mod error;
mod folder;
mod model;
mod process;
mod referee;
mod scaffold;
mod templates;
mod text;
mod trial;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

pub use commands::Command;
pub use console::{Report, finish};
pub use error::{Error, Result};
use referee::source;
pub use referee::source::{BuiltIn, Catalogue};
pub use text::error::BadLines;
pub use text::style::counted;

/// `kata` starts itself in two roles that are not for users. This plays one, if it is asked for.
pub fn play_role(catalogue: &Catalogue) -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [role, kata, rest @ ..] if role == source::REFEREE_ARGUMENT => {
            let rest: Vec<String> = rest.iter().map(|word| word.display().to_string()).collect();
            Some((catalogue.built_in(kata.to_str()?).ok()?.serve)(&rest))
        }
        [rustc, rest @ ..] if env::var_os(cargo::WRAPPER_VARIABLE).is_some() => {
            Some(cargo::wrap_rustc(rustc, rest))
        }
        _ => None,
    }
}
