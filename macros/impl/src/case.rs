//! Works out, for each row of a table, what its test is named after and whether it is ignored.

use rowkata_table::{Error, Row, Table, is_on, shown, unescape};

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
    /// Why it is ignored.
    pub reason: Option<String>,
}

pub enum Content {
    /// The row as it is written, and the last cell that the function takes.
    Readable { text: String, answer: String },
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
    for row in &table.commented_rows {
        if might_take_first_cell(row, table, columns) {
            // With a label, it could take the name of the row that has replaced it.
            let reason = Some(COMMENTED_ROW.to_owned());
            cases.push(Case { label: None, reason, ..readable(row, arguments, columns) });
        }
    }
    cases.sort_by_key(|case| case.line);
    cases
}

fn readable(row: &Row, arguments: &Arguments, columns: &Columns) -> Case {
    let answer = answer(&row.cells[columns.taken() - 1], arguments);
    Case {
        line: row.line,
        content: Content::Readable { text: row.text.clone(), answer },
        label: columns.name.map(|column| row.cells[column].clone()),
        reason: reason(row, arguments, columns),
    }
}

fn unreadable(error: &Error, arguments: &Arguments) -> Case {
    let why = error.fault.to_string() + &advice(&error.fault, arguments);
    let line = error.line.unwrap_or_default();
    Case { line, content: Content::Unreadable { why }, label: None, reason: None }
}

fn answer(cell: &str, arguments: &Arguments) -> String {
    if arguments.has_escapes()
        && let Ok(text) = unescape(cell)
    {
        return text;
    }
    cell.to_owned()
}

fn reason(row: &Row, arguments: &Arguments, columns: &Columns) -> Option<String> {
    if row.is_empty && !arguments.has_empty_rows() {
        return Some(EMPTY_ROW.to_owned());
    }
    let cell = row.cells[columns.ignore?].trim();
    let is_null = arguments.null.as_deref() == Some(cell);
    (is_on(cell) && !is_null).then(|| shown(cell))
}

/// `# 1900,false` is only a comment if the first column is for a number.
fn might_take_first_cell(row: &Row, table: &Table, columns: &Columns) -> bool {
    match table.places().iter().position(|&place| place == 0) {
        Some(column) if column < columns.taken() => {
            columns.shapes[column].might_take_hash(&row.cells[column])
        }
        _ => true,
    }
}
