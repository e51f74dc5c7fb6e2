//! A no-break space is data in a text, and padding around a number.

use rowkata_table::cell::{parse, words};
use rowkata_table::integers::{in_decimal, plain_cell};

use crate::read;

#[test]
fn a_cell_keeps_a_no_break_space_at_either_end() {
    for space in ['\u{A0}', '\u{2007}', '\u{202F}'] {
        let table = format!("a,b\n {space} ,{space}x{space}\u{3000}");
        assert_eq!(read("a?,b?", table), [format!("2:{space}|{space}x{space}")]);
    }
}

#[test]
fn a_no_break_space_outside_quotes_is_dropped() {
    assert_eq!(read("a,b", "\u{A0}\"x,y\"\u{A0},2"), ["1:x,y|2"]);
}

#[test]
fn a_no_break_space_where_no_cell_is_wanted_does_no_harm() {
    assert_eq!(read("a,b", "a\u{A0},b\n\u{A0}\n\u{A0},\n#\u{A0}c\n1,2,\u{A0}"), ["5:1|2"]);
}

#[test]
fn a_no_break_space_does_not_split_a_list() {
    assert!(words("5\u{A0}kg  7\u{202F}g\u{3000}x").eq(["5\u{A0}kg", "7\u{202F}g", "x"]));
}

#[test]
fn a_no_break_space_around_a_number_is_dropped() {
    assert_eq!(parse("\u{A0}7\u{A0}"), Ok(7));
    assert_eq!(in_decimal("\u{A0}0x10 \u{A0} 2\u{202F}").as_deref(), Ok("16 2"));
    assert_eq!(plain_cell("a", "u8", "\u{A0}").as_deref(), Ok(""));
}

#[test]
fn a_no_break_space_between_digits_is_a_thousands_separator() {
    assert!(in_decimal("1\u{202F}900").unwrap_err().contains("in digits alone"));
}
