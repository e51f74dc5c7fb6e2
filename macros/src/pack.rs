//! Writes rows as one string, which `runtime::Row::unpack` takes apart again.
//!
//! A `Row { .. }` expression for each row would be easier to read, but the compiler checks every
//! literal in it: batches then take four times as long to build.

use crate::plan::{Entry, line};

/// For each row: its line, its text, its fault, its advice and its first `width` cells.
pub fn pack(entries: &[&Entry], width: usize) -> String {
    let mut packed = String::new();
    for entry in entries {
        push(&mut packed, &line(entry).to_string());
        match entry {
            Ok(row) => {
                push(&mut packed, &row.text);
                push(&mut packed, "");
                push(&mut packed, &row.advice());
                for cell in &row.cells[..width] {
                    push(&mut packed, cell);
                }
            }
            Err(error) => {
                push(&mut packed, "");
                push(&mut packed, &error.fault.to_string());
                for _ in 0..1 + width {
                    push(&mut packed, "");
                }
            }
        }
    }
    packed
}

/// Each field ends in a NUL, which no table can hold.
fn push(packed: &mut String, field: &str) {
    packed.push_str(field);
    packed.push('\0');
}
