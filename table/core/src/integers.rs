//! Integers as a table may write them, for the macro, the coach and a practice folder's test.
//!
//! A practice folder holds a copy of this file and of `cell`, so this uses no other module.

use super::cell::{complaint, narrow, words};

const FORMATTED: &str = "write a whole number in digits alone, with no decimals or separators; \
                         if a spreadsheet adds them, format the column as text";

/// Rewrites the cell so that `FromStr` can parse it, if `type_name` is an integer type. A cell of
/// any other type is returned unchanged.
pub fn plain_cell(column: &str, type_name: &str, cell: &str) -> Result<String, String> {
    match type_name.strip_prefix(['i', 'u']) {
        Some("8" | "16" | "32" | "64" | "128" | "size") => {
            in_decimal(cell).map_err(|why| complaint(column, cell, why))
        }
        _ => Ok(cell.to_owned()),
    }
}

/// Rewrites each integer literal in plain decimal, so `-0x10 1_000` becomes `-16 1000`. A cell
/// with a word that is not a number is returned unchanged.
///
/// `1.000` is refused, as it is 1 in one country and 1000 in another.
pub fn in_decimal(cell: &str) -> Result<String, &'static str> {
    let mut numbers = Vec::new();
    for word in words(&narrow(cell)).map(str::trim).filter(|word| !word.is_empty()) {
        let (sign, unsigned) = word.split_at(usize::from(word.starts_with(['+', '-'])));
        match radix_and_digits(unsigned) {
            Some((radix, digits)) => {
                let number = u128::from_str_radix(&digits, radix).or(Err("it is too large"))?;
                numbers.push(format!("{sign}{number}"));
            }
            None if is_formatted(unsigned) => return Err(FORMATTED),
            None => return Ok(cell.to_owned()),
        }
    }
    Ok(numbers.join(" "))
}

/// Splits a Rust integer literal, so `0x1_f` gives 16 and `1f`.
fn radix_and_digits(literal: &str) -> Option<(u32, String)> {
    let (radix, digits) = match literal.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, literal),
    };
    let digits = digits.replace('_', "");
    let has_digits = !digits.is_empty() && digits.chars().all(|c| c.is_digit(radix));
    (has_digits && !literal.starts_with('_')).then_some((radix, digits))
}

/// Whether a number is written as in `5.0`, `1,900`, `1'900` or `1.9E+03`.
///
/// In French, a no-break space stands between the thousands.
fn is_formatted(number: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    number.starts_with(is_digit)
        && number.ends_with(is_digit)
        && number.chars().all(|c| is_digit(c) || c.is_whitespace() || ".,'’Ee+".contains(c))
}
