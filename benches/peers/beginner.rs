// A right judge, as a beginner writes it. It is both compiled here and put in a practice folder.

pub fn judge(cards: [Card; 6]) -> Role {
    let mut groups: std::collections::HashMap<Rank, Vec<Suit>> = Default::default();
    for card in cards {
        groups.entry(card.rank).or_default().push(card.suit);
    }
    let mut ranks: Vec<u8> = groups.keys().map(|&rank| rank as u8).collect();
    let mut suits: Vec<Vec<Suit>> = groups.into_values().collect();
    suits.iter_mut().for_each(|group| group.sort());
    let mut sizes: Vec<usize> = suits.iter().map(Vec::len).collect();
    ranks.sort();
    sizes.sort();
    let sync = suits.iter().all(|group| *group == suits[0]);
    let run = ranks.len() == 3 && (ranks[2] - ranks[0] == 2 || ranks == [1, 12, 13]);
    match (&sizes[..], sync, run) {
        ([2, 4], _, _) => Role::An,
        ([3, 3], true, _) => Role::SDT,
        ([3, 3], false, _) => Role::DT,
        ([2, 2, 2], true, true) => Role::ScTP,
        ([2, 2, 2], false, true) => Role::CTP,
        ([2, 2, 2], true, false) => Role::STP,
        ([2, 2, 2], false, false) => Role::TP,
        _ => Role::NoRole,
    }
}
