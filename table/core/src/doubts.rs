//! Hints for the end of an error message, where a keyboard or a spreadsheet may have changed a
//! cell without its writer noticing.

use crate::shown;

/// Characters that look like `-`, and come from typeset text or a word processor.
const DASHES: [char; 6] = ['\u{2212}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}'];

/// A hint if a number starts with a dash that only looks like `-`. A range such as `3–5` gets none.
pub fn dash_hint(text: &str) -> Option<String> {
    // Every test calls this on its cells, and the search is slow in a debug build.
    if text.is_ascii() {
        return None;
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let (_, dash) = text.match_indices(DASHES).find(|&(at, dash)| {
        text[at + dash.len()..].starts_with(is_digit) && !text[..at].ends_with(is_digit)
    })?;
    let dash = dash.chars().next()?;
    Some(format!(" (`{dash}` is U+{:04X}; type `-` for a minus)", u32::from(dash)))
}

/// A hint if a spreadsheet may have turned a text into a number, such as `600,700` into `600700`.
pub fn lost_text(cell: &str) -> Option<String> {
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    let may_have_had_a_comma = digits > 3 || cell.contains('.');
    (may_have_had_a_comma && cell.parse::<f64>().is_ok()).then(|| {
        let number = shown(cell);
        format!(
            " (if a spreadsheet has turned your text into `{number}`, retype it, \
             and import the columns as text)"
        )
    })
}
