//! The byte-order mark decides the encoding, or else the caller. Without either it is UTF-8.

use encoding_rs::SHIFT_JIS;
use rowkata_table::{Options, encoding_named};

use crate::{read, read_with, utf16};

fn given(label: &str) -> Options<'static> {
    Options { encoding: encoding_named(label), ..Options::default() }
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read("a,b", utf16("\u{FEFF}a\tb\r\n1\t♠😀", bytes)), ["2:1|♠😀"]);
    }
}

#[test]
fn only_a_byte_order_mark_overrides_a_given_encoding() {
    assert_eq!(read_with("a,b", b"1,d\xE9sordre", given("latin1")), ["1:1|désordre"]);
    assert_eq!(read_with("a,b", "\u{FEFF}1,désordre", given("latin1")), ["1:1|désordre"]);
    // Each of these characters has the bytes of an `N` in the other byte order.
    let ones = utf16("一一一,一一一", u16::to_le_bytes);
    assert_eq!(read_with("a,b", ones, given("utf-16le")), ["1:一一一|一一一"]);
}

#[test]
fn a_delimiter_is_not_found_inside_a_character_of_the_given_encoding() {
    let options = Options { delimiter: Some('|'), ..given("shift_jis") };
    assert_eq!(read_with("a,b", SHIFT_JIS.encode("ポーカー|2").0, options), ["1:ポーカー|2"]);
}

#[test]
fn bad_bytes_do_no_harm_in_a_title_a_comment_or_a_note() {
    let table = b"Pr\xFCfung\n# \x82\xC8\x82\xB5\na,b,r\xE9f\n1,2,carr\xE9\n3,4,\"\xE9\"";
    assert_eq!(read("a,b", table), ["4:1|2", "5:3|4"]);
}

#[test]
fn bad_bytes_in_a_wanted_cell_fail_its_row_alone() {
    let refusal =
        "t.csv:2: column `b` has `d�sordre`, which is not valid UTF-8; save the file as CSV UTF-8";
    assert_eq!(read("a,b", b"1,2\n3,d\xE9sordre\n5,6"), ["1:1|2", refusal, "3:5|6"]);
}

#[test]
fn half_a_character_at_the_end_is_not_dropped() {
    let bytes = [utf16("\u{FEFF}1,2\n3,4", u16::to_le_bytes), vec![b'5']].concat();
    assert!(read("a,b", bytes)[1].contains("has `4�`, which is not valid UTF-16LE"));
}

#[test]
fn bad_bytes_that_may_hide_a_wanted_name_are_blamed_for_it() {
    let refusal = read("a,größe", b"a,gr\xF6\xDFe\n1,2").remove(0);
    assert!(refusal.starts_with("t.csv:1: the header `a,gr��e` has bytes that do not decode"));
}

#[test]
fn a_replacement_character_that_was_saved_as_such_is_text() {
    assert_eq!(read("a,b", "1,\u{FFFD}"), ["1:1|\u{FFFD}"]);
}

#[test]
fn utf16_with_no_mark_is_refused_with_the_remedy() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let refusal = read("a,b", utf16("a,b\n1,2", bytes)).remove(0);
        assert!(refusal.starts_with("t.csv:1: "), "{refusal}");
        assert!(refusal.contains("UTF-16 with no byte-order mark"), "{refusal}");
        assert!(refusal.ends_with("save the file as CSV UTF-8"), "{refusal}");
    }
}

#[test]
fn a_character_or_a_line_end_may_lie_across_two_chunks() {
    // A row has an odd number of bytes, so each chunk ends at another place in one.
    let row = format!("{},xx\r\n", "役".repeat(4));
    let rows = read("a,b", row.repeat(20_000));
    for (index, row) in rows.iter().enumerate() {
        assert_eq!(*row, format!("{}:{}|xx", index + 1, "役".repeat(4)));
    }
    assert_eq!(rows.len(), 20_000);
}
