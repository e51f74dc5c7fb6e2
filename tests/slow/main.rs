//! The tests that build other crates or go through every hand.

mod author;
mod check;
mod check_run;
mod coach;
mod coverage;
mod every_hand;
mod format_1;
mod green;
mod install;
mod manual;
mod review;
mod scratch;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
