use std::collections::BTreeSet;

pub fn judge(cards: [Card; 6]) -> Role {
    let ranks = BTreeSet::from(cards.map(|card| card.rank));
    if ranks.len() == 2 { Role::An } else { Role::NoRole }
}
