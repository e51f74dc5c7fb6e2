//! The code of the referee, the probe and the stand-in, which the coach talks to in lines of text,
//! and the comparison that a practice folder's test uses.
//!
//! `kata` compiles these files again around an author's or a learner's code, so they may only
//! depend on `std`.

pub mod comparison;
pub mod difference;
pub mod memo;
pub mod panics;
pub mod probe;
pub mod referee;
pub mod stand_in;
#[cfg(test)]
mod tests;
pub mod wire;

/// The modules that a referee and a probe have in `programs/`.
pub const MODULES: &[(&str, &str)] = &[
    ("memo.rs", include_str!("memo.rs")),
    ("panics.rs", include_str!("panics.rs")),
    ("probe.rs", include_str!("probe.rs")),
    ("referee.rs", include_str!("referee.rs")),
];
/// The modules with which a practice folder's test compares two answers.
pub const COMPARISON: &[(&str, &str)] = &[
    ("comparison.rs", include_str!("comparison.rs")),
    ("difference.rs", include_str!("difference.rs")),
];
/// The module that stands in for a learner's function while their tests are graded.
pub const STAND_IN: &[(&str, &str)] = &[("stand_in.rs", include_str!("stand_in.rs"))];
/// The module `wire`, which all of the above need.
pub const WIRE: &[(&str, &str)] = &[
    ("wire.rs", include_str!("wire.rs")),
    ("wire/cells.rs", include_str!("wire/cells.rs")),
    ("wire/lines.rs", include_str!("wire/lines.rs")),
];
