// Every hand, and no class of hands in one order only. Simple, sorted hands come first.

use std::sync::LazyLock;

use Rank::*;

type Hand = [Card; 6];

/// A hand of middle ranks shows a mistake without suggesting that an ace or a ten is to blame.
const SIMPLEST_FIRST: [Rank; 13] =
    [Five, Six, Seven, Eight, Four, Three, Nine, Two, Ten, Jack, Queen, King, Ace];

pub fn inputs() -> impl Iterator<Item = Hand> {
    let of_few_ranks = rank_sets().filter(|ranks| ranks.len() <= 3);
    let of_more_ranks = (4..=6).map(|count| SIMPLEST_FIRST[..count].to_vec());
    let sorted = of_few_ranks.chain(of_more_ranks).flat_map(sorted_hands);
    let mut dice = Dice(1);
    sorted.chain(rank_sets().flat_map(move |ranks| deals(ranks, &mut dice)))
}

/// Each choice of two to six ranks.
fn rank_sets() -> impl Iterator<Item = Vec<Rank>> {
    let sets = (0..1_u32 << 13).filter(|set| (2..=6).contains(&set.count_ones()));
    sets.map(|set| {
        (0..13).filter(|bit| set >> bit & 1 == 1).map(|bit| SIMPLEST_FIRST[bit]).collect()
    })
}

/// Every hand that has just these ranks.
fn sorted_hands(mut ranks: Vec<Rank>) -> Vec<Hand> {
    static SHAPES: LazyLock<Vec<[usize; 6]>> = LazyLock::new(shapes);
    ranks.sort();
    let fitting = SHAPES.iter().filter(|shape| shape[5] / 4 == ranks.len() - 1);
    let card = |number: usize| Card { rank: ranks[number / 4], suit: Suit::ALL[number % 4] };
    fitting.map(|shape| shape.map(card)).collect()
}

/// The sorted hands that leave out no rank below their highest. Card `n` has rank `n / 4`.
fn shapes() -> Vec<[usize; 6]> {
    let mut shapes: Vec<[usize; 6]> = (0..4).map(|first| [first; 6]).collect();
    for place in 1..6 {
        for mut shape in std::mem::take(&mut shapes) {
            let last = shape[place - 1];
            for card in last + 1..(last / 4 + 2) * 4 {
                shape[place] = card;
                shapes.push(shape);
            }
        }
    }
    shapes
}

/// The hands of these ranks. The rarer a kind of hand is, the more orders it is dealt in.
fn deals(ranks: Vec<Rank>, dice: &mut Dice) -> Vec<Hand> {
    let rank_count = ranks.len();
    let mut deals = Vec::new();
    for hand in sorted_hands(ranks) {
        if rank_count > 3 {
            deals.push(dice.shuffled(hand));
        } else if rank_count == 2 || has_two_suits(hand) {
            deals.extend(orders(hand, |card| card));
        } else {
            deals.extend(orders(hand, |card| card.rank).map(|deal| dice.suits_shuffled(deal)));
        }
    }
    deals
}

fn has_two_suits(hand: Hand) -> bool {
    Suit::ALL.iter().filter(|&&suit| hand.iter().any(|card| card.suit == suit)).count() == 2
}

/// Each order of a sorted hand, where cards with the same key count as alike.
fn orders<Key: Ord>(hand: Hand, key: fn(Card) -> Key) -> impl Iterator<Item = Hand> {
    std::iter::successors(Some(hand), move |&hand| next_order(hand, key))
}

/// The order that follows, as in a dictionary.
fn next_order<Key: Ord>(mut hand: Hand, key: fn(Card) -> Key) -> Option<Hand> {
    let rising = (0..5).rfind(|&place| key(hand[place]) < key(hand[place + 1]))?;
    let larger = (0..6).rfind(|&place| key(hand[place]) > key(hand[rising]))?;
    hand.swap(rising, larger);
    hand[rising + 1..].reverse();
    Some(hand)
}

/// Seeded chance, from a linear congruential generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }

    fn shuffled(&mut self, mut hand: Hand) -> Hand {
        for place in 1..6 {
            hand.swap(place, self.below(place + 1));
        }
        hand
    }

    /// Any two cards of one rank may change places.
    fn suits_shuffled(&mut self, mut hand: Hand) -> Hand {
        for place in 1..6 {
            for other in 0..place {
                if hand[place].rank == hand[other].rank && self.below(2) == 1 {
                    hand.swap(place, other);
                }
            }
        }
        hand
    }
}
