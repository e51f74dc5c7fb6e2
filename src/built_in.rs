//! The folders of `katas/`, as `build.rs` has compiled them in.

use std::ffi::OsString;
use std::process::ExitCode;

use crate::kata::Kata;

pub use generated::{ALL, TEMPLATE};

/// The first argument that makes `kata` the referee of a built-in kata.
pub const ARGUMENT: &str = "--referee";

pub struct BuiltIn {
    pub name: &'static str,
    files: &'static [(&'static str, &'static str)],
    serve: fn(&[String]) -> ExitCode,
}

// A kata's code is written as a learner's library. Here it is private, and only a part is used.
#[allow(dead_code, unused_imports, clippy::enum_variant_names, clippy::upper_case_acronyms)]
mod generated {
    use super::BuiltIn;

    include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
}

impl BuiltIn {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|built_in| built_in.name == name)
    }

    pub fn kata(&self) -> Kata {
        Kata::new(&self.files.into()).expect("build.rs has read the same files")
    }
}

/// Every built-in kata, easiest first.
pub fn katas() -> Vec<Kata> {
    let mut katas: Vec<Kata> = ALL.iter().map(BuiltIn::kata).collect();
    katas.sort_by_key(|kata| kata.minutes);
    katas
}

/// The arguments are a kata's name, and then those of its referee.
pub fn serve(arguments: &[OsString]) -> ExitCode {
    let arguments: Vec<String> = arguments.iter().map(|text| text.display().to_string()).collect();
    match arguments.first().and_then(|name| BuiltIn::named(name)) {
        Some(built_in) => (built_in.serve)(&arguments[1..]),
        None => ExitCode::from(2),
    }
}
