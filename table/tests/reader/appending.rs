//! A new row is written as the file writes its own.

use rowkata_table::{Options, Table};

use crate::{columns, utf16};

fn added(bytes: impl AsRef<[u8]>, note: &str) -> Vec<u8> {
    let bytes = bytes.as_ref();
    let columns = columns("a,b");
    let table = Table::from_bytes(bytes.to_vec(), &columns, Options::default()).unwrap();
    table.with_row(&["8".into(), "-".into()], note).strip_prefix(bytes).unwrap().to_vec()
}

#[test]
fn a_new_row_follows_the_delimiter_column_order_and_line_ends() {
    assert_eq!(added("B;who;Note;A\r\n1;;;2\r\n", "x;y"), b"-;;\"x;y\";8\r\n");
}

#[test]
fn a_missing_line_end_is_added_before_a_new_row() {
    assert_eq!(added("1,2\r# more to come", "no column for this"), b"\r8,-\r");
}

#[test]
fn a_new_row_follows_the_encoding() {
    assert_eq!(
        added(utf16("\u{FEFF}1\t2\n", u16::to_be_bytes), ""),
        utf16("8\t-\n", u16::to_be_bytes)
    );
    assert_eq!(added("a,b,note\n1,2,なし\n", "あ"), "8,-,あ\n".as_bytes());
}

#[test]
fn only_ascii_is_added_to_a_file_whose_encoding_is_unknown() {
    assert_eq!(added(b"a,b,note\n1,2,\x82\xC8\x82\xB5\n", "aあ"), b"8,-,a?\n");
}

#[test]
fn a_note_is_never_a_formula_or_a_comment() {
    assert_eq!(added("note,a,b\n,1,2\n", "=1+1"), b"'=1+1,8,-\n");
    assert_eq!(added("note,a,b\n,1,2\n", "# x"), b"\"# x\",8,-\n");
}

#[test]
fn a_header_alone_takes_a_first_row() {
    assert_eq!(added("b;a;note\r\n", "first"), b"-;8;first\r\n");
    assert_eq!(added("a,b", ""), b"\n8,-\n");
}

#[test]
fn a_cell_that_starts_like_a_formula_gets_a_space_and_reads_back() {
    let columns = columns("a,b");
    for (cell, written) in [
        ("=1+2", " =1+2"),
        ("+5 Vest", " +5 Vest"),
        ("@a", " @a"),
        ("-1 -2", " -1 -2"),
        ("-inf", " -inf"),
        ("-1.5", "-1.5"),
    ] {
        let table = Table::from_bytes(b"a,b\n".to_vec(), &columns, Options::default()).unwrap();
        let bytes = table.with_row(&[cell.into(), cell.into()], "");
        assert_eq!(bytes, format!("a,b\n{written},{written}\n").as_bytes());
        let table = Table::from_bytes(bytes, &columns, Options::default()).unwrap();
        assert_eq!(table.rows[0].as_ref().unwrap().cells, [cell, cell]);
    }
}

#[test]
fn a_cell_keeps_whatever_the_reader_would_drop_as_a_space() {
    let columns = columns("a,b");
    let table = |bytes| Table::from_bytes(bytes, &columns, Options::default()).unwrap();
    let cells = ["\u{FEFF}x".to_owned(), "y\u{A0}".to_owned()];
    let longer = table(table(b"a,b\n".to_vec()).with_row(&cells, ""));
    assert_eq!(longer.rows[0].as_ref().unwrap().cells, cells);
}
