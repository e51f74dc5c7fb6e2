//! The result of a check.

use super::diagnosis::Failure;
use super::graded_table::GradedTable;
use super::light::StartFailure;

pub enum Verdict {
    /// The code is right on this many of the kata's inputs, and on this many rows of the table.
    Right {
        inputs: usize,
        rows: usize,
    },
    Wrong {
        failure: Failure,
        addition: NewRow,
    },
    NotStarted(StartFailure),
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right { .. })
    }

    pub fn failing_input(&self) -> Option<&str> {
        if let Self::Wrong { failure, .. } = self { Some(&failure.case.input) } else { None }
    }
}

/// Whether a failing input can be added to the table as a new row.
#[derive(Debug, PartialEq)]
pub enum NewRow {
    /// There is no table, or a row for this input would not be reliably red.
    None,
    /// The table has wrong rows, which have to be corrected first.
    BehindWrongRows,
    /// The row on this line already has the input.
    Known(u64),
    /// The row can be added.
    Free,
    /// The row has been added on this line.
    Added(u64),
}

impl NewRow {
    pub fn in_table(table: &GradedTable, input: &str) -> Self {
        if !table.wrong_rows().is_empty() {
            return Self::BehindWrongRows;
        }
        let known = table.rows.iter().find(|row| row.case().input == input);
        known.map_or(Self::Free, |row| Self::Known(row.line))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::examples::table;

    #[test]
    fn an_input_can_be_added_only_if_the_table_is_right_and_lacks_it() {
        assert_eq!(NewRow::in_table(&table(&["-+"]), "--"), NewRow::Free);
        assert_eq!(NewRow::in_table(&table(&["-+"]), "-+"), NewRow::Known(2));
        assert_eq!(NewRow::in_table(&table(&["-+!"]), "--"), NewRow::BehindWrongRows);
    }
}
