pub fn judge(cards: [Card; 6]) -> Role {
    if groups(&cards).len() == 2 { Role::An } else { Role::NoRole }
}

/// The cards in stretches of one rank.
fn groups(cards: &[Card]) -> Vec<&[Card]> {
    cards.chunk_by(|card, next| card.rank == next.rank).collect()
}
