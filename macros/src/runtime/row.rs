//! Hands out a row's cells, in the order of the function's parameters.

use std::borrow::Cow;

use rowkata_table_core::{SplitRow, is_truthy, shown, unescape};

use super::{BadCell, Cell, Column, Table};

/// What other tools write for no value, in lower case.
const USUAL_NULLS: [&str; 8] = ["null", "none", "nil", "na", "n/a", "#n/a", r"\n", "-"];

pub struct Row {
    pub(super) table: &'static Table,
    /// Every cell, in the file's order.
    pub(super) written: SplitRow<'static>,
    /// The index in `table.columns` of the next cell to hand out.
    next_column: usize,
    /// Whether every cell has become a value, so that any panic is the function's own.
    pub is_parsed: bool,
}

impl Row {
    pub(super) fn new(table: &'static Table, written: SplitRow<'static>) -> Self {
        Self { table, written, next_column: 0, is_parsed: false }
    }

    /// Takes the next cell.
    pub fn cell(&mut self) -> Result<Cell, BadCell> {
        let column = &self.table.columns[self.next_column];
        self.next_column += 1;
        self.cell_in(column)
    }

    /// Takes a value `N` times.
    pub fn array<T, const N: usize>(
        &mut self,
        take: fn(&mut Self) -> Result<T, BadCell>,
    ) -> Result<[T; N], BadCell> {
        let mut values = Vec::with_capacity(N);
        while values.len() < N {
            values.push(take(self)?);
        }
        Ok(values.try_into().unwrap_or_else(|_| unreachable!("the loop took {N} values")))
    }

    /// Takes a value from the next `width` cells, or `None` if they are empty.
    pub fn optional<T>(
        &mut self,
        width: usize,
        take: fn(&mut Self) -> Result<T, BadCell>,
    ) -> Result<Option<T>, BadCell> {
        let end = self.next_column + width;
        let columns = &self.table.columns[self.next_column..end];
        let value = if self.are_null(columns) {
            None
        } else {
            match take(self) {
                Ok(value) => Some(value),
                // A no-break space is a text, but in place of a number it is an empty cell.
                Err(_) if self.are_null_once_trimmed(columns) => None,
                Err(bad_cell) => return Err(bad_cell.and(&self.null_advice(columns))),
            }
        };
        self.next_column = end;
        Ok(value)
    }

    fn are_null(&self, columns: &[Column]) -> bool {
        columns.iter().all(|column| self.is_null(self.text_in(column)))
    }

    fn are_null_once_trimmed(&self, columns: &[Column]) -> bool {
        columns.iter().all(|column| self.is_null(self.text_in(column).trim()))
    }

    fn is_null(&self, text: &str) -> bool {
        text.is_empty() || self.table.options.null == Some(text)
    }

    /// How to write `None`, if a bad cell has a word such as `null`.
    fn null_advice(&self, columns: &[Column]) -> String {
        let [column] = columns else {
            return String::new();
        };
        let text = self.text_in(column);
        match self.table.options.null {
            _ if !USUAL_NULLS.contains(&text.to_lowercase().as_str()) => String::new(),
            Some(null) => format!(" (for `None`, write `{}`)", shown(null)),
            None => format!(" (for `None`, empty the cell, or add `null = {text:?}`)"),
        }
    }

    /// A column's cell as it is written. One that is left off the end of the row is empty.
    pub(super) fn text_in(&self, column: &Column) -> &str {
        self.written.cells.get(column.index_in_file).map_or("", |text| text)
    }

    fn cell_in(&self, column: &Column) -> Result<Cell, BadCell> {
        let options = &self.table.options;
        let text = match self.written.cells.get(column.index_in_file) {
            Some(text) => text.clone(),
            None => Cow::Borrowed(""),
        };
        let cell = Cell { column: column.name, text, has_decimal_commas: options.delimiter != ',' };
        if !options.escapes || !cell.text.contains('\\') {
            return Ok(cell);
        }
        match unescape(&cell.text) {
            Ok(text) => Ok(Cell { text: Cow::Owned(text), ..cell }),
            Err(why) => Err(cell.refuse(&why.to_string())),
        }
    }

    /// The name of the column of `fails`, if this row's cell there says that it has to fail.
    pub(super) fn known_bug(&self) -> Option<&'static str> {
        let column = self.table.options.fails.as_ref()?;
        let text = self.text_in(column).trim();
        (is_truthy(text) && !self.is_null(text)).then_some(column.name)
    }

    /// The text in the column of `panics`, if there is any.
    pub(super) fn expected_panic(&self) -> Result<Option<String>, BadCell> {
        match &self.table.options.panics {
            Some(column) if !self.text_in(column).trim().is_empty() => {
                Ok(Some(self.cell_in(column)?.text.trim_matches(' ').to_owned()))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn line(&self) -> u64 {
        self.written.line
    }

    /// `text`, after this row's file and line.
    pub(super) fn message(&self, text: &str) -> String {
        self.table.message_at(self.line(), text)
    }

    pub(super) fn message_about(&self, bad_cell: BadCell) -> String {
        match &self.table.options.header_hint {
            Some(hint) if hint.line == self.line() => self.message(&bad_cell.and(hint.text).0),
            _ => self.message(&bad_cell.0),
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::runtime::heading::heading;
    use crate::runtime::{File, Options, Parameter, parse};

    /// The table of `fn f(terms: [_; 2], sum: _)`, with the header `sum,term1,term2,bug,message`.
    static TABLE: Table = Table {
        file: File::new("t.csv", "", b""),
        parameters: &[Parameter { name: "terms", width: 2 }, Parameter { name: "sum", width: 1 }],
        columns: &[
            Column { name: "term1", index_in_file: 1 },
            Column { name: "term2", index_in_file: 2 },
            Column { name: "sum", index_in_file: 0 },
        ],
        options: Options {
            escapes: true,
            null: Some("NA"),
            fails: Some(Column { name: "bug", index_in_file: 3 }),
            panics: Some(Column { name: "message", index_in_file: 4 }),
            ..Options::DEFAULT
        },
    };

    /// `text` as line 7 of that table.
    pub fn row(text: &'static str) -> Row {
        TABLE.rows(7, text).remove(0)
    }

    fn byte(row: &mut Row) -> Result<u8, BadCell> {
        parse!(row.cell()?, u8)
    }

    #[test]
    fn cells_come_in_the_order_of_the_parameters() {
        let mut row = row("3,1,2");
        assert_eq!(row.array(byte), Ok([1, 2]));
        assert_eq!(byte(&mut row), Ok(3));
    }

    #[test]
    fn none_takes_all_the_cells_of_its_value() {
        for text in ["3", "3,NA,", "3,\u{A0},NA\u{A0}"] {
            let mut row = row(text);
            assert_eq!(row.optional(2, |row| row.array::<_, 2>(byte)), Ok(None), "{text}");
            assert_eq!(row.optional(1, byte), Ok(Some(3)), "{text}");
        }
    }

    #[test]
    fn a_value_of_several_cells_is_not_none_if_one_has_text() {
        let BadCell(message) = row("3,1,").optional(2, |row| row.array::<_, 2>(byte)).unwrap_err();
        assert!(message.starts_with("column `term2` is empty"), "{message}");
    }

    #[test]
    fn escapes_are_undone_in_a_value_but_not_in_the_heading() {
        let mut row = row(r"3,a\nb");
        assert_eq!(row.cell().unwrap().text(), Ok("a\nb"));
        assert_eq!(heading(&row), "t.csv:7: 3,a\\nb\n  terms: a\\nb, (empty)\n  sum: 3");
    }
}
