pub fn judge(cards: [Card; 6]) -> Role {
    let _ = cards; // Delete this line once your code uses the cards.
    todo!()
}
