//! Every hand, in the order that finds a simple failing one soonest.

use std::sync::LazyLock;

use rowkata::cards::Rank::{self, *};
use rowkata::cards::{Card, Role, Suit, judge};

use super::Deal;

pub const ORDERS_PER_HAND: usize = 120;

/// A hand of middle ranks shows a mistake without suggesting that an ace or a ten is to blame.
const SIMPLEST_FIRST: [Rank; 13] =
    [Five, Six, Seven, Eight, Four, Three, Nine, Two, Ten, Jack, Queen, King, Ace];

/// The sorted hands that use each of 1, 2, … 6 ranks. Card `n` has rank `n / 4` and suit `n % 4`.
static SHAPES: LazyLock<Vec<Vec<[usize; 6]>>> = LazyLock::new(|| {
    let next =
        |cards: &[usize]| cards.last().map_or(0..4, |last| last + 1..last / 4 * 4 + 8).collect();
    let all = sequences(next);
    (0..6)
        .map(|last_rank| all.iter().copied().filter(|shape| shape[5] / 4 == last_rank).collect())
        .collect()
});

/// The 720 orders of six cards.
static ORDERS: LazyLock<Vec<[usize; 6]>> =
    LazyLock::new(|| sequences(|taken| (0..6).filter(|place| !taken.contains(place)).collect()));

/// All sequences of six numbers in which each is one that `next` allows after those before it.
fn sequences(next: impl Fn(&[usize]) -> Vec<usize>) -> Vec<[usize; 6]> {
    let mut all = vec![[0; 6]];
    for place in 0..6 {
        let with = |mut sequence: [usize; 6], number: usize| {
            sequence[place] = number;
            sequence
        };
        all = all
            .iter()
            .flat_map(|&start| {
                next(&start[..place]).into_iter().map(move |number| with(start, number))
            })
            .collect();
    }
    all
}

/// The hands of at most three ranks, which show nearly every mistake; those with a role again,
/// shuffled; and then the rest.
pub fn every_deal() -> impl Iterator<Item = Deal> + Send {
    let with_role = sorted_deals(2, 3).filter(|deal| judge(deal.hand()) != Role::NoRole);
    sorted_deals(2, 3).chain(with_role.enumerate().flat_map(shuffles)).chain(sorted_deals(4, 6))
}

fn sorted_deals(fewest_ranks: u32, most_ranks: u32) -> impl Iterator<Item = Deal> + Send {
    let sets =
        (0..1_u32 << 13).filter(move |set| (fewest_ranks..=most_ranks).contains(&set.count_ones()));
    sets.flat_map(|set| {
        let mut ranks: Vec<Rank> = (0..13)
            .filter(|place| set >> place & 1 == 1)
            .map(|place| SIMPLEST_FIRST[place])
            .collect();
        ranks.sort();
        SHAPES[ranks.len() - 1].iter().map(move |shape| {
            Deal(shape.map(|card| Card { rank: ranks[card / 4], suit: Suit::ALL[card % 4] }))
        })
    })
}

/// Steps of 7 spread one hand's orders over all 720, and the next hand goes on from there.
fn shuffles((index, Deal(cards)): (usize, Deal)) -> impl Iterator<Item = Deal> {
    let steps = index * ORDERS_PER_HAND..(index + 1) * ORDERS_PER_HAND;
    steps.map(move |step| Deal(ORDERS[step * 7 % ORDERS.len()].map(|place| cards[place])))
}
