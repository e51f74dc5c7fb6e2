//! What a failing row's output opens with.

use rowkata_table_core::{dash_hint, shown};

use super::{Column, Row};

/// The row as it is written, and then a line for each parameter.
pub fn heading(row: &Row) -> String {
    let mut heading = row.message(&shown(row.written.text));
    let mut rest = row.table.columns;
    for parameter in row.table.parameters {
        let (columns, later) = rest.split_at(parameter.width);
        let cells = listed(row, columns);
        let hint = dash_hint(&cells).unwrap_or_default();
        heading += &format!("\n  {}: {}{hint}", parameter.name, shown(&cells));
        rest = later;
    }
    heading
}

fn listed(row: &Row, columns: &[Column]) -> String {
    let mut list = String::new();
    for column in columns {
        let text = row.text_in(column);
        list += if list.is_empty() { "" } else { ", " };
        list += if text.is_empty() { "(empty)" } else { text };
    }
    list
}
