//! The ways in which people type the same card, role or dart.

use std::borrow::Cow;

/// The text in plain capitals: trimmed, and without full-width forms, suit symbols or long dashes.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()) {
        return text.into();
    }
    // Phones add a selector that asks for the emoji form of a suit.
    let is_seen = |c: &char| !matches!(c, '\u{FE0E}' | '\u{FE0F}');
    let plain = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '♠' | '♤' => 'S',
        '♥' | '♡' | '❤' => 'H',
        '♦' | '♢' => 'D',
        '♣' | '♧' => 'C',
        '‐'..='―' | '−' | 'ー' | 'ｰ' => '-',
        _ => c,
    };
    text.trim().chars().filter(is_seen).map(|c| plain(c).to_ascii_uppercase()).collect()
}
