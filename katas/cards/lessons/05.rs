use std::collections::BTreeMap;

pub fn judge(cards: [Card; 6]) -> Role {
    let mut counts: BTreeMap<Rank, usize> = BTreeMap::new();
    for card in cards {
        *counts.entry(card.rank).or_default() += 1;
    }
    let sizes: Vec<usize> = counts.into_values().collect();
    match sizes[..] {
        [4, 2] => Role::An,
        [3, 3] => Role::DT,
        [2, 2, 2] => Role::TP,
        _ => Role::NoRole,
    }
}
