//! The card kata. To add a test, add a row to `samples/cards.csv`.

use rowkata::cards::{Card, Hand, HandError, Role, judge};
use rowkata_macros::csv_test;

#[csv_test("samples/cards.csv")]
fn cards(cards: [Card; 6], role: Role) -> Result<(), HandError> {
    let answer = judge(Hand::new(cards)?);
    assert!(answer == role, "the code answers `{answer}`, and the row expects `{role}`");
    Ok(())
}
