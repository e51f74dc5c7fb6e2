//! The reader, through its public functions.

mod alike;
mod appending;
mod cells;
mod comments;
mod empty_rows;
mod encodings;
mod escapes;
mod no_break_spaces;
mod options;
mod patterns;
mod properties;
mod refusals;
mod split_again;

use rowkata_table::{Column, Need, Options, Table};

/// Columns from names such as `a,b?,c*`. `?` marks a cell that may be empty, and `*` an optional
/// one.
fn columns(names: &str) -> Vec<Column> {
    names.split(',').map(column).collect()
}

fn column(name: &str) -> Column {
    let need = match name.chars().last() {
        Some('?') => Need::Cell,
        Some('*') => Need::Optional,
        _ => Need::Value,
    };
    Column { need, ..Column::new(name.trim_end_matches(['?', '*'])) }
}

/// Each row as `LINE:CELL|CELL` or as its error; or the one error of the whole table.
fn read_with(names: &str, bytes: impl AsRef<[u8]>, options: Options) -> Vec<String> {
    let columns = columns(names);
    let table = Table::from_bytes(bytes.as_ref().to_vec(), &columns, options);
    match table.and_then(|table| table.refuse_empty().map(|()| table.rows)) {
        Err(error) => vec![error.in_file("t.csv")],
        Ok(rows) => (rows.iter())
            .map(|row| match row {
                Ok(row) => format!("{}:{}", row.line, row.cells.join("|")),
                Err(error) => error.in_file("t.csv"),
            })
            .collect(),
    }
}

fn read(names: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_with(names, bytes, Options::default())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
