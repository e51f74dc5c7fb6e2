//! The three classic katas. To add a test, add a row to its table in `samples/`.

use rowkata_macros::csv_test;

#[path = "../katas/bowling/solution.rs"]
mod bowling;
#[path = "../katas/leap/solution.rs"]
mod leap;
#[path = "../katas/roman/solution.rs"]
mod roman;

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
