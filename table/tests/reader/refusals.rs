//! One test for each fault: its line, its cause and its remedy.

use std::io::{self, Read};
use std::path::Path;

use rowkata_table::*;

use crate::{columns, read, utf16};

#[track_caller]
fn refuses(names: &str, bytes: impl AsRef<[u8]>, start: &str) {
    let results = read(names, bytes);
    let errors: Vec<_> = results.iter().filter(|result| result.starts_with("t.csv")).collect();
    assert!(matches!(errors[..], [error] if error.starts_with(start)), "{results:#?}");
}

#[test]
fn a_row_of_the_wrong_width_fails_alone() {
    let rows = read("a,b", "a,b\n1\n1,2,,x\n3,4");
    assert!(rows[0].starts_with(
        "t.csv:2: `1` has 1 field where 2 are needed, so none is left for column `b`"
    ));
    assert!(
        rows[1]
            .starts_with("t.csv:3: `1,2,,x` has 4 fields where the table has 2: column 4 has `x`")
    );
    assert_eq!(rows[2], "4:3|4");
}

#[test]
fn an_open_quote_is_blamed_on_its_own_line() {
    refuses("a,b", "1,2\n3,\"4\n5,6", "t.csv:2: a quote in `3,\"4` is never closed");
    refuses("a,b", "1,2\n3,\"4\n5,\"six\"", "t.csv:2: a quote in `3,\"4` is never closed");
}

#[test]
fn two_stray_quotes_cannot_hide_the_rows_between_them() {
    refuses("a,b", "a,b,note\n1,2,\"x\n3,4\n5,6,y\"", "t.csv:2: a quote in `1,2,\"x` runs on");
    refuses("a,b", "note,a,b\n\"x,1,2\ny\",3,4", "t.csv:2: a quote in `\"x,1,2` runs on");
}

#[test]
fn stray_quotes_cannot_hide_rows_that_look_unlike_the_first() {
    refuses("a,b?", "a,b,note\n1,,\"x\n3,4,y\"", "t.csv:2: a quote in");
    refuses("a", "a,note\nok,\"first\nbad,last\"", "t.csv:2: a quote in");
    refuses("a,b", "a,b,note\n1, 2, \"x\n3, 4, y\"", "t.csv:2: a quote in");
}

#[test]
fn stray_quotes_in_a_header_a_title_or_a_comment_cannot_hide_rows() {
    refuses("a,b", "a,b,\"note\n1,2,x\"\n3,4", "t.csv:1: a quote in");
    refuses("a,b", "\"Title\n1,2\"\na,b\n3,4", "t.csv:1: a quote in");
    refuses("a,b", "a,b,note\n\"# todo,,\n1,2,x\"\n3,4", "t.csv:2: ");
}

#[test]
fn a_row_whose_first_cell_is_a_note_cannot_pass_for_a_comment() {
    refuses(
        "a,b",
        "note,a,b\n# 1 hard,1,2\nx,3,4",
        "t.csv:2: `# 1 hard,1,2` could be a comment or a row",
    );
    assert_eq!(read("a,b", "note,a,b\n# one, two, three,,\nx,3,4"), ["3:3|4"]);
}

#[test]
fn text_after_a_closing_quote_is_not_joined_to_the_cell() {
    refuses("a,b", "a,b\n\"1\"2,3", "t.csv:2: `\"1\"2,3` has text after a closing quote");
}

#[test]
fn a_row_above_the_header_is_no_title_even_if_mistyped() {
    for row in ["1,2", "1x,2", "1", "1;2"] {
        refuses("a,b", format!("{row}\na,b\n3,4"), &format!("t.csv:1: `{row}` could be a row"));
    }
    refuses("a?,b?", "x,y\na,b\n1,2", "t.csv:1: `x,y` could be a row");
    refuses("a?,b?", "x,\na,b\ny,", "t.csv:1: `x,` could be a row");
    refuses("a", "x\nnote,a", "t.csv:1: `x` could be a row");
    refuses("a,b*", "1,\na,b\n2,3", "t.csv:1: `1,` could be a row");
    refuses("a,b", "\"x, y, z\",1,2\nnote,a,b\nx,3,4", "t.csv:1: ");
    for row in ["x,y,z", "x,y", "x;y;z"] {
        refuses(
            "a,b,c",
            format!("{row}\na,b,c\nu,v,w"),
            &format!("t.csv:1: `{row}` could be a row"),
        );
    }
}

