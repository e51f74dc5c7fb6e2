//! The coach behind the `kata` command. It names no kata: it asks each kata's own code.
//!
//! Each layer uses only those below it: `commands`, `run`, `text`, `model`. The items here are for
//! `kata` alone, and are not a promised interface.

mod commands;
mod model;
mod run;
mod templates;
mod text;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

pub use commands::Command;
pub use run::console::{Report, finish};
pub use run::source::{BuiltIn, Catalogue};
use run::{cargo, source};
pub use text::error::{BadLines, Error, Result};
pub use text::style::counted;

/// `kata` starts itself in three roles that are not for users. This plays one, if it is asked for.
pub fn play_role(catalogue: &Catalogue) -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        #[cfg(unix)]
        [role] if role == run::janitor::ARGUMENT => Some(run::janitor::serve()),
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
