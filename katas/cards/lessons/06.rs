use std::collections::BTreeMap;

pub fn judge(cards: [Card; 6]) -> Role {
    let mut groups: BTreeMap<Rank, Vec<Suit>> = BTreeMap::new();
    for card in cards {
        groups.entry(card.rank).or_default().push(card.suit);
    }
    let suits: Vec<&Vec<Suit>> = groups.values().collect();
    let sizes: Vec<usize> = suits.iter().map(|group| group.len()).collect();
    match sizes[..] {
        [4, 2] => Role::An,
        [3, 3] if suits[0] == suits[1] => Role::SDT,
        [3, 3] => Role::DT,
        [2, 2, 2] => Role::TP,
        _ => Role::NoRole,
    }
}
