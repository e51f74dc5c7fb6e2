//! One cell of a row, or one word of it, on its way to being a value.

use std::borrow::Cow;

use rowkata_table_core::cell::{complaint, words};

use super::parse::Why;

pub struct Cell {
    pub(super) column: &'static str,
    pub(super) text: Cow<'static, str>,
    /// Where commas do not separate the cells, they may be decimal points.
    pub(super) has_decimal_commas: bool,
}

/// Says which cell has no value, and why.
#[derive(Debug, PartialEq)]
pub struct BadCell(pub(super) String);

impl Cell {
    /// The value for a `&str`. Unlike the others, it is never refused.
    pub fn text(&self) -> Result<&'static str, BadCell> {
        Ok(self.static_text())
    }

    /// A function may keep a text for as long as it likes.
    fn static_text(&self) -> &'static str {
        match &self.text {
            Cow::Borrowed(text) => text,
            // Only a cell with an escape or a doubled quote is no part of the test's own text.
            Cow::Owned(text) => text.clone().leak(),
        }
    }

    /// Makes a value of each word.
    pub fn list<T>(&self, take: fn(&Self) -> Result<T, BadCell>) -> Result<Vec<T>, BadCell> {
        let mut values = Vec::new();
        for word in words(self.static_text()) {
            match take(&Self { text: Cow::Borrowed(word), ..*self }) {
                Ok(value) => values.push(value),
                // A no-break space is a text, but among numbers it is only a space.
                Err(_) if word.trim().is_empty() => {}
                Err(bad_cell) => return Err(bad_cell),
            }
        }
        Ok(values)
    }

    /// Parses the cell as its type says. [`parse!`](super::parse) supplies both functions.
    pub fn parse_by_type<T, E>(
        &self,
        parser: fn(&Self) -> Result<T, E>,
        explain: fn(Why<E>) -> Option<String>,
    ) -> Result<T, BadCell> {
        self.explained(parser(self), explain)
    }

    /// Parses the cell with the user's function from `#[with]`.
    pub fn parse_by_user_fn<T, E>(
        &self,
        parser: fn(&'static str) -> Result<T, E>,
        explain: fn(Why<E>) -> Option<String>,
    ) -> Result<T, BadCell> {
        self.explained(parser(self.static_text()), explain)
    }

    fn explained<T, E>(
        &self,
        parsed: Result<T, E>,
        explain: fn(Why<E>) -> Option<String>,
    ) -> Result<T, BadCell> {
        match parsed {
            Ok(value) => Ok(value),
            Err(error) => match explain(Why(error)) {
                Some(why) => Err(self.refuse(&why)),
                None => Err(self.refuse("it does not parse")),
            },
        }
    }

    pub(super) fn refuse(&self, why: &str) -> BadCell {
        BadCell(complaint(self.column, &self.text, why))
    }
}

impl BadCell {
    pub(super) fn and(self, advice: &str) -> Self {
        Self(self.0 + advice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::parse;

    fn cell(text: &'static str) -> Cell {
        Cell { column: "x", text: Cow::Borrowed(text), has_decimal_commas: false }
    }

    #[test]
    fn a_list_is_split_at_any_space_that_breaks() {
        let texts = cell("5\u{A0}kg  \u{A0}\nx").list(Cell::text);
        assert_eq!(texts, Ok(vec!["5\u{A0}kg", "\u{A0}", "x"]));
    }

    #[test]
    fn a_list_of_numbers_drops_no_break_spaces_around_them() {
        assert_eq!(cell("1\u{A0} \u{A0} 2").list(|word| parse!(word, u8)), Ok(vec![1, 2]));
    }

    #[test]
    fn a_bad_word_is_named_with_its_column() {
        let BadCell(message) = cell("1 y").list(|word| parse!(word, u8)).unwrap_err();
        assert_eq!(message, "column `x` has `y`: invalid digit found in string");
    }
}
