//! Every sentence and all JSON. Each is made from the model's values, and none decides anything.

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
