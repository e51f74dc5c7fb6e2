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
