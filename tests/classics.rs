//! The classic katas. To add a test, add a row to its table in `samples/`.
//!
//! Each function has its table's name, so `cargo test leap::` runs `samples/leap.csv`.

use std::fmt::Display;

use rowkata_macros::csv_test;

#[path = "../katas"]
mod katas {
    #[path = "bowling/solution.rs"]
    pub mod bowling;
    #[path = "gilded-rose/solution.rs"]
    pub mod gilded_rose;
    #[path = "leap/solution.rs"]
    pub mod leap;
    #[path = "life/solution.rs"]
    pub mod life;
    #[path = "roman/solution.rs"]
    pub mod roman;
    #[path = "string-calculator/solution.rs"]
    pub mod string_calculator;
    #[path = "tennis/solution.rs"]
    pub mod tennis;
}

#[csv_test("samples/leap.csv")]
fn leap(year: u32, leap: bool) {
    assert_answer(katas::leap::is_leap(year), leap);
}

#[csv_test("samples/roman.csv")]
fn roman(number: u32, numeral: &str) {
    assert_answer(katas::roman::numeral(number).as_str(), numeral);
}

#[csv_test("samples/bowling.csv")]
fn bowling(rolls: Vec<u8>, score: u32) {
    assert_answer(katas::bowling::score(&rolls), score);
}

#[csv_test("samples/tennis.csv")]
fn tennis(player1: u32, player2: u32, score: &str) {
    assert_answer(katas::tennis::score(player1, player2).as_str(), score);
}

#[csv_test("samples/string-calculator.csv", escapes = true)]
fn string_calculator(numbers: &str, sum: &str) {
    let answer = match katas::string_calculator::add(numbers) {
        Ok(total) => total.to_string(),
        Err(message) => format!("error: {message}"),
    };
    assert_answer(escaped(&answer), escaped(sum));
}

#[csv_test("samples/gilded-rose.csv")]
fn gilded_rose(name: &str, sell_in: i32, quality: u32, next_sell_in: i32, next_quality: u32) {
    let answer = katas::gilded_rose::update(name, sell_in, quality);
    assert_answer(two_cells(answer), two_cells((next_sell_in, next_quality)));
}

#[csv_test("samples/life.csv", escapes = true)]
fn life(grid: &str, next: &str) {
    assert_answer(escaped(&katas::life::next_generation(grid)), escaped(next));
}

/// Like `assert_eq!`, but a failure says which is which, and spells both as the table does.
#[track_caller]
fn assert_answer<T: PartialEq + Display>(answer: T, expected: T) {
    assert!(answer == expected, "the code answers `{answer}`, and the row expects `{expected}`");
}

/// Text as a table with `escapes = true` writes it.
fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace('\n', r"\n")
}

fn two_cells((sell_in, quality): (i32, u32)) -> String {
    format!("{sell_in},{quality}")
}

#[test]
fn there_are_2424_leap_years() {
    assert_eq!((1..=9999).filter(|&year| katas::leap::is_leap(year)).count(), 2424);
}

#[test]
fn the_numerals_have_30000_letters_and_3888_is_the_longest() {
    let letters = |number: &u32| katas::roman::numeral(*number).len();
    assert_eq!((1..=3999).map(|number| letters(&number)).sum::<usize>(), 30_000);
    assert_eq!((1..=3999).max_by_key(letters), Some(3888));
}
