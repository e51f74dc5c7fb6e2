//! The tests that build other crates or go through every hand.

mod check;
mod coach;
mod every_hand;
mod format_1;
mod generator;
mod install;
mod manual;
mod scratch;
#[path = "../support/mod.rs"]
mod support;
