//! How a row would read if a text that holds the delimiter had been put in quotes.

use rowkata_format::{Kata, Shape};

/// A row with two of its fields as one cell.
#[derive(Debug, PartialEq)]
pub struct Rejoined {
    /// That cell.
    pub text: String,
    pub cells: Vec<String>,
}

/// One for each column that can hold text. `fields` has one more than the kata has columns.
pub fn rejoinings(kata: &Kata, fields: &[String], written: &str, delimiter: char) -> Vec<Rejoined> {
    let error_place = kata.signature.answer.is_fallible().then(|| kata.signature.columns().len());
    let mut all = Vec::new();
    for (place, (_, shape)) in kata.columns().into_iter().enumerate() {
        let (left, right) = (&fields[place], &fields[place + 1]);
        // The reader has dropped any space after the delimiter.
        let texts = ["", " "].map(|space| format!("{left}{delimiter}{space}{right}"));
        if (*shape == Shape::Text || error_place == Some(place))
            && let Some(text) = texts.into_iter().find(|text| written.contains(text))
        {
            let cells = [&fields[..place], std::slice::from_ref(&text), &fields[place + 2..]];
            all.push(Rejoined { cells: cells.concat(), text });
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::examples::rulebook;

    #[test]
    fn only_a_column_of_text_takes_in_the_next_field() {
        let fields = ["15", "Fizz", "Buzz"].map(String::from);
        let all = rejoinings(&rulebook("standard").kata, &fields, "15;Fizz; Buzz", ';');
        let cells = ["15", "Fizz; Buzz"].map(String::from).into();
        assert_eq!(all, [Rejoined { text: "Fizz; Buzz".into(), cells }]);
    }
}
