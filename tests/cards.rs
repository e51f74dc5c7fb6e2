//! The card kata. To add a test, add a row to `samples/cards.csv`.

use rowkata::cards::{Card, Hand, HandError, Role, judge};
use rowkata_macros::csv_test;

#[csv_test("samples/cards.csv")]
fn judges(cards: [Card; 6], role: Role) -> Result<(), HandError> {
    assert_eq!(judge(Hand::new(cards)?), role);
    Ok(())
}
