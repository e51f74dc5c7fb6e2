pub fn judge(cards: [Card; 6]) -> Role {
    let groups = groups(&cards);
    match sizes(&groups)[..] {
        [4, 2] => Role::An,
        [3, 3] if is_sync(&groups) => Role::SDT,
        [3, 3] => Role::DT,
        [2, 2, 2] if is_sync(&groups) => Role::STP,
        [2, 2, 2] => Role::TP,
        _ => Role::NoRole,
    }
}

/// The cards in stretches of one rank.
fn groups(cards: &[Card]) -> Vec<&[Card]> {
    cards.chunk_by(|card, next| card.rank == next.rank).collect()
}

fn sizes(groups: &[&[Card]]) -> Vec<usize> {
    groups.iter().map(|group| group.len()).collect()
}

fn is_sync(groups: &[&[Card]]) -> bool {
    groups.iter().all(|group| suits(group) == suits(groups[0]))
}

fn suits(group: &[Card]) -> Vec<Suit> {
    group.iter().map(|card| card.suit).collect()
}
