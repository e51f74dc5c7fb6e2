use std::collections::{BTreeMap, BTreeSet};

/// Any three neighbours here are a run. The ace is 1 and the king is 13.
const ORDER: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

pub fn judge(cards: [Card; 6]) -> Role {
    let mut groups: BTreeMap<u8, BTreeSet<Suit>> = BTreeMap::new();
    for card in cards {
        groups.entry(card.rank as u8).or_default().insert(card.suit);
    }
    let sizes: Vec<usize> = groups.values().map(BTreeSet::len).collect();
    let sync = groups.values().min() == groups.values().max();
    let run = ORDER.windows(3).any(|run| run.iter().all(|rank| groups.contains_key(rank)));
    match sizes[..] {
        [4, 2] | [2, 4] => Role::An,
        [3, 3] if sync => Role::SDT,
        [3, 3] => Role::DT,
        [2, 2, 2] if sync && run => Role::ScTP,
        [2, 2, 2] if run => Role::CTP,
        [2, 2, 2] if sync => Role::STP,
        [2, 2, 2] => Role::TP,
        _ => Role::NoRole,
    }
}
