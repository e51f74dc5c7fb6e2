//! Reads the cells of the standard types that the macro knows by name.
//!
//! Doing this here keeps the code for it out of the user's build.

use std::num::ParseIntError;
use std::str::FromStr;

use rowkata_table::integers::in_decimal;
use rowkata_table::narrow;

/// Fails unless a decimal number is in the range of one integer type.
type RangeCheck = fn(&str) -> Result<(), ParseIntError>;

#[derive(Clone, Copy)]
pub enum Primitive {
    String,
    Bool,
    Float,
    Integer { check: RangeCheck, may_be_zero: bool },
}

impl Primitive {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "String" => Some(Self::String),
            "bool" => Some(Self::Bool),
            "f32" | "f64" => Some(Self::Float),
            _ => Some(Self::Integer { check: range_check(name)?, may_be_zero: true }),
        }
    }

    /// The `NonZero` of the integer type with this name.
    pub fn nonzero(name: &str) -> Option<Self> {
        Some(Self::Integer { check: range_check(name)?, may_be_zero: false })
    }

    /// The cell as the type's `FromStr` wants it, or what is wrong with it.
    pub fn read(self, cell: &str, has_decimal_commas: bool) -> Result<String, String> {
        match self {
            Self::String => Ok(cell.to_owned()),
            Self::Bool => boolean(narrow(cell).trim()),
            Self::Float => float(narrow(cell).trim(), has_decimal_commas),
            Self::Integer { check, may_be_zero } => {
                let number = integer(cell, check)?;
                if !may_be_zero && number.parse() == Ok(0) {
                    return Err("write a number other than 0".to_owned());
                }
                Ok(number)
            }
        }
    }
}

fn range_check(name: &str) -> Option<RangeCheck> {
    Some(match name {
        "u8" => fits::<u8>,
        "u16" => fits::<u16>,
        "u32" => fits::<u32>,
        "u64" | "usize" => fits::<u64>,
        "u128" => fits::<u128>,
        "i8" => fits::<i8>,
        "i16" => fits::<i16>,
        "i32" => fits::<i32>,
        "i64" | "isize" => fits::<i64>,
        "i128" => fits::<i128>,
        _ => return None,
    })
}

fn fits<T: FromStr<Err = ParseIntError>>(number: &str) -> Result<(), ParseIntError> {
    T::from_str(number).map(drop)
}

/// Spreadsheets write `TRUE`.
fn boolean(word: &str) -> Result<String, String> {
    let word = word.to_ascii_lowercase();
    match word.as_str() {
        "true" | "false" => Ok(word),
        _ => Err("write `true` or `false`".to_owned()),
    }
}

fn integer(cell: &str, check: RangeCheck) -> Result<String, String> {
    if check(cell).is_ok() {
        return Ok(cell.to_owned());
    }
    let number = in_decimal(cell)?;
    check(&number).map_err(|error| error.to_string())?;
    Ok(number)
}

/// Where commas do not separate the cells, they may be decimal points.
fn float(number: &str, has_decimal_commas: bool) -> Result<String, String> {
    let with_point = if has_decimal_commas { number.replace(',', ".") } else { number.to_owned() };
    if has_decimal_commas && could_be_thousands(number) {
        let whole = number.replace(',', "");
        return Err(format!("the comma is ambiguous; write {whole} or {with_point}"));
    }
    f64::from_str(&with_point).map_err(|error| error.to_string())?;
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

#[cfg(test)]
mod tests {
    use super::*;

    fn read(ty: &str, cell: &str) -> Result<String, String> {
        Primitive::named(ty).unwrap().read(cell, false)
    }

    #[test]
    fn an_integer_reads_as_rust_reads_it() {
        for (ty, cell, number) in [
            ("u8", "0xff", "255"),
            ("u8", "0x_F_F", "255"),
            ("u16", "1_000", "1000"),
            ("u8", "0b11", "3"),
            ("u8", "0o17", "15"),
            ("u8", " ０ｘ１０", "16"),
            ("i8", "-0x80", "-128"),
            ("u128", &format!("{:#x}", u128::MAX), &u128::MAX.to_string()),
            ("i128", &format!("-{:#x}", 1_u128 << 127), &i128::MIN.to_string()),
        ] {
            assert_eq!(read(ty, cell).as_deref(), Ok(number));
        }
    }

    #[test]
    fn what_rust_would_refuse_is_no_integer() {
        for cell in ["_1", "0x", "0x_", "0x+1", "0x-1", "--1", "0b2", "0XFF", "1 0", "役"] {
            assert!(read("i32", cell).unwrap_err().contains("invalid digit"), "{cell}");
        }
    }

    #[test]
    fn a_formatted_number_is_refused_with_its_cause() {
        for cell in ["5.0", "1,900", "1e3"] {
            assert!(read("i32", cell).unwrap_err().contains("in digits alone"), "{cell}");
        }
    }

    #[test]
    fn a_number_never_wraps_around() {
        assert!(read("i8", "0xff").unwrap_err().contains("too large"));
        assert!(read("i8", "-0x81").unwrap_err().contains("too small"));
        assert!(read("u8", "-0x1").is_err());
    }

    #[test]
    fn a_nonzero_type_refuses_zero_however_it_is_written() {
        let nonzero = Primitive::nonzero("i8").unwrap();
        for cell in ["0", "-0", "0x00"] {
            assert_eq!(nonzero.read(cell, false).unwrap_err(), "write a number other than 0");
        }
    }
}
