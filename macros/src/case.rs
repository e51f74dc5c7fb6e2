//! Turns each row of a table into all that its test needs to know.

use rowkata_table::{Error, Row, Table, false_minus, shown, unescape};

use crate::arguments::Arguments;
use crate::columns::Columns;
use crate::pack::push;
use crate::parameter::Parameter;
use crate::values::{Cell, Values};

const EMPTY_ROW: &str = "every cell is empty; add `empty_rows = true` to run it, or remove the row";

#[derive(Default)]
pub struct Case {
    pub line: u64,
    /// The last cell that the function takes. A row that could not be split has none.
    pub answer: Option<String>,
    /// The cell that `name` asks for.
    pub label: Option<String>,
    /// Why it is ignored.
    pub reason: Option<String>,
    /// Its line, heading and fault; then, if it has no fault, its expectation and values.
    pub packed: String,
}

/// What the attribute and the function ask of every row.
pub struct Request<'a> {
    pub arguments: &'a Arguments,
    pub parameters: &'a [Parameter],
    pub columns: &'a Columns,
}

impl Request<'_> {
    pub fn cases(&self, table: &Table) -> Vec<Case> {
        let case = |row: &Result<Row, Error>| match row {
            Ok(row) => self.case(row, table),
            Err(error) => unreadable(error, self.arguments),
        };
        table.rows.iter().map(case).collect()
    }

    fn case(&self, row: &Row, table: &Table) -> Case {
        let heading = self.heading(row);
        let packed = match self.values(row, table) {
            Ok(values) => opening(row.line, &heading, "") + &values,
            Err(fault) => opening(row.line, &heading, &fault),
        };
        Case {
            line: row.line,
            answer: Some(self.answer(row)),
            label: text(row, self.columns.name).map(str::to_owned),
            reason: self.reason(row),
            packed,
        }
    }

    /// The row as it is written, and then a line for each parameter.
    fn heading(&self, row: &Row) -> String {
        let mut heading = shown(&row.text);
        let mut rest = &row.cells[..];
        for parameter in self.parameters {
            let (cells, later) = rest.split_at(parameter.shape.width());
            let cells = listed(cells);
            let doubt = false_minus(&cells).unwrap_or_default();
            heading += &format!("\n  {}: {}{doubt}", parameter.name, shown(&cells));
            rest = later;
        }
        heading
    }

    /// The packed expectation and values, or a complaint about the first bad cell.
    fn values(&self, row: &Row, table: &Table) -> Result<String, String> {
        let mut values = Values {
            arguments: self.arguments,
            has_decimal_commas: table.delimiter() != ',',
            advice: row.advice(),
            packed: String::new(),
        };
        if self.arguments.has_expectations() {
            self.pack_expectation(row, &mut values)?;
        }
        let mut cells = Vec::new();
        for (column, text) in self.columns.all.iter().zip(&row.cells) {
            cells.push(Cell { column: &column.name, text });
        }
        let mut rest = &cells[..];
        for parameter in self.parameters {
            let (cells, later) = rest.split_at(parameter.shape.width());
            values.pack(&parameter.shape, cells)?;
            rest = later;
        }
        Ok(values.packed)
    }

    /// Packs the two fields of `runtime::expectation`.
    fn pack_expectation(&self, row: &Row, values: &mut Values) -> Result<(), String> {
        let fails = self.cell(row, self.columns.fails).map_or("", |cell| cell.column);
        let panics = match self.cell(row, self.columns.panics) {
            Some(cell) if self.arguments.has_escapes() => values.unescaped(cell, false)?,
            Some(cell) => cell.text.to_owned(),
            None => String::new(),
        };
        push(&mut values.packed, fails);
        push(&mut values.packed, &panics);
        Ok(())
    }

    fn cell<'a>(&'a self, row: &'a Row, column: Option<usize>) -> Option<Cell<'a>> {
        Some(Cell { column: &self.columns.all[column?].name, text: text(row, column)? })
    }

    fn answer(&self, row: &Row) -> String {
        let cell = &row.cells[self.columns.taken - 1];
        if self.arguments.has_escapes()
            && let Ok(text) = unescape(cell)
        {
            return text;
        }
        cell.clone()
    }

    fn reason(&self, row: &Row) -> Option<String> {
        if row.is_empty && !self.arguments.has_empty_rows() {
            return Some(EMPTY_ROW.to_owned());
        }
        text(row, self.columns.ignore).map(shown)
    }
}

fn unreadable(error: &Error, arguments: &Arguments) -> Case {
    let line = error.line.unwrap_or_default();
    let fault = error.fault.to_string() + &crate::read::advice(&error.fault, arguments);
    Case { line, packed: opening(line, "", &fault), ..Case::default() }
}

/// The fields that every packed row opens with.
fn opening(line: u64, heading: &str, fault: &str) -> String {
    let mut packed = String::new();
    for field in [&line.to_string(), heading, fault] {
        push(&mut packed, field);
    }
    packed
}

fn listed(cells: &[String]) -> String {
    let mut list = String::new();
    for cell in cells {
        list += if list.is_empty() { "" } else { ", " };
        list += if cell.is_empty() { "(empty)" } else { cell };
    }
    list
}

/// The cell in a column that an argument names, unless it is empty.
fn text<'a>(row: &'a Row, column: Option<usize>) -> Option<&'a str> {
    Some(row.cells[column?].trim()).filter(|text| !text.is_empty())
}