#[test]
fn a_header_must_name_each_wanted_column_once() {
    refuses("a,b", "title\na,c\n1,2", "t.csv:2: the header has no column `b`; it must name a,b");
    refuses("a,b", "a,b,A\n1,2,3", "t.csv:1: the header names `a` twice");
    assert_eq!(read("a,b", "a,b,note,note\n1,2"), ["2:1|2"]);
}

#[test]
fn only_the_end_of_a_row_may_be_left_off_and_not_by_a_comment() {
    refuses("a*,b", "a,b\n1", "t.csv:2: `1` has 1 field where 2 are needed");
    refuses("a?,b*", "a,b\n#section", "t.csv:2: `#section` has 1 field where 2 are needed");
    refuses("a,b*,c*", "1,5;2\n2,5;3", "t.csv:1: both ',' and ';' could separate the cells");
}

#[test]
fn a_near_miss_in_a_name_is_pointed_out() {
    for (names, header, missing, near) in [
        ("serie", "version,series", "serie", "series"),
        ("serie,x*,y*", "version,series", "serie", "series"),
        ("a,score", "a,Scroe", "score", "Scroe"),
        ("a,weight", "a,Weight (kg)", "weight", "Weight (kg)"),
    ] {
        let message =
            format!("t.csv:1: the header has no column `{missing}`; did you mean `{near}`?");
        refuses(names, format!("{header}\n1,2"), &message);
    }
}

#[test]
fn a_column_that_is_taken_or_unlike_is_no_near_miss() {
    refuses("term1,term2", "term1,sum\n1,2", "t.csv:1: the header has no column `term2`; it must");
}

#[test]
fn a_near_miss_is_pointed_out_in_a_header_that_was_read_as_a_row() {
    let columns = columns("score");
    let table = Table::from_bytes(b"scores\n1".into(), &columns, Options::default()).unwrap();
    assert!(table.rows[0].as_ref().unwrap().advice().ends_with("score; did you mean `scores`?)"));
}

#[test]
fn an_error_is_a_standard_one_that_shows_its_line() {
    let error = Table::from_bytes(b"1\n\"2".into(), &columns("a"), Options::default()).err();
    let error: Box<dyn std::error::Error> = Box::new(error.unwrap());
    assert_eq!(
        error.to_string(),
        "line 2: a quote in `\"2` is never closed; close it or remove it"
    );
}

#[test]
fn the_error_for_an_unrecognised_header_lists_the_expected_names() {
    refuses(
        "a,b",
        "x,y,memo\n1,2,m",
        "t.csv:1: `x,y,memo` is no header, and rows of 3 fields do not fit; \
         the columns must be a,b",
    );
    let columns = columns("a,b");
    let table = Table::from_bytes(b"x,y\n1,2".into(), &columns, Options::default()).unwrap();
    let error = table.rows[0].as_ref().unwrap().parse::<u8>(0).unwrap_err();
    assert!(error.in_file("t.csv").ends_with("(if this line is a header, it must name a,b)"));
}

#[test]
fn a_table_without_rows_is_an_error() {
    for bytes in ["", "a,b\n", "# later\n,,\n"] {
        refuses("a,b", bytes, "t.csv: the table has no rows");
    }
}

#[test]
fn only_a_header_makes_a_table_of_a_file_without_rows() {
    let columns = columns("a,b");
    let table = Table::from_bytes(b"a,b\n".into(), &columns, Options::default()).unwrap();
    assert!(table.rows.is_empty());
    let error = Table::from_bytes(b"# later\n".into(), &columns, Options::default()).err();
    assert!(matches!(error, Some(Error { fault: Fault::NoRows, .. })));
}

