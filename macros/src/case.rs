//! Turns a row of the table into all that its test needs to know.

use rowkata_table::cell::complaint;
use rowkata_table::{Error, Row, shown, unescape};

use crate::arguments::Arguments;
use crate::read::Columns;

#[derive(Default)]
pub struct Case {
    pub line: u64,
    /// The row as it is written.
    pub written: String,
    /// The cells that the parameters take. A row that could not be split has none.
    pub cells: Vec<String>,
    /// Why the function cannot be called. It is empty for a sound row.
    pub fault: String,
    /// What to add to a complaint about a cell.
    pub advice: String,
    /// The cell that `name` asks for.
    pub label: Option<String>,
    /// Why the table has it ignored.
    pub reason: Option<String>,
}

impl Case {
    pub fn new(entry: &Result<Row, Error>, arguments: &Arguments, columns: &Columns) -> Self {
        match entry {
            Ok(row) => Self::of_row(row, arguments, columns),
            Err(error) => Self {
                line: error.line.unwrap_or_default(),
                fault: error.fault.to_string(),
                ..Self::default()
            },
        }
    }

    fn of_row(row: &Row, arguments: &Arguments, columns: &Columns) -> Self {
        let mut case = Self {
            line: row.line,
            written: row.text.clone(),
            cells: row.cells[..columns.taken].to_vec(),
            fault: String::new(),
            advice: row.advice(),
            label: text(row, columns.label).map(str::to_owned),
            reason: text(row, columns.reason).map(shown),
        };
        if arguments.escapes == Some(true)
            && let Err(fault) = case.unescape(columns)
        {
            case.fault = fault;
        }
        case
    }

    fn unescape(&mut self, columns: &Columns) -> Result<(), String> {
        for (cell, column) in self.cells.iter_mut().zip(&columns.all) {
            *cell =
                unescape(cell).map_err(|why| complaint(&column.name, cell, &why.to_string()))?;
        }
        Ok(())
    }
}

/// The cell in a column that an argument names, unless it is empty.
fn text<'a>(row: &'a Row, column: Option<usize>) -> Option<&'a str> {
    Some(row.cells[column?].trim()).filter(|text| !text.is_empty())
}
