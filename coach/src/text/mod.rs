//! Turns the model's values into sentences, JSON and HTML. Nothing here makes a decision.

pub mod amber;
pub mod author;
pub mod catalogue;
pub mod check;
pub mod done;
pub mod error;
pub mod facts;
pub mod flaw;
pub mod grade;
pub mod hint;
pub mod keys;
pub mod light;
pub mod named_tests;
pub mod next;
pub mod notice;
pub mod page;
pub mod puzzle;
pub mod review;
pub mod rows;
pub mod screen;
#[cfg(test)]
mod snapshots;
pub mod status;
pub mod strip;
pub mod style;
pub mod twist;
pub mod watch;
