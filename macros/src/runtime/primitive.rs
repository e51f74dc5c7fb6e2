//! Parses numbers and `bool`s, which a table may write in more ways than `FromStr` takes.

use std::num::{NonZero, ParseFloatError, ParseIntError};
use std::str::FromStr;

use rowkata_table_core::integers::in_decimal;
use rowkata_table_core::narrow;

use super::Cell;

pub trait Primitive: Sized {
    /// The cell's value, or what is wrong with it.
    fn from_cell(cell: &Cell) -> Result<Self, String>;
}

/// Spreadsheets write `TRUE`.
impl Primitive for bool {
    fn from_cell(cell: &Cell) -> Result<Self, String> {
        let word = narrow(&cell.text).trim().to_ascii_lowercase();
        word.parse().map_err(|_| "write `true` or `false`".to_owned())
    }
}

impl Primitive for f32 {
    fn from_cell(cell: &Cell) -> Result<Self, String> {
        float(cell)
    }
}

impl Primitive for f64 {
    fn from_cell(cell: &Cell) -> Result<Self, String> {
        float(cell)
    }
}

macro_rules! integers_are_primitive {
    ($($integer:ty),*) => {$(
        impl Primitive for $integer {
            fn from_cell(cell: &Cell) -> Result<Self, String> {
                integer(&cell.text)
            }
        }

        impl Primitive for NonZero<$integer> {
            fn from_cell(cell: &Cell) -> Result<Self, String> {
                Self::new(integer(&cell.text)?).ok_or("write a number other than 0".to_owned())
            }
        }
    )*};
}

integers_are_primitive!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

fn integer<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, String> {
    match T::from_str(text) {
        Ok(number) => Ok(number),
        Err(_) => T::from_str(&in_decimal(text)?).map_err(|error| error.to_string()),
    }
}

fn float<T>(cell: &Cell) -> Result<T, String>
where
    T: FromStr<Err = ParseFloatError> + Into<f64> + Copy,
{
    let mut text = narrow(&cell.text).trim().to_owned();
    if cell.has_decimal_commas {
        text = with_decimal_point(&text)?;
    }
    let text = without_underscores(&text);
    let number = T::from_str(&text).map_err(|error| error.to_string())?;
    refuse_out_of_range(&text, number.into())?;
    Ok(number)
}

fn with_decimal_point(number: &str) -> Result<String, String> {
    let with_point = number.replace(',', ".");
    if could_be_thousands(number) {
        let whole = number.replace(',', "");
        return Err(format!("the comma is ambiguous; write {whole} or {with_point}"));
    }
    Ok(with_point)
}

/// Whether the comma could be a thousands separator, as in `1,234` but not `0,125` or `1,25`.
fn could_be_thousands(number: &str) -> bool {
    let Some((before, after)) = number.trim_start_matches(['+', '-']).split_once(',') else {
        return false;
    };
    let is_leading_group = before.len() <= 3 && before.parse::<u16>().is_ok();
    let is_group = after.len() == 3 && after.parse::<u16>().is_ok();
    is_leading_group && !before.starts_with('0') && is_group
}

/// Drops the underscores that follow a digit, as Rust does. Any other is left to be refused.
fn without_underscores(number: &str) -> String {
    let mut plain = String::new();
    for c in number.chars() {
        if c != '_' || !plain.ends_with(|last: char| last.is_ascii_digit()) {
            plain.push(c);
        }
    }
    plain
}

/// `FromStr` gives infinity for a number that is too large, and 0 for one that is too small.
fn refuse_out_of_range(text: &str, number: f64) -> Result<(), String> {
    let mantissa = text.split(['e', 'E']).next().unwrap_or_default();
    let is_written_nonzero = mantissa.contains(|c| matches!(c, '1'..='9'));
    if is_written_nonzero && number.is_infinite() {
        Err("it is too large for its type; for infinity, write `inf`".to_owned())
    } else if is_written_nonzero && number == 0.0 {
        Err("it is too close to 0 for its type; for zero, write `0`".to_owned())
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read<T: Primitive>(text: &str) -> Result<T, String> {
        T::from_cell(&Cell { column: "x", text: text.to_owned().into(), has_decimal_commas: true })
    }

    #[test]
    fn an_integer_reads_as_rust_reads_it() {
        for text in ["255", "0xff", "0x_F_F", "2_55", "0b1111_1111", "0o377", " ０ｘｆｆ"] {
            assert_eq!(read::<u8>(text), Ok(255), "{text}");
        }
        assert_eq!(read("-0x80"), Ok(i8::MIN));
        assert_eq!(read(&format!("{:#x}", u128::MAX)), Ok(u128::MAX));
        assert_eq!(read(&format!("-{:#x}", 1_u128 << 127)), Ok(i128::MIN));
    }

    #[test]
    fn what_rust_would_refuse_is_no_integer() {
        for text in ["_1", "0x", "0x_", "0x+1", "0x-1", "--1", "0b2", "0XFF", "1 0", "役"] {
            assert!(read::<i32>(text).unwrap_err().contains("invalid digit"), "{text}");
        }
    }

    #[test]
    fn a_formatted_integer_is_refused_with_its_cause() {
        for text in ["5.0", "1,900", "1e3", "1\u{A0}900"] {
            assert!(read::<i32>(text).unwrap_err().contains("in digits alone"), "{text}");
        }
    }

    #[test]
    fn an_integer_never_wraps_around() {
        assert!(read::<i8>("0xff").unwrap_err().contains("too large"));
        assert!(read::<i8>("-0x81").unwrap_err().contains("too small"));
        assert!(read::<u8>("-0x1").is_err());
    }

    #[test]
    fn a_nonzero_type_refuses_zero_however_it_is_written() {
        for text in ["0", "-0", "0x00"] {
            assert_eq!(read::<NonZero<i8>>(text).unwrap_err(), "write a number other than 0");
        }
    }

    #[test]
    fn a_float_may_have_underscores_after_its_digits() {
        for text in ["1_000.5", "1_000,5", "1__0.0_05e0_2"] {
            assert_eq!(read(text), Ok(1000.5), "{text}");
        }
        for text in ["_1.5", "1._5", "in_f"] {
            assert_eq!(read::<f64>(text).unwrap_err(), "invalid float literal", "{text}");
        }
    }

    #[test]
    fn a_float_never_turns_into_infinity_or_zero() {
        assert!(read::<f32>("1e39").unwrap_err().contains("too large"));
        assert!(read::<f64>("-1e309").unwrap_err().contains("too large"));
        assert!(read::<f32>("1e-46").unwrap_err().contains("too close to 0"));
        assert_eq!(read("1e39"), Ok(1e39_f64));
        assert_eq!(read("1e-45"), Ok(1e-45_f32));
    }

    #[test]
    fn infinity_and_zero_may_be_written_as_such() {
        assert_eq!(read("inf"), Ok(f32::INFINITY));
        assert_eq!(read("-Infinity"), Ok(f64::NEG_INFINITY));
        assert_eq!(read("0.00E+19"), Ok(0.0_f32));
    }
}
