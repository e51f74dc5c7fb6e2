//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

use Rank::*;
use Role::*;
use solution::judge;

pub fn four_and_any_two(cards: [Card; 6]) -> Role {
    if sizes(cards).contains(&4) { An } else { judge(cards) }
}

pub fn four_and_two_as_pairs(cards: [Card; 6]) -> Role {
    with_role(cards, An, TP)
}

pub fn four_is_lower(cards: [Card; 6]) -> Role {
    if sizes(cards) == [2, 4] { NoRole } else { judge(cards) }
}

pub fn four_is_higher(cards: [Card; 6]) -> Role {
    if sizes(cards) == [4, 2] { NoRole } else { judge(cards) }
}

pub fn one_trio(cards: [Card; 6]) -> Role {
    if sizes(cards).contains(&3) { with_role(cards, NoRole, DT) } else { judge(cards) }
}

pub fn two_pairs(cards: [Card; 6]) -> Role {
    let pairs = sizes(cards).into_iter().filter(|&size| size == 2).count();
    if pairs == 2 { TP } else { judge(cards) }
}

pub fn any_three_ranks(cards: [Card; 6]) -> Role {
    if sizes(cards).len() == 3 { with_role(cards, NoRole, TP) } else { judge(cards) }
}

pub fn trios_never_sync(cards: [Card; 6]) -> Role {
    with_role(cards, SDT, DT)
}

pub fn trios_always_sync(cards: [Card; 6]) -> Role {
    with_role(cards, DT, SDT)
}

pub fn run_before_sync(cards: [Card; 6]) -> Role {
    with_role(cards, ScTP, CTP)
}

pub fn sync_needs_a_run(cards: [Card; 6]) -> Role {
    with_role(cards, STP, TP)
}

pub fn ace_only_high(cards: [Card; 6]) -> Role {
    with_run(cards, is_run(cards) && ranks(&cards) != [Ace, Two, Three])
}

pub fn ace_only_low(cards: [Card; 6]) -> Role {
    with_run(cards, is_run(cards) && ranks(&cards) != [Ace, Queen, King])
}

pub fn ace_in_the_middle(cards: [Card; 6]) -> Role {
    with_run(cards, is_run(cards) || ranks(&cards) == [Ace, Two, King])
}

pub fn ranks_as_text(cards: [Card; 6]) -> Role {
    with_run(cards, is_run(cards) && ranks(&cards) != [Jack, Queen, King])
}

pub fn eight_nine_ten(cards: [Card; 6]) -> Role {
    with_run(cards, is_run(cards) && ranks(&cards) != [Eight, Nine, Ten])
}

pub fn ten_and_jack_apart(cards: [Card; 6]) -> Role {
    let has_both = ranks(&cards).contains(&Ten) && ranks(&cards).contains(&Jack);
    with_run(cards, is_run(cards) && !has_both)
}

pub fn first_gap(cards: [Card; 6]) -> Role {
    with_run(cards, is_run(cards) || matches!(gaps(cards)[..], [1, _]))
}

pub fn last_gap(cards: [Card; 6]) -> Role {
    with_run(cards, is_run(cards) || matches!(gaps(cards)[..], [_, 1]))
}

pub fn equal_gaps(cards: [Card; 6]) -> Role {
    with_run(cards, is_run(cards) || gaps(cards).first() == gaps(cards).last())
}

pub fn first_two_pairs(cards: [Card; 6]) -> Role {
    with_sync(cards, |pairs| have_same_suits(&pairs[0], &pairs[1]))
}

pub fn last_two_pairs(cards: [Card; 6]) -> Role {
    with_sync(cards, |pairs| have_same_suits(&pairs[1], &pairs[2]))
}

pub fn outer_pairs(cards: [Card; 6]) -> Role {
    with_sync(cards, |pairs| have_same_suits(&pairs[0], &pairs[2]))
}

pub fn one_shared_suit(cards: [Card; 6]) -> Role {
    with_sync(cards, |pairs| {
        pairs[0].iter().any(|suit| pairs.iter().all(|pair| pair.contains(suit)))
    })
}

pub fn same_colours(cards: [Card; 6]) -> Role {
    with_sync(cards, |pairs| pairs.iter().all(|pair| reds(pair) == reds(&pairs[0])))
}

