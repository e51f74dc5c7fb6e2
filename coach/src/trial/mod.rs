//! Tries a learner's code, in any language: on a table's rows, or on all of a kata's inputs.

pub mod program;
mod python;
pub mod runner;
pub mod sweep;
