//! A playing card.

use std::fmt;
use std::str::FromStr;

use super::spelling::plain;

/// A suit, written `S`, `H`, `D` or `C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

/// A rank, written `A`, `2` to `10`, `J`, `Q` or `K`. Ranks sort in that order, and `rank as u8`
/// counts from 1 to 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

/// A card, written as its suit and then its rank: `S10`. `10s`, `♠10` and `Ｓ１０` parse too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Suit {
    /// The four suits.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    fn name(self) -> &'static str {
        ["S", "H", "D", "C"][self as usize]
    }
}

impl Rank {
    /// The thirteen ranks.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    fn name(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize - 1]
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let number = match name.as_bytes() {
            b"A" => 1,
            &[digit @ b'2'..=b'9'] => digit - b'0',
            b"10" => 10,
            b"J" => 11,
            b"Q" => 12,
            b"K" => 13,
            _ => return None,
        };
        Some(Self::ALL[usize::from(number) - 1])
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = plain(text);
        let split = |suit: Suit| {
            Some((suit, name.strip_prefix(suit.name()).or(name.strip_suffix(suit.name()))?))
        };
        let parts = Suit::ALL.into_iter().find_map(split);
        let card = parts.and_then(|(suit, rank)| Some(Self { rank: Rank::named(rank)?, suit }));
        card.ok_or_else(|| ParseCardError {
            text: text.to_owned(),
            // `DT` is a role, so `T` is never a rank.
            ten: parts
                .filter(|&(_, rank)| rank == "T")
                .map(|(suit, _)| Self { rank: Rank::Ten, suit }),
        })
    }
}

/// Text that is no card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError {
    text: String,
    ten: Option<Card>,
}

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} is no card; write ", self.text)?;
        match self.ten {
            Some(ten) => write!(f, "{ten}"),
            None => write!(f, "a suit (S H D C) and a rank (A 2 3 4 5 6 7 8 9 10 J Q K)"),
        }
    }
}

impl std::error::Error for ParseCardError {}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&[self.suit.name(), self.rank.name()].concat())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
