//! Reads a kata's folder, and generates the programs that are built around a kata's code.
//!
//! The build script of `katas/` and the coach both use this crate, so a built-in kata is read just
//! like any other. The crate's items may change in any release, but the folder's format is stable.

mod files;
mod flaw;
mod functions;
pub mod glue;
mod kata;
mod manifest;
pub mod programs;
mod read;
mod shape;
mod signature;
mod solver;
mod template;
#[cfg(test)]
mod tests;

pub use files::{Files, as_part};
pub use flaw::Flaw;
pub use kata::{DesignTask, Kata, Lesson, Mistake, Puzzle, Rules};
pub use manifest::{is_name, renamed};
pub use shape::Shape;
pub use signature::{Parameter, Signature};
pub use solver::{STANDARD, Solver};
pub use template::fill;
