//! Writes rows as one string, which `runtime::Row::unpack` takes apart again.
//!
//! A `Row { .. }` expression for each row would be easier to read, but the compiler checks every
//! literal in it: batches then take four times as long to build.

use crate::case::Case;

/// For each case: its line, its text, its fault, its advice and `width` cells.
pub fn pack(cases: &[Case], width: usize) -> String {
    let mut packed = String::new();
    for case in cases {
        for field in [&case.line.to_string(), &case.written, &case.fault, &case.advice] {
            push(&mut packed, field);
        }
        for index in 0..width {
            push(&mut packed, case.cells.get(index).map_or("", String::as_str));
        }
    }
    packed
}

/// Each field ends in a NUL, which no table can hold.
fn push(packed: &mut String, field: &str) {
    packed.push_str(field);
    packed.push('\0');
}
