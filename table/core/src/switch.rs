//! Cells that switch something on for their row, such as those of a column `skip`.

use crate::narrow;

/// What a spreadsheet saves for an unticked checkbox, which depends on the user's language.
const FALSE: &str = "false falsch faux falso fals onwaar falskt falsk usann epätosi fałsz hamis \
                     nepravda yanlış ложь хибність ψευδές";
/// What people type for "no" or "nothing".
const NO: &str = "no n f off none null nil na n/a nein non não nee nej nei nie ne ei нет ні \
                  いいえ なし 否 아니요 - – — − ー ☐ □ []";

/// Whether a cell has any text other than a way to write "no", such as `FALSE`, `n` or `0`.
pub fn is_truthy(cell: &str) -> bool {
    if cell.trim().is_empty() {
        return false;
    }
    let word = narrow(cell).to_lowercase().replace(char::is_whitespace, "");
    let word = word.trim_end_matches('.');
    let is_zero = word.replace(',', ".").parse() == Ok(0.0);
    let is_no = FALSE.split(' ').chain(NO.split(' ')).any(|no| no == word);
    !is_zero && !is_no
}
