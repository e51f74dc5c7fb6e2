//! Writes a row as one string, which `runtime::row` takes apart again.
//!
//! An expression for each row would be easier to read, but the compiler checks every literal in it.
//! Batches then take four times as long to build.

/// Adds a field. It ends in a NUL, which no table can hold.
pub fn push(packed: &mut String, field: &str) {
    packed.push_str(field);
    packed.push('\0');
}

/// Adds the field that says whether a value follows, for an `Option` or a list.
pub fn push_presence(packed: &mut String, is_present: bool) {
    push(packed, if is_present { "+" } else { "" });
}

/// Adds a packed row to a batch, after a field with its length.
pub fn push_row(batch: &mut String, row: &str) {
    push(batch, &row.len().to_string());
    batch.push_str(row);
}
