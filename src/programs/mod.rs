//! The two programs that the coach talks to, in lines of text.
//!
//! `kata` compiles these files again around an author's or a learner's code, so they use `std`
//! alone.

// Which parts a build uses depends on its katas.
#![allow(dead_code)]

pub mod memo;
pub mod panics;
// Only a learner's build runs the probe. It is here to be formatted, linted and tested.
#[cfg(test)]
mod probe;
pub mod referee;
#[cfg(test)]
mod tests;
pub mod wire;

/// The files of a program that is built around the code in `kata.rs`.
pub fn sources(program: Program) -> [(&'static str, &'static str); 5] {
    let (main, own) = match program {
        Program::Referee => (REFEREE_MAIN, ("programs/referee.rs", include_str!("referee.rs"))),
        Program::Probe => (PROBE_MAIN, ("programs/probe.rs", include_str!("probe.rs"))),
    };
    [
        ("main.rs", main),
        own,
        ("programs/memo.rs", include_str!("memo.rs")),
        ("programs/panics.rs", include_str!("panics.rs")),
        ("programs/wire.rs", include_str!("wire.rs")),
    ]
}

pub enum Program {
    Referee,
    Probe,
}

const REFEREE_MAIN: &str = r#"
mod programs { pub mod memo; pub mod panics; pub mod referee; pub mod wire; }
include!("kata.rs");
fn main() -> std::process::ExitCode { serve(&std::env::args().skip(1).collect::<Vec<_>>()) }
"#;

const PROBE_MAIN: &str = r#"
#![allow(warnings)]
mod programs { pub mod memo; pub mod panics; pub mod probe; pub mod wire; }
include!("kata.rs");
"#;
