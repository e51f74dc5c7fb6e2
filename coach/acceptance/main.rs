//! The tests that run `kata`, build other crates or go through every hand.

mod author;
mod cells;
mod check;
mod check_run;
mod coach;
mod command;
mod count;
mod coverage;
mod every_hand;
mod exercise;
mod figures;
mod formats;
mod green;
mod install;
mod journal;
mod languages;
mod machine;
mod manual;
mod review;
mod saved_tables;
mod scratch;
mod set_up;
mod support;
mod teaching;
mod watch;
