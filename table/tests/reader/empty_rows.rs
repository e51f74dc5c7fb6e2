//! Rows of empty cells, for a caller that asks for them.

use rowkata_table::{EmptyRows, Options};

use crate::read_with;

fn keeping(empty_rows: EmptyRows) -> Options<'static> {
    Options { empty_rows, ..Options::default() }
}

#[test]
fn empty_rows_above_the_header_are_never_read() {
    assert_eq!(
        read_with("a?,b?", ",\na,b\n,\n1,2\n,", keeping(EmptyRows::All)),
        ["3:|", "4:1|2", "5:|"]
    );
}

#[test]
fn except_trailing_leaves_out_trailing_and_short_empty_rows() {
    let table = "a,b,c\n,,\n,\n1,2,3\n,,\n# end\n,,\n";
    assert_eq!(
        read_with("a?,b?,c?", table, keeping(EmptyRows::ExceptTrailing)),
        ["2:||", "4:1|2|3"]
    );
}

#[test]
fn trailing_empty_rows_do_not_count_towards_the_limit() {
    let options = Options { max_rows: Some(2), ..keeping(EmptyRows::ExceptTrailing) };
    assert_eq!(read_with("a?,b?", "1,2\n,\n,\n,\n", options), ["1:1|2"]);
    assert!(read_with("a?,b?", "1,2\n,\n,\n3,4\n", options)[0].contains("limit of 2 rows"));
}

#[test]
fn a_blank_line_is_a_row_only_in_a_table_of_one_column() {
    assert_eq!(read_with("a?", "a\nx\n\ny\n", keeping(EmptyRows::All)), ["2:x", "3:", "4:y"]);
    assert_eq!(read_with("a?", "a,note\nx\n\ny\n", keeping(EmptyRows::All)), ["2:x", "4:y"]);
}

#[test]
fn a_line_with_only_a_trailing_comment_is_no_row() {
    let options = Options { trailing_comment: Some("//"), ..keeping(EmptyRows::All) };
    assert_eq!(read_with("a?", "x\n // why\ny", options), ["1:x", "3:y"]);
}

#[test]
fn a_table_may_have_only_empty_rows() {
    assert_eq!(read_with("a?,b?", ";\n", keeping(EmptyRows::All)), ["1:|"]);
    assert!(
        read_with("a?,b?", ";\n", keeping(EmptyRows::ExceptTrailing))[0].contains("has no rows")
    );
}
