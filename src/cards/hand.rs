//! Six different cards.

use std::str::FromStr;
use std::{fmt, iter};

use super::{Card, ParseCardError, Rank, Suit};

/// Six different cards, in no order. It parses from a list with commas or spaces, and prints
/// by rank.
///
/// ```
/// # use rowkata::cards::Hand;
/// let hand: Hand = "HJ,D10,H2,H10,S2,CJ".parse().unwrap();
/// assert_eq!(hand.to_string(), "S2,H2,H10,D10,HJ,CJ");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hand {
    /// One bit for each card: thirteen bits of spades, then of hearts, and so on.
    bits: u64,
}

#[inline]
fn bit(card: Card) -> u64 {
    1 << (13 * card.suit as u32 + card.rank as u32 - 1)
}

impl Hand {
    /// The hand of these cards, unless one is there twice.
    #[inline]
    pub fn new(cards: [Card; 6]) -> Result<Self, HandError> {
        let mut bits = 0;
        for card in cards {
            if bits & bit(card) != 0 {
                return Err(HandError::Twice(card));
            }
            bits |= bit(card);
        }
        Ok(Self { bits })
    }

    /// All 20,358,520 hands.
    pub fn all() -> impl Iterator<Item = Self> {
        // The next larger number with as many ones: carry the lowest block of ones up, and put
        // those that the carry swallowed back at the bottom.
        let next = |&bits: &u64| {
            let carried = bits + (1 << bits.trailing_zeros());
            Some(carried | (bits ^ carried) >> (bits.trailing_zeros() + 2))
                .filter(|&bits| bits < 1 << 52)
        };
        iter::successors(Some(0b11_1111), next).map(|bits| Self { bits })
    }

    /// The cards, by rank and then by suit.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        self.groups().flat_map(Group::cards)
    }

    /// The cards of each rank that the hand has.
    pub(super) fn groups(self) -> impl Iterator<Item = Group> {
        const ACES: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39;
        let group = move |rank: Rank| Group { rank, suits: self.bits >> (rank as u32 - 1) & ACES };
        Rank::ALL.into_iter().map(group).filter(|group| group.suits != 0)
    }

    #[inline]
    pub(super) fn rank_count(self) -> u32 {
        let in_any_suit = self.bits | self.bits >> 13 | self.bits >> 26 | self.bits >> 39;
        (in_any_suit & ((1 << 13) - 1)).count_ones()
    }
}

/// A hand's cards of one rank.
pub(super) struct Group {
    pub rank: Rank,
    /// The bits that aces of the same suits would have.
    pub suits: u64,
}

impl Group {
    pub fn size(&self) -> u32 {
        self.suits.count_ones()
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        let is_held = move |&suit: &Suit| self.suits & bit(Card { rank: Rank::Ace, suit }) != 0;
        Suit::ALL.into_iter().filter(is_held).map(move |suit| Card { rank: self.rank, suit })
    }
}

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names = text.split(|c: char| matches!(c, ',' | '，' | '、') || c.is_whitespace());
        let cards: Result<Vec<Card>, _> =
            names.filter(|name| !name.is_empty()).map(str::parse).collect();
        let cards = cards.map_err(HandError::Card)?;
        Self::new(cards[..].try_into().map_err(|_| HandError::Count(cards.len()))?)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.cards().map(|card| card.to_string()).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why some cards are no hand.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum HandError {
    /// One of them is no card.
    Card(ParseCardError),
    /// There are this many, not six.
    Count(usize),
    /// This card is there twice.
    Twice(Card),
}

impl fmt::Display for HandError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card(error) => error.fmt(f),
            Self::Count(count) => {
                write!(f, "a hand has six cards, not {count}; write one as S2,H2,D2,C2,SA,HA")
            }
            Self::Twice(card) => write!(f, "{card} is there twice; a hand is six different cards"),
        }
    }
}

/// A test that returns an error prints its `Debug`, so that is the message too.
impl fmt::Debug for HandError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for HandError {}
