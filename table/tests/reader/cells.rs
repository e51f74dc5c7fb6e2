//! One cell's text: as an integer, and in a message.

use rowkata_table::integers::{in_decimal, plain_cell};
use rowkata_table::{dash_hint, is_truthy, lost_text, shown};

#[test]
fn each_literal_of_a_cell_becomes_decimal() {
    assert_eq!(in_decimal("-0x10  1_000 ０ｂ１１").as_deref(), Ok("-16 1000 3"));
}

#[test]
fn a_cell_with_another_word_stays_as_it_is() {
    for cell in ["", "?", "1_0 x ", "error: 1_0 5.0", "_1", "−1"] {
        assert_eq!(in_decimal(cell).as_deref(), Ok(cell));
    }
}

#[test]
fn a_formatted_number_is_never_guessed() {
    for cell in ["5.0", "-5,00", "1,900", "1.900", "1’900", "1.9E+03", "3 4.0"] {
        assert!(in_decimal(cell).unwrap_err().contains("spreadsheet"), "{cell}");
    }
}

#[test]
fn only_the_cell_of_an_integer_is_rewritten() {
    assert_eq!(plain_cell("a", "usize", "1_0").as_deref(), Ok("10"));
    for type_name in ["", "String", "f64", "unit"] {
        assert_eq!(plain_cell("a", type_name, "1_0").as_deref(), Ok("1_0"));
    }
}

#[test]
fn a_dash_gets_a_hint_only_where_a_minus_would_be() {
    assert_eq!(dash_hint("3–5,−1").unwrap(), " (`−` is U+2212; type `-` for a minus)");
    for text in ["-1", "3–5", "one – two", "−"] {
        assert_eq!(dash_hint(text), None, "{text}");
    }
}

#[test]
fn a_text_gets_a_hint_only_if_it_is_a_number_that_could_have_had_a_comma() {
    for cell in ["1001", "-1200", "1.2", "1.002E+09"] {
        assert!(lost_text(cell).is_some(), "{cell}");
    }
    for cell in ["", "999", "1,2", "600,700", ".", "infinity"] {
        assert_eq!(lost_text(cell), None, "{cell}");
    }
}

#[test]
fn a_character_that_cannot_be_seen_is_shown_by_its_number() {
    for c in "\u{A0}\u{AD}\u{2003}\u{2009}\u{200B}\u{2011}\u{202F}\u{FE0F}\u{FEFF}".chars() {
        assert_eq!(shown(&format!("a{c}b")), format!("a\\u{{{:x}}}b", u32::from(c)));
    }
    assert_eq!(shown("é – 役　♠"), "é – 役　♠");
}

#[test]
fn any_way_to_write_no_turns_a_switch_off() {
    for cell in ["", "FALSE", "Falsch", "FAŁSZ", "ЛОЖЬ", "no", "N", "0", "0,00", "off", "–", "n/a"]
    {
        assert!(!is_truthy(cell), "{cell}");
    }
    for cell in ["ｎｏ", "\u{A0}", "No.", "いいえ", "☐", "[ ]", "[]"] {
        assert!(!is_truthy(cell), "{cell}");
    }
}

#[test]
fn any_other_text_turns_a_switch_on() {
    for cell in ["TRUE", "yes", "1", "10", "0.5", "x", "☑", "?", "no time", "false alarm"] {
        assert!(is_truthy(cell), "{cell}");
    }
}
