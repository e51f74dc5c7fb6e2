//! The classic katas. To add a test, add a row to its table in `samples/`.

use rowkata_macros::csv_test;

#[path = "../katas/bowling/solution.rs"]
mod bowling;
#[path = "../katas/gilded-rose/solution.rs"]
mod gilded_rose;
#[path = "../katas/leap/solution.rs"]
mod leap;
#[path = "../katas/life/solution.rs"]
mod life;
#[path = "../katas/roman/solution.rs"]
mod roman;
#[path = "../katas/string-calculator/solution.rs"]
mod string_calculator;
#[path = "../katas/tennis/solution.rs"]
mod tennis;

#[csv_test("samples/leap.csv")]
fn tells(year: u32, leap: bool) {
    assert_eq!(leap::is_leap(year), leap);
}

#[csv_test("samples/roman.csv")]
fn writes(number: u32, numeral: &str) {
    assert_eq!(roman::numeral(number), numeral);
}

#[csv_test("samples/bowling.csv")]
fn scores(rolls: Vec<u8>, score: u32) {
    assert_eq!(bowling::score(&rolls), score);
}

#[csv_test("samples/tennis.csv")]
fn calls(player1: u32, player2: u32, score: &str) {
    assert_eq!(tennis::score(player1, player2), score);
}

#[csv_test("samples/string-calculator.csv", escapes = true)]
fn adds(numbers: &str, sum: &str) {
    let answer = match string_calculator::add(numbers) {
        Ok(total) => total.to_string(),
        Err(message) => format!("error: {message}"),
    };
    assert_eq!(answer, sum);
}

#[csv_test("samples/gilded-rose.csv")]
fn ages(name: &str, sell_in: i32, quality: u32, next_sell_in: i32, next_quality: u32) {
    assert_eq!(gilded_rose::update(name, sell_in, quality), (next_sell_in, next_quality));
}

#[csv_test("samples/life.csv", escapes = true)]
fn evolves(grid: &str, next: &str) {
    assert_eq!(life::next_generation(grid), next);
}

#[test]
fn there_are_2424_leap_years() {
    assert_eq!((1..=9999).filter(|&year| leap::is_leap(year)).count(), 2424);
}

#[test]
fn the_numerals_have_30000_letters_and_3888_is_the_longest() {
    let letters = |number: &u32| roman::numeral(*number).len();
    assert_eq!((1..=3999).map(|number| letters(&number)).sum::<usize>(), 30_000);
    assert_eq!((1..=3999).max_by_key(letters), Some(3888));
}
