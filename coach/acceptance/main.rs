//! The tests that run `kata` or build other crates.
//!
//! Tests that are slow by nature need the feature `slow-tests`. The exact wording of messages is
//! tested by the snapshots in `coach/src/text/snapshots`, not here.

mod advice;
mod agreement;
mod author;
mod brought_code;
mod cells;
mod check;
mod check_run;
mod coach;
mod command;
mod count;
mod coverage;
mod done;
#[cfg(feature = "slow-tests")]
mod exercises;
mod figures;
mod formats;
mod green;
#[cfg(feature = "slow-tests")]
mod install;
mod journal;
mod languages;
mod leap;
mod lights;
mod machine;
mod manual;
mod named_tests;
mod other_peoples;
mod own_tests;
mod own_types;
mod puzzles;
mod python;
mod random_walk;
mod review;
mod samples;
mod saved_tables;
mod scratch;
mod script_languages;
mod set_up;
mod spreadsheets;
mod support;
mod teaching;
mod watch;
mod watching;
mod wrong_tests;
