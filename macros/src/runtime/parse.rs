//! Chooses how to parse a cell, and how to word a parser's error, by the traits of their types.
//!
//! Both choices are specialization by method resolution: an inherent method wins if its bounds
//! hold, and otherwise the trait method of that name in [`fallbacks`] is called. That works only
//! where the type is known, so the calls are in a macro and not in a generic function.

use std::fmt::{Debug, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use super::Cell;
use super::primitive::Primitive;

/// `parse!(cell, T)` or `parse!(cell, T, with parser)` is a `Result<T, BadCell>`.
///
/// It needs the [`fallbacks`] in scope.
#[doc(hidden)]
#[macro_export]
macro_rules! __parse {
    ($cell:expr, $type:ty) => {
        $cell.parse_by_type($crate::runtime::Parser::<$type>::parse_cell, |why__| {
            why__.displayed().or(why__.debugged())
        })
    };
    ($cell:expr, $type:ty, with $parser:expr) => {
        $cell.parse_by_user_fn::<$type, _>($parser, |why__| why__.displayed().or(why__.debugged()))
    };
}

/// The traits with the second choices, under no names that could hide a user's.
pub mod fallbacks {
    pub use super::{ByFromStr as _, NoMessage as _};
}

/// Its `parse_cell` parses a `T`.
pub struct Parser<T>(PhantomData<T>);

/// The first choice: a number or a `bool`, under whatever name.
impl<T: Primitive> Parser<T> {
    pub fn parse_cell(cell: &Cell) -> Result<T, String> {
        T::from_cell(cell)
    }
}

/// The second choice: any other type, by its `FromStr`.
pub trait ByFromStr<T> {
    fn parse_cell<E>(cell: &Cell) -> Result<T, E>
    where
        T: FromCell<E>,
    {
        T::from_text(&cell.text)
    }
}

impl<T> ByFromStr<T> for Parser<T> {}

/// `FromStr`, under a name of ours so that the compiler can say what to do without it.
#[diagnostic::on_unimplemented(
    message = "a cell cannot be parsed as `{Self}`",
    label = "this type has no `FromStr`",
    note = "implement `std::str::FromStr` for it, or put `#[with(parser)]` before the parameter"
)]
pub trait FromCell<E>: Sized {
    fn from_text(text: &str) -> Result<Self, E>;
}

#[diagnostic::do_not_recommend]
impl<T: FromStr> FromCell<T::Err> for T {
    fn from_text(text: &str) -> Result<T, T::Err> {
        rowkata_table_core::cell::parse(text)
    }
}

/// A parser's error, of a type that may have `Display`, only `Debug`, or neither.
pub struct Why<E>(pub(super) E);

impl<E: Display> Why<E> {
    pub fn displayed(&self) -> Option<String> {
        Some(self.0.to_string())
    }
}

impl<E: Debug> Why<E> {
    pub fn debugged(&self) -> Option<String> {
        Some(format!("it does not parse: {:?}", self.0))
    }
}

/// What a `Why` says in place of a trait that its error lacks.
pub trait NoMessage {
    fn displayed(&self) -> Option<String> {
        None
    }

    fn debugged(&self) -> Option<String> {
        None
    }
}

impl<E> NoMessage for Why<E> {}

#[cfg(test)]
mod tests {
    use super::fallbacks::*;
    use crate::runtime::{BadCell, Cell, parse};

    fn cell(text: &'static str) -> Cell {
        Cell { column: "x", text: text.into(), has_decimal_commas: false }
    }

    #[test]
    fn an_alias_is_parsed_as_its_type_is() {
        type Byte = u8;
        type Real = f64;
        type Flag = bool;
        assert_eq!(parse!(cell("0xff"), Byte), Ok(255));
        assert_eq!(parse!(cell("1_000.5"), Real), Ok(1000.5));
        assert_eq!(parse!(cell("TRUE"), Flag), Ok(true));
    }

    #[test]
    fn another_type_gets_its_cell_as_it_is_and_then_plainer() {
        assert_eq!(parse!(cell("\u{A0}ａ"), String).unwrap(), "\u{A0}ａ");
        assert_eq!(parse!(cell("\u{A0}ａ"), char), Ok('a'));
    }

    #[test]
    fn an_error_is_worded_by_the_best_trait_that_it_has() {
        struct Mute;
        let refusal = |why: &str| Err(BadCell(format!("column `x` has `1`: {why}")));
        assert_eq!(parse!(cell("1"), u8, with | _ | Err("odd")), refusal("odd"));
        assert_eq!(parse!(cell("1"), u8, with | _ | Err(())), refusal("it does not parse: ()"));
        assert_eq!(parse!(cell("1"), u8, with | _ | Err(Mute)), refusal("it does not parse"));
    }
}
