//! Tries a learner's code, in any language: on a table's rows, or on all of a kata's inputs.

pub mod check;
pub mod glue;
pub mod named_tests;
mod own_tests;
pub mod program;
pub mod runner;
pub mod search;
mod test_script;