#[test]
fn two_delimiters_that_fit_are_not_guessed_between() {
    refuses("a,b", "1,5;2\n2,5;3", "t.csv:1: both ',' and ';' could separate the cells");
    refuses("a", "x,y\nz,w;", "t.csv:1: both ',' and ';' could separate the cells");
}

#[test]
fn the_error_for_a_binary_file_says_to_save_it_as_csv() {
    for bytes in [&b"PK\x03\x04x"[..], b"\xD0\xCF\x11\xE0", b"<?xml version"] {
        refuses("a,b", bytes, "t.csv: this is a workbook or another binary file; save it as CSV");
    }
    refuses("a,b", b"\x89PNG\r\n\x1A\n\0\0", "t.csv:3: this line holds a NUL byte, as a binary");
    refuses("a,b", "1,2\n3,\0", "t.csv:2: this line holds a NUL byte");
}

#[test]
fn utf16_appended_to_a_table_is_blamed_on_its_first_line() {
    let appended = utf16("30,40\r\n50,60\r\n", u16::to_le_bytes);
    for (table, line) in [
        ("a,b\n".to_owned(), 2),
        ("\u{FEFF}a,b\r\n1,2\r\n".to_owned(), 3),
        ("役の表\na,b\n1,2".to_owned(), 3),
        (format!("1,{}\n", "2".repeat(1000)).repeat(300), 301),
    ] {
        let message = format!("t.csv:{line}: this line holds a NUL byte");
        refuses("a,b", [table.as_bytes(), &appended].concat(), &message);
    }
}

#[test]
fn a_folder_or_a_missing_file_is_named_as_such() {
    assert!(matches!(open(Path::new("src")).unwrap_err().fault, Fault::Folder));
    assert!(matches!(open(Path::new("missing.csv")).unwrap_err().fault, Fault::Unreadable(_)));
}

#[test]
fn each_limit_admits_its_own_size_and_no_more() {
    assert_eq!(read("a,b", "1,2\n".repeat(MAX_ROWS)).len(), MAX_ROWS);
    refuses(
        "a,b",
        "1,2\n".repeat(MAX_ROWS + 1),
        "t.csv: the table is over the limit of 20000 rows",
    );

    let long = format!("1,{}", "x".repeat(MAX_RECORD_BYTES - 2));
    assert_eq!(read("a,b", &long)[0].len(), MAX_RECORD_BYTES + 2);
    refuses("a,b", format!("{long}x"), "t.csv:1: this record is over the limit of 256 KiB");
    refuses("a,b", format!("{long}\n").repeat(64), "t.csv: the table is over the limit of 16 MiB");

    let wide = format!("1,2{}", ",".repeat(MAX_COLUMNS - 2));
    assert_eq!(read("a,b", &wide), ["1:1|2"]);
    refuses(
        "a,b",
        format!("1,2\n{wide},"),
        "t.csv:2: this record is over the limit of 16384 columns",
    );
}

#[test]
fn an_endless_line_or_quote_is_refused() {
    let columns = columns("a,b");
    for (start, endless) in [("", b'x'), ("\"", b'\n')] {
        let input = start.as_bytes().chain(io::repeat(endless));
        let mut reader = Reader::new(input, &columns, Options::default()).unwrap();
        let first = reader.next_row();
        assert!(matches!(first, Some(Err(Error { line: Some(1), fault: Fault::LongRecord }))));
        assert!(reader.next_row().is_none());
    }
}

#[test]
fn shown_text_has_no_control_characters_and_a_bounded_length() {
    assert_eq!(shown("役\x1B[2J\n\u{202E}\u{9B}"), r"役\u{1b}[2J\n\u{202e}\u{9b}");
    assert!(shown(&"x".repeat(100_000)).len() < 500);
}
