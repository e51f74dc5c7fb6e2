//! What a keyboard or a spreadsheet may have done to a cell. Each doubt is added to a message.

use crate::shown;

/// A minus sign or a dash from print, or from a word processor.
const DASHES: [char; 6] = ['\u{2212}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}'];

/// Names a dash that opens a number, as it looks like `-`. A range such as `3–5` is none.
pub fn dash_hint(text: &str) -> Option<String> {
    // Each test asks this of its cells, and the search is slow in a debug build.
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

/// Names a text that may have been taken for a number, as `600,700` is for `600700`.
pub fn lost_text(cell: &str) -> Option<String> {
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    let has_lost_a_comma = digits > 3 || cell.contains('.');
    (has_lost_a_comma && cell.parse::<f64>().is_ok()).then(|| {
        let number = shown(cell);
        format!(
            " (if a spreadsheet has turned your text into `{number}`, retype it, \
             and import the columns as text)"
        )
    })
}
