//! Each row of the table is one test. To add a test, add a row.

use practice::{Card, Role, judge};
use rowkata_macros::csv_test;

#[csv_test("samples/cards.csv")]
fn judges(cards: [Card; 6], role: Role) {
    for (place, card) in cards.iter().enumerate() {
        assert!(!cards[..place].contains(card), "{card} is there twice; mend the row");
    }
    assert_eq!(judge(cards), role, "left is your code's answer, right is the row's");
}
