//! The tests that run `kata`, build other crates or go through every hand.
//!
//! What is slow by nature needs the feature `slowest-tests`. Sentences are pinned where they are
//! made, in `coach/src/text/snapshots.rs`.

mod author;
mod brought_code;
mod cells;
mod check;
mod check_run;
mod coach;
mod command;
mod count;
mod coverage;
#[cfg(feature = "slowest-tests")]
mod every_hand;
mod exercise;
mod figures;
mod formats;
mod green;
#[cfg(feature = "slowest-tests")]
mod install;
mod journal;
mod kits;
mod languages;
mod leap;
mod lights;
mod machine;
mod manual;
mod own_tests;
mod random_walk;
mod review;
mod saved_tables;
mod scratch;
mod set_up;
mod spreadsheets;
mod support;
mod teaching;
mod watch;
mod watching;
