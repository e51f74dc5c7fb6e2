//! Wrong solutions of the card kata. Each is right but for one belief.

use rowkata::cards::Rank::{self, *};
use rowkata::cards::Role::{self, *};
use rowkata::cards::{Card, RankOrder, Suit};

use super::{Cards, Deal};
use crate::coach::kata::Mistake;

/// The ranks of some cards, ascending, and the suits of each as they were dealt.
fn groups(cards: &[Card]) -> (Vec<Rank>, Vec<Vec<Suit>>) {
    let ranks: Vec<Rank> =
        Rank::ALL.into_iter().filter(|&rank| cards.iter().any(|card| card.rank == rank)).collect();
    let suits = |&rank: &Rank| {
        cards.iter().filter(|card| card.rank == rank).map(|card| card.suit).collect()
    };
    let suits = ranks.iter().map(suits).collect();
    (ranks, suits)
}

fn same(one: &[Suit], other: &[Suit]) -> bool {
    one.len() == other.len() && one.iter().all(|suit| other.contains(suit))
}

fn all_alike<T: PartialEq>(suits: &[Vec<Suit>], view: impl Fn(&[Suit]) -> T) -> bool {
    suits.iter().all(|group| view(group) == view(&suits[0]))
}

fn triple_pair(sync: bool, run: bool) -> Role {
    [[TP, CTP], [STP, ScTP]][usize::from(sync)][usize::from(run)]
}

/// Judges with `is_run` deciding, from three ascending ranks and the truth, what a run is.
fn with_runs(deal: Deal, order: &RankOrder, is_run: fn([Rank; 3], bool) -> bool) -> Role {
    match (order.judge(deal.hand()), &groups(&deal.0).0[..]) {
        (role @ (ScTP | CTP | STP | TP), &[a, b, c]) => {
            triple_pair(matches!(role, ScTP | STP), is_run([a, b, c], matches!(role, ScTP | CTP)))
        }
        (role, _) => role,
    }
}

/// Judges with `is_sync` deciding, from the suits of three pairs, what sync is.
fn with_sync(deal: Deal, order: &RankOrder, is_sync: impl Fn(&[Vec<Suit>]) -> bool) -> Role {
    match order.judge(deal.hand()) {
        role @ (ScTP | CTP | STP | TP) => {
            triple_pair(is_sync(&groups(&deal.0).1), matches!(role, ScTP | CTP))
        }
        role => role,
    }
}

/// Judges with `role` deciding from the sizes of the groups, by ascending rank, and the truth.
fn with_sizes(deal: Deal, order: &RankOrder, role: impl Fn(&[usize], Role) -> Role) -> Role {
    role(&groups(&deal.0).1.iter().map(Vec::len).collect::<Vec<_>>(), order.judge(deal.hand()))
}

fn with_role(deal: Deal, order: &RankOrder, right: Role, instead: Role) -> Role {
    with_sizes(deal, order, |_, role| if role == right { instead } else { role })
}

fn gaps(ranks: [Rank; 3]) -> (u8, u8) {
    (ranks[1] as u8 - ranks[0] as u8, ranks[2] as u8 - ranks[1] as u8)
}

const fn thinks(belief: &'static str, answer: fn(Deal, &RankOrder) -> Role) -> Mistake<Cards> {
    Mistake { belief, answer }
}

