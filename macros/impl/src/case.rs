//! Works out, for each row of a table, what its test is named after and whether it is ignored.

use rowkata_table::{Error, Row, Table, is_truthy, shown, unescape};

use crate::arguments::Arguments;
use crate::columns::Columns;
use crate::read::advice;

const EMPTY_ROW: &str = "every cell is empty; add `empty_rows = true` to run it, or remove the row";
const COMMENTED_ROW: &str = "this could be a comment or a row; to run it, put its first cell in \
                             quotes, or else add `comment = \"#\"`";

/// One row.
pub struct Case {
    pub line: u64,
    pub content: Content,
    /// The cell that `name` asks for.
    pub label: Option<String>,
    pub ignore_reason: Option<String>,
}

pub enum Content {
    /// The row as it is written, and the last cell that the function takes.
    Readable { text: String, last_cell: String },
    /// What is wrong with the row as a whole, such as its width.
    Unreadable { why: String },
}

/// The cases of a table, from top to bottom.
pub fn cases(table: &Table, arguments: &Arguments, columns: &Columns) -> Vec<Case> {
    let mut cases = Vec::new();
    for row in &table.rows {
        cases.push(match row {
            Ok(row) => readable(row, arguments, columns),
            Err(error) => unreadable(error, arguments),
        });
    }
    // A line such as `# 7,true` may be meant as a row. It becomes an ignored test, so that it
    // cannot vanish unnoticed.
    for row in &table.commented_rows {
        if could_be_a_row(row, table, columns) {
            // It gets no label, or it could take the test name of a live row that replaced it.
            let ignore_reason = Some(COMMENTED_ROW.to_owned());
            cases.push(Case { label: None, ignore_reason, ..readable(row, arguments, columns) });
        }
    }
    cases.sort_by_key(|case| case.line);
    cases
}

fn readable(row: &Row, arguments: &Arguments, columns: &Columns) -> Case {
    let last_cell = unescaped(&row.cells[columns.parameter_column_count() - 1], arguments);
    Case {
        line: row.line,
        content: Content::Readable { text: row.text.clone(), last_cell },
        label: columns.name.map(|column| row.cells[column].clone()),
        ignore_reason: ignore_reason(row, arguments, columns),
    }
}

fn unreadable(error: &Error, arguments: &Arguments) -> Case {
    let why = error.fault.to_string() + &advice(&error.fault, arguments);
    let line = error.line.unwrap_or_default();
    Case { line, content: Content::Unreadable { why }, label: None, ignore_reason: None }
}

fn unescaped(cell: &str, arguments: &Arguments) -> String {
    if arguments.has_escapes()
        && let Ok(text) = unescape(cell)
    {
        return text;
    }
    cell.to_owned()
}

fn ignore_reason(row: &Row, arguments: &Arguments, columns: &Columns) -> Option<String> {
    if row.is_empty && !arguments.has_empty_rows() {
        return Some(EMPTY_ROW.to_owned());
    }
    let cell = row.cells[columns.ignore?].trim();
    let is_null = arguments.null.as_deref() == Some(cell);
    (is_truthy(cell) && !is_null).then(|| shown(cell))
}

/// `# 1900,false` is only a comment if the first column is for a number.
fn could_be_a_row(row: &Row, table: &Table, columns: &Columns) -> bool {
    match table.places().iter().position(|&place| place == 0) {
        Some(column) if column < columns.parameter_column_count() => {
            columns.shapes[column].might_take_hash(&row.cells[column])
        }
        _ => true,
    }
}
