//! Which lines are comments, and what is kept of them.

use rowkata_table::{Options, Table};

use crate::{columns, read, utf16};

/// Each comment as `LINE:TEXT`.
fn comments(names: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let columns = columns(names);
    let table = Table::from_bytes(bytes.as_ref().to_vec(), &columns, Options::default()).unwrap();
    table.comments.iter().map(|comment| format!("{}:{}", comment.line, comment.text)).collect()
}

#[test]
fn a_table_keeps_its_comments_decoded_and_with_their_lines() {
    let table = utf16("\u{FEFF}# 役\na,b\n1,2\n  # TODO: x, y\n", u16::to_le_bytes);
    assert_eq!(comments("a,b", table), ["1:役", "4:TODO: x, y"]);
}

#[test]
fn a_comment_loses_the_quotes_and_empty_cells_that_a_spreadsheet_adds() {
    let table = "\"# top, left\",\na,b\n# one,,\n\"# TODO: x, y\",\n1,2";
    assert_eq!(comments("a,b", table), ["1:top, left", "3:one", "4:TODO: x, y"]);
}

#[test]
fn a_todo_is_a_comment_whatever_its_commas() {
    let table = "note,a,b\n# TODO: 1,2,3\nx,3,4";
    assert_eq!(read("a,b", table), ["3:3|4"]);
    assert_eq!(comments("a,b", table), ["2:TODO: 1,2,3"]);
}

#[test]
fn a_todo_needs_no_space_unless_it_has_the_cells_of_a_row() {
    let table = "#TODO: u,v\na,b\n#TODO: x\n#TODO: y,\n#TODO: 1,2,3\n#TODO: z,2";
    assert_eq!(read("a,b", table), ["6:#TODO: z|2"]);
    assert_eq!(comments("a,b", table), ["1:TODO: u,v", "3:TODO: x", "4:TODO: y", "5:TODO: 1,2,3"]);
}

/// Each comment that could be a row, as `LINE:CELL|CELL`.
fn commented_rows(names: &str, text: &str, options: Options) -> Vec<String> {
    let columns = columns(names);
    let table = Table::from_bytes(text.into(), &columns, options).unwrap();
    table.commented_rows.iter().map(|row| format!("{}:{}", row.line, row.cells.join("|"))).collect()
}

#[test]
fn a_comment_with_the_cells_of_a_row_could_be_one() {
    let rows = |text| commented_rows("text?,n", text, Options::default());
    assert_eq!(rows("text,n\n0.0,1\n# ?/?,99\n# 0, 7"), ["3:# ?/?|99", "4:# 0|7"]);
    assert_eq!(rows("x, y\n# a, b"), ["2:# a|b"]);
    assert_eq!(commented_rows("a?,b?", "x,y\n#,", Options::default()), ["2:#|"]);
}

#[test]
fn prose_a_todo_and_a_comment_above_the_header_are_never_taken_for_rows() {
    let table = "# a,1\ntext,n\nx,1\n# one\n# padded,\n# one, two\n# TODO: x,2\n# a,1,2\n# a,\"b";
    assert_eq!(commented_rows("text?,n", table, Options::default()), [""; 0]);
}

#[test]
fn a_given_mark_leaves_no_doubt_about_a_comment() {
    let options = Options { comment: Some("#"), ..Options::default() };
    assert_eq!(commented_rows("text?,n", "x,1\n# ?/?,99", options), [""; 0]);
}
