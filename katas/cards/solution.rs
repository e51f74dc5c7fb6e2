/// Any three neighbours here are a run. The ace is 1 and the king is 13.
const ORDER: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

pub fn judge(mut cards: [Card; 6]) -> Role {
    // This settles 997 hands in 1,000, so it saves `kata check` most of its time.
    if has_lone_card(&cards) {
        return Role::NoRole;
    }
    cards.sort();
    let groups = groups(&cards);
    match sizes(&groups)[..] {
        [4, 2] | [2, 4] => Role::An,
        [3, 3] if is_sync(&groups) => Role::SDT,
        [3, 3] => Role::DT,
        [2, 2, 2] if is_sync(&groups) && is_run(&groups) => Role::ScTP,
        [2, 2, 2] if is_run(&groups) => Role::CTP,
        [2, 2, 2] if is_sync(&groups) => Role::STP,
        [2, 2, 2] => Role::TP,
        _ => Role::NoRole,
    }
}

fn has_lone_card(cards: &[Card]) -> bool {
    cards.iter().any(|card| cards.iter().filter(|other| other.rank == card.rank).count() == 1)
}

/// The cards in stretches of one rank.
fn groups(cards: &[Card]) -> Vec<&[Card]> {
    cards.chunk_by(|card, next| card.rank == next.rank).collect()
}

fn sizes(groups: &[&[Card]]) -> Vec<usize> {
    groups.iter().map(|group| group.len()).collect()
}

fn is_sync(groups: &[&[Card]]) -> bool {
    groups.iter().all(|group| suits(group).eq(suits(groups[0])))
}

fn suits(group: &[Card]) -> impl Iterator<Item = Suit> {
    group.iter().map(|card| card.suit)
}

fn is_run(groups: &[&[Card]]) -> bool {
    ORDER.windows(3).any(|run| groups.iter().all(|group| run.contains(&number(group))))
}

fn number(group: &[Card]) -> u8 {
    group[0].rank as u8
}
