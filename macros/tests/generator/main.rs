//! `#[csv_test]`, in crates of its own.

mod arguments;
mod attributes;
mod batches;
mod errors;
mod escapes;
mod expectations;
mod patterns;
mod rows;
mod scope;
mod support;
mod values;
