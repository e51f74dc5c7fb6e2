//! The two programs that the coach talks to in lines of text, and the part that tests share.
//!
//! `kata` compiles these files again around an author's or a learner's code, so they use `std`
//! alone.

pub mod comparison;
pub mod difference;
pub mod memo;
pub mod panics;
pub mod probe;
pub mod referee;
#[cfg(test)]
mod tests;
pub mod wire;

/// The files that make a referee of the glue in `kata.rs`.
pub const REFEREE: [(&str, &str); 7] =
    sources(REFEREE_MAIN, ("programs/referee.rs", include_str!("referee.rs")));
/// The files that make a probe of the glue in `kata.rs`.
pub const PROBE: [(&str, &str); 7] =
    sources(PROBE_MAIN, ("programs/probe.rs", include_str!("probe.rs")));
/// The modules with which a practice folder's test compares two answers.
pub const COMPARISON: [(&str, &str); 5] = [
    ("comparison.rs", include_str!("comparison.rs")),
    ("difference.rs", include_str!("difference.rs")),
    ("wire.rs", include_str!("wire.rs")),
    ("wire/cells.rs", include_str!("wire/cells.rs")),
    ("wire/lines.rs", include_str!("wire/lines.rs")),
];

const fn sources<'a>(main: &'a str, own: (&'a str, &'a str)) -> [(&'a str, &'a str); 7] {
    [
        ("main.rs", main),
        own,
        ("programs/memo.rs", include_str!("memo.rs")),
        ("programs/panics.rs", include_str!("panics.rs")),
        ("programs/wire.rs", include_str!("wire.rs")),
        ("programs/wire/cells.rs", include_str!("wire/cells.rs")),
        ("programs/wire/lines.rs", include_str!("wire/lines.rs")),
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
