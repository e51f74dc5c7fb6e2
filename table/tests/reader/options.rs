//! Options that the caller gives override what the reader would guess.

use rowkata_table::Options;

use crate::read_with;

fn with_comment(mark: &str) -> Options<'_> {
    Options { comment: Some(mark), ..Options::default() }
}

fn with_trailing_comment(mark: &str) -> Options<'_> {
    Options { trailing_comment: Some(mark), ..Options::default() }
}

fn with_header(header: bool) -> Options<'static> {
    Options { header: Some(header), ..Options::default() }
}

#[test]
fn every_line_that_opens_with_a_given_mark_is_a_comment() {
    assert_eq!(read_with("a,b", "#### section\n1,2\n  #3,4\n#\"", with_comment("#")), ["2:1|2"]);
    assert_eq!(read_with("a,b", "note,a,b\n# x,1,2\ny,3,4", with_comment("#")), ["3:3|4"]);
}

#[test]
fn a_given_mark_replaces_the_usual_one() {
    assert_eq!(read_with("x,y", "//old,old\n# a,a", with_comment("//")), ["2:# a|a"]);
}

#[test]
fn a_mark_in_quotes_is_text() {
    let rows = read_with("a,b?", "a,b\n\"#1\",\"x\n#y\"\n\"# z\",", with_comment("#"));
    assert_eq!(rows, ["2:#1|x\n#y", "4:# z|"]);
}

#[test]
fn with_an_empty_mark_no_line_is_a_comment() {
    let rows = read_with("a,b", "a,b\n# Title,h1\n# TODO: x,y\n#TODO: z", with_comment(""));
    assert_eq!(rows[..2], ["2:# Title|h1", "3:# TODO: x|y"]);
    assert!(rows[2].ends_with("add the missing cells (a,b)"), "{rows:?}");
}

#[test]
fn the_error_for_a_title_suggests_the_comment_mark_in_use() {
    let refusal = |mark| read_with("a,b", "1,2\na,b\n3,4", with_comment(mark)).remove(0);
    assert!(refusal("//").ends_with("if it is a title, start it with `//`"));
    assert!(refusal("").ends_with("if it is a title, remove it"));
}

#[test]
fn a_trailing_comment_ends_the_cells_unless_it_is_in_quotes() {
    let table = "a,b # names\n1,2 # why, \"oh\n\"#\",\"x\"# y\n#alone\n3,#";
    assert_eq!(read_with("a,b", table, with_trailing_comment("#")), ["2:1|2", "3:#|x", "5:3|"]);
    assert_eq!(read_with("a,b", "1/2,é//x,y", with_trailing_comment("//")), ["1:1/2|é"]);
}

#[test]
fn a_trailing_comment_does_not_affect_the_choice_of_delimiter() {
    assert_eq!(read_with("a,b", "1;2; # x,y", with_trailing_comment("#")), ["1:1|2"]);
}

#[test]
fn a_promised_header_is_the_first_record_and_must_name_every_column() {
    assert_eq!(read_with("a,b", "# by us\n\nb;a\n1;2", with_header(true)), ["4:2|1"]);
    assert_eq!(
        read_with("input,output", "In,Out\na,a", with_header(true)),
        ["t.csv:1: the header has no column `input`; it must name input,output"]
    );
    assert!(read_with("a,b", "Title\na,b\n1,2", with_header(true))[0].contains("no column `a`"));
}

#[test]
fn a_promised_header_is_never_a_comment_or_a_row() {
    assert_eq!(read_with("a,b", "#TODO: x\n\"# y, z\",\na,b\n1,2", with_header(true)), ["4:1|2"]);
    let late = format!("# {}\n", "x".repeat(1000)).repeat(400) + "a,b\n1,2";
    assert_eq!(
        read_with("a,b", late, with_header(true)),
        ["t.csv:401: there is no header in the first 256 KiB; add one, or move it up"]
    );
}

#[test]
fn with_no_header_a_row_may_spell_the_names() {
    assert_eq!(read_with("a,b", "b,a\n1,2", with_header(false)), ["1:b|a", "2:1|2"]);
}

#[test]
fn with_no_header_rows_of_another_width_are_one_error() {
    assert_eq!(
        read_with("a,b", "1;2;3\n4;5;6", with_header(false)),
        ["t.csv:1: `1;2;3` has 3 fields, and no row fits; \
             with no header, the columns must be just a,b"]
    );
}

#[test]
fn a_caller_may_set_the_limit_on_rows() {
    let options = Options { max_rows: Some(2), ..Options::default() };
    assert_eq!(read_with("a", "1\n2", options).len(), 2);
    assert_eq!(
        read_with("a", "1\n2\n3", options),
        ["t.csv: the table is over the limit of 2 rows; split it"]
    );
}
