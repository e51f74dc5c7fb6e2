//! The two programs that the coach talks to, in lines of text.
//!
//! `kata` compiles these files again around an author's or a learner's code, so they use `std`
//! alone.

pub mod memo;
pub mod panics;
pub mod probe;
pub mod referee;
#[cfg(test)]
mod tests;
pub mod wire;

/// The files that make a referee of the glue in `kata.rs`.
pub const REFEREE: [(&str, &str); 5] =
    sources(REFEREE_MAIN, ("programs/referee.rs", include_str!("referee.rs")));
/// The files that make a probe of the glue in `kata.rs`.
pub const PROBE: [(&str, &str); 5] =
    sources(PROBE_MAIN, ("programs/probe.rs", include_str!("probe.rs")));

const fn sources<'a>(main: &'a str, own: (&'a str, &'a str)) -> [(&'a str, &'a str); 5] {
    [
        ("main.rs", main),
        own,
        ("programs/memo.rs", include_str!("memo.rs")),
        ("programs/panics.rs", include_str!("panics.rs")),
        ("programs/wire.rs", include_str!("wire.rs")),
    ]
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
