//! Finds the name under which the user's crate knows `rowkata-macros`.
//!
//! The generated code has to name the runtime, and an attribute has no `$crate`. A manifest may
//! rename the dependency. The macro runs inside the compiler, which cargo has told the name.

use std::env;
use std::path::Path;

use proc_macro2::{Ident, Span};

const USUAL_NAME: &str = "rowkata_macros";

/// An editor runs macros outside the compiler, and so gets the usual name.
pub fn crate_name() -> Ident {
    let name = env::args_os().find_map(|argument| given_name(argument.to_str()?));
    let name = name.and_then(|name| syn::parse_str(&name).ok());
    name.unwrap_or_else(|| Ident::new(USUAL_NAME, Span::call_site()))
}

/// `rows` for `rows=target/debug/deps/librowkata_macros-1a2b.rlib`, as it follows `--extern`.
fn given_name(argument: &str) -> Option<String> {
    let (name, library) = argument.split_once('=')?;
    let file = Path::new(library).file_name()?.to_str()?;
    let library_name = file.strip_prefix("lib")?.split(['-', '.']).next()?;
    (library_name == USUAL_NAME).then(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_argument_for_our_own_library_gives_a_name() {
        assert_eq!(given_name("rows=a=b/librowkata_macros-1a.rmeta").as_deref(), Some("rows"));
        assert_eq!(given_name("rows=deps/librowkata_macros_impl-1a.so"), None);
        assert_eq!(given_name("--edition=2024"), None);
    }
}
