//! One cell's text, made fit for parsing or for a message.
//!
//! Generated tests hold a copy of this file, so it uses `std` alone, and names its macros in full.

/// Says which cell could not be parsed, and why.
pub fn complaint(column: &str, text: &str, why: &str) -> String {
    match text {
        "" => std::format!("column `{}` is empty: {}", column, shown(why)),
        _ => std::format!("column `{}` has `{}`: {}", column, shown(text), shown(why)),
    }
}

/// Turns full-width letters, digits and signs into ASCII.
pub fn narrow(text: &str) -> String {
    let mut narrow = String::new();
    for c in text.chars() {
        narrow.push(match c {
            '！'..='～' => (c as u32 - 0xFEE0) as u8 as char,
            _ => c,
        });
    }
    narrow
}

/// Makes a user's text fit for a message: one line of bounded length that cannot steer a terminal.
pub fn shown(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if shown.len() > 400 {
            return shown + "…";
        }
        if c.is_control() || is_unseen(c) {
            shown += &c.escape_default().to_string();
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether a character shows as nothing, or just as a plain space or hyphen does.
fn is_unseen(c: char) -> bool {
    std::matches!(
        c,
        '\u{A0}'
            | '\u{AD}'
            | '\u{2000}'..='\u{2011}'
            | '\u{2028}'..='\u{202F}'
            | '\u{205F}'..='\u{2069}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
    )
}