pub fn trios_of_same_colours(cards: [Card; 6]) -> Role {
    match &suits(&cards)[..] {
        [one, other] if reds(one) == reds(other) => with_role(cards, DT, SDT),
        _ => judge(cards),
    }
}

pub fn ranks_side_by_side(cards: [Card; 6]) -> Role {
    let stretches = cards.chunk_by(|card, next| card.rank == next.rank).count();
    if stretches == ranks(&cards).len() { judge(cards) } else { NoRole }
}

pub fn four_side_by_side(cards: [Card; 6]) -> Role {
    if judge(cards) == An { ranks_side_by_side(cards) } else { judge(cards) }
}

pub fn trios_side_by_side(cards: [Card; 6]) -> Role {
    if sizes(cards) == [3, 3] { ranks_side_by_side(cards) } else { judge(cards) }
}

pub fn suits_in_order(cards: [Card; 6]) -> Role {
    with_sync(cards, |pairs| pairs.iter().all(|pair| *pair == pairs[0]))
}

pub fn trio_suits_in_order(cards: [Card; 6]) -> Role {
    match &suits(&cards)[..] {
        [one, other] if one != other => with_role(cards, SDT, DT),
        _ => judge(cards),
    }
}

pub fn suits_too_early(cards: [Card; 6]) -> Role {
    with_sync(cards, |_| (3..=6).any(|read| are_three_alike(&suits(&cards[..read]))))
}

pub fn no_runs(cards: [Card; 6]) -> Role {
    with_run(cards, false)
}

/// The different ranks, ascending.
fn ranks(cards: &[Card]) -> Vec<Rank> {
    Rank::ALL.into_iter().filter(|&rank| cards.iter().any(|card| card.rank == rank)).collect()
}

/// The suits of each of those ranks, as they were dealt.
fn suits(cards: &[Card]) -> Vec<Vec<Suit>> {
    ranks(cards).into_iter().map(|rank| suits_of(rank, cards)).collect()
}

fn suits_of(rank: Rank, cards: &[Card]) -> Vec<Suit> {
    cards.iter().filter(|card| card.rank == rank).map(|card| card.suit).collect()
}

fn sizes(cards: [Card; 6]) -> Vec<usize> {
    suits(&cards).iter().map(Vec::len).collect()
}

fn gaps(cards: [Card; 6]) -> Vec<u8> {
    ranks(&cards).windows(2).map(|pair| pair[1] as u8 - pair[0] as u8).collect()
}

fn reds(suits: &[Suit]) -> usize {
    suits.iter().filter(|suit| matches!(suit, Suit::Hearts | Suit::Diamonds)).count()
}

fn have_same_suits(one: &[Suit], other: &[Suit]) -> bool {
    one.len() == other.len() && one.iter().all(|suit| other.contains(suit))
}

fn are_three_alike(groups: &[Vec<Suit>]) -> bool {
    groups.len() == 3 && groups.iter().all(|group| have_same_suits(group, &groups[0]))
}

fn is_run(cards: [Card; 6]) -> bool {
    matches!(judge(cards), ScTP | CTP)
}

/// The right role, but for one that is taken for another.
fn with_role(cards: [Card; 6], right: Role, instead: Role) -> Role {
    if judge(cards) == right { instead } else { judge(cards) }
}

/// The right role, but `run` says whether three pairs are a run.
fn with_run(cards: [Card; 6], run: bool) -> Role {
    match judge(cards) {
        ScTP | STP => triple_pair(true, run),
        CTP | TP => triple_pair(false, run),
        role => role,
    }
}

/// The right role, but `is_sync` says whether the suits of three pairs are sync.
fn with_sync(cards: [Card; 6], is_sync: impl Fn(&[Vec<Suit>]) -> bool) -> Role {
    match judge(cards) {
        ScTP | CTP | STP | TP => triple_pair(is_sync(&suits(&cards)), is_run(cards)),
        role => role,
    }
}

fn triple_pair(sync: bool, run: bool) -> Role {
    match (sync, run) {
        (true, true) => ScTP,
        (true, false) => STP,
        (false, true) => CTP,
        (false, false) => TP,
    }
}
