//! Prepares one cell's text for parsing, or for showing in a message.
//!
//! A practice folder's test may hold a copy of this file, so it uses `std` alone.

use std::str::FromStr;

/// A message cuts a text off after this many bytes.
const LONGEST_SHOWN: usize = 400;

/// Parses a cell. If that fails, it tries again with the cell trimmed, and with full-width
/// characters such as `１２` turned into ASCII.
pub fn parse<T: FromStr>(text: &str) -> Result<T, T::Err> {
    match text.parse() {
        Err(error) => narrow(text).trim().parse().or(Err(error)),
        value => value,
    }
}

/// Whether a character separates two words. A no-break space joins them, as in `5 kg`.
pub fn is_breaking_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\u{A0}' | '\u{2007}' | '\u{202F}')
}

/// The items of a cell that holds a list.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_breaking_space).filter(|word| !word.is_empty())
}

/// Says which cell could not be parsed, and why.
pub fn complaint(column: &str, text: &str, why: &str) -> String {
    match text {
        "" => format!("column `{}` is empty: {}", column, shown(why)),
        _ => format!("column `{}` has `{}`: {}", column, shown(text), shown(why)),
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

/// Makes a user's text safe to show in a message. It becomes one line of bounded length, in which
/// control characters and invisible ones are escaped.
pub fn shown(text: &str) -> String {
    if text.len() <= LONGEST_SHOWN && text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let mut shown = String::new();
    for c in text.chars() {
        if shown.len() > LONGEST_SHOWN {
            return shown + "…";
        }
        if c.is_control() || is_invisible(c) {
            shown += &c.escape_default().to_string();
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether a character is invisible, or looks just like a plain space or hyphen.
fn is_invisible(c: char) -> bool {
    matches!(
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
