//! What the coach knows, and what it decides. Nothing here reads a file, starts a process or
//! writes a sentence.

mod batch;
mod case;
mod diagnosis;
mod diff;
#[cfg(test)]
pub mod examples;
mod fingerprint;
mod graded_table;
mod hint;
mod history;
mod journal;
mod light;
mod next_step;
mod pace;
mod practice;
mod proof;
mod record;
mod room;
mod rulebook;
mod ruling;
mod slip;
mod stopwatch;
mod verdict;

pub use batch::*;
pub use case::*;
pub use diagnosis::*;
pub use diff::*;
pub use fingerprint::*;
pub use graded_table::*;
pub use hint::*;
pub use history::*;
pub use journal::*;
pub use light::*;
pub use next_step::*;
pub use pace::*;
pub use practice::*;
pub use proof::*;
pub use record::*;
pub use room::*;
pub use rulebook::*;
pub use ruling::*;
pub use slip::*;
pub use stopwatch::*;
pub use verdict::*;
