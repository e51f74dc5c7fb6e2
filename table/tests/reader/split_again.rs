//! Rows that are split from their text alone.

use rowkata_table::{Splitter, split_again};

/// Each row as `LINE:TEXT:CELL|CELL`.
fn rows(text: &str) -> Vec<String> {
    let splitter = Splitter { delimiter: ';', trailing_comment: Some("//") };
    let rows = split_again(text, 5, splitter).unwrap();
    rows.iter().map(|row| format!("{}:{}:{}", row.line, row.text, row.cells.join("|"))).collect()
}

#[test]
fn each_row_has_its_line_its_text_and_its_cells() {
    assert_eq!(rows("1; 2 // why\n# 3;4"), ["5:1; 2 // why:1|2", "6:# 3;4:# 3|4"]);
}

#[test]
fn a_quoted_line_break_stays_in_its_row() {
    assert_eq!(rows("\"a\n\"\"b\";1\n2"), ["5:\"a\n\"\"b\";1:a\n\"b|1", "7:2:2"]);
}

#[test]
fn an_empty_line_is_a_row() {
    assert_eq!(rows(""), ["5::"]);
    assert_eq!(rows("x\n"), ["5:x:x", "6::"]);
}