#[rustfmt::skip]
pub const MISTAKES: &[Mistake<Cards>] = &[
    thinks("the rank order is still the standard one",
        |deal, _| RankOrder::STANDARD.judge(deal.hand())),

    thinks("four of a rank and any two cards is An",
        |deal, order| with_sizes(deal, order, |sizes, role| if sizes.contains(&4) { An } else { role })),
    thinks("four and two is three pairs",
        |deal, order| with_role(deal, order, An, TP)),
    thinks("in An, the four is always the lower rank",
        |deal, order| with_sizes(deal, order, |sizes, role| if sizes == [2, 4] { NoRole } else { role })),
    thinks("one trio and any three cards is DT",
        |deal, order| with_sizes(deal, order, |sizes, role| if sizes.contains(&3) && role == NoRole { DT } else { role })),
    thinks("two pairs are enough for TP",
        |deal, order| with_sizes(deal, order, |sizes, role| if sizes.len() == 4 && !sizes.contains(&3) { TP } else { role })),
    thinks("any hand of three ranks is three pairs",
        |deal, order| with_sizes(deal, order, |sizes, role| if sizes.len() == 3 && role == NoRole { TP } else { role })),
    thinks("two trios are never sync",
        |deal, order| with_role(deal, order, SDT, DT)),
    thinks("two shared suits are enough for two trios to be sync",
        |deal, order| with_role(deal, order, DT, SDT)),
    thinks("a run with sync is only cTP",
        |deal, order| with_role(deal, order, ScTP, CTP)),
    thinks("sync counts only in a run",
        |deal, order| with_role(deal, order, STP, TP)),

    thinks("A,2,3 is no run",
        |deal, order| with_runs(deal, order, |ranks, run| run && ranks != [Ace, Two, Three])),
    thinks("Q,K,A is no run",
        |deal, order| with_runs(deal, order, |ranks, run| run && ranks != [Ace, Queen, King])),
    thinks("K,A,2 is a run",
        |deal, order| with_runs(deal, order, |ranks, run| run || ranks == [Ace, Two, King])),
    thinks("J,Q,K is no run (it sorts ranks as text)",
        |deal, order| with_runs(deal, order, |ranks, run| run && ranks != [Jack, Queen, King])),
    thinks("8,9,10 is no run (as a published solution does)",
        |deal, order| with_runs(deal, order, |ranks, run| run && ranks != [Eight, Nine, Ten])),
    thinks("no run joins the ten to the jack",
        |deal, order| with_runs(deal, order, |ranks, run| run && !(ranks.contains(&Ten) && ranks.contains(&Jack)))),
    thinks("only the first gap makes a run",
        |deal, order| with_runs(deal, order, |ranks, run| run || gaps(ranks).0 == 1)),
    thinks("only the last gap makes a run",
        |deal, order| with_runs(deal, order, |ranks, run| run || gaps(ranks).1 == 1)),
    thinks("any two equal gaps make a run",
        |deal, order| with_runs(deal, order, |ranks, run| run || gaps(ranks).0 == gaps(ranks).1)),

    thinks("only the first two pairs need the same suits",
        |deal, order| with_sync(deal, order, |suits| same(&suits[0], &suits[1]))),
    thinks("only the last two pairs need the same suits",
        |deal, order| with_sync(deal, order, |suits| same(&suits[1], &suits[2]))),
    thinks("only the lowest and the highest pair need the same suits",
        |deal, order| with_sync(deal, order, |suits| same(&suits[0], &suits[2]))),
    thinks("one shared suit is enough for sync",
        |deal, order| with_sync(deal, order, |suits| suits[0].iter().any(|suit| suits.iter().all(|pair| pair.contains(suit))))),
    thinks("the same colours are enough for sync",
        |deal, order| with_sync(deal, order, |suits| {
            all_alike(suits, |pair| pair.iter().filter(|suit| matches!(suit, Suit::Hearts | Suit::Diamonds)).count())
        })),

    thinks("equal ranks lie next to each other",
        |deal, order| {
            let stretches = deal.0.chunk_by(|one, next| one.rank == next.rank).count();
            with_sizes(deal, order, |sizes, role| if stretches == sizes.len() { role } else { NoRole })
        }),
    thinks("sync pairs list their suits in the same order",
        |deal, order| with_sync(deal, order, |suits| all_alike(suits, <[Suit]>::to_vec))),
    thinks("suits can be compared before all cards are read (as a published solution does)",
        |deal, order| with_sync(deal, order, |_| {
            (3..=6).map(|read| groups(&deal.0[..read]).1).any(|suits| suits.len() == 3 && suits.iter().all(|pair| same(pair, &suits[0])))
        })),
];

pub const WITNESSES: &str = "
    S5,H5,D5,C5,S7,H7  S5,H5,S7,H7,D7,C7  S5,H5,D5,C5,S7,S9  S5,H5,D5,S7,H7,S9  S5,H5,S7,H7,S9,SJ
    S5,H5,D5,S7,H7,D7  S5,H5,D5,S7,H7,C7  S5,H5,S6,H6,S7,H7  S5,H5,S6,H6,S9,H9  S3,H3,S6,H6,S7,H7
    S3,H3,S5,H5,S7,H7  S3,H3,S6,H6,S9,H9  S5,H5,S6,H6,S7,D7  S5,H5,S6,D6,S7,D7  S5,H5,S6,D6,S7,H7
    S8,H8,S9,H9,S10,H10  S10,H10,SJ,HJ,SQ,HQ  SJ,HJ,SQ,HQ,SK,HK  SQ,HQ,SK,HK,SA,HA  SA,HA,S2,H2,S3,H3
    SK,HK,SA,HA,S2,H2  S5,H5,H6,S6,S7,H7  S5,S6,S7,H5,H6,H7  S2,S4,SA,C2,C4,HA
";
