//! The katas in the folders beside this file, as `build.rs` has compiled them.

use std::process::ExitCode;

// The code that is generated around each kata calls `crate::programs`.
use rowkata_format::programs;

pub use compiled::BUILT_INS;

/// A kata that is built into the `kata` command.
pub struct BuiltIn {
    /// The name of its folder.
    pub name: &'static str,
    /// The path and the text of each of its files.
    pub files: &'static [(&'static str, &'static str)],
    /// The `main` of its referee.
    pub serve: fn(&[String]) -> ExitCode,
}

// A kata's code is written as a learner's library. Here it is private, and only a part is used.
#[allow(dead_code, unused_imports, clippy::enum_variant_names, clippy::upper_case_acronyms)]
mod compiled {
    use super::BuiltIn;

    include!(concat!(env!("OUT_DIR"), "/built_ins.rs"));
}
