//! The card kata, as the coach sees it.

mod inputs;
mod lessons;
mod mistakes;

use std::fmt;
use std::str::FromStr;

use rowkata::cards::{Card, Hand, HandError, RankOrder, Role};
use rowkata_table::{Error, Row};

use super::kata::{Kata, Lesson, Mistake, Twist};

pub const CARD_COLUMNS: [&str; 6] = ["card1", "card2", "card3", "card4", "card5", "card6"];

/// Six different cards in an order, which should not matter but may to a wrong solution.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Deal(pub(super) [Card; 6]);

impl Deal {
    pub fn read(row: &Row) -> Result<Self, Error> {
        let cards = [
            row.parse(0)?,
            row.parse(1)?,
            row.parse(2)?,
            row.parse(3)?,
            row.parse(4)?,
            row.parse(5)?,
        ];
        Hand::new(cards).map(|_| Self(cards)).map_err(|error| row.refuse(error))
    }

    #[inline]
    pub fn hand(self) -> Hand {
        Hand::new(self.0).expect("a deal is six different cards")
    }
}

impl FromStr for Deal {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let cards: Vec<Card> =
            text.split(',').map(str::parse).collect::<Result<_, _>>().map_err(HandError::Card)?;
        let cards = cards[..].try_into().map_err(|_| HandError::Count(cards.len()))?;
        Hand::new(cards).map(|_| Self(cards))
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(|card| card.to_string()).join(","))
    }
}

pub struct Cards;

impl Kata for Cards {
    type Input = Deal;
    type Answer = Role;
    type Rules = RankOrder;

    const NAME: &str = "cards";
    const INPUT_COLUMNS: &[&str] = &CARD_COLUMNS;
    const ANSWER_COLUMN: &str = "role";

    const FILES: &[(&str, &str)] = &[
        ("tests/cards.rs", include_str!("../../../katas/cards/test.rs")),
        ("src/card.rs", include_str!("../../cards/card.rs")),
        ("src/role.rs", include_str!("../../cards/role.rs")),
        ("src/spelling.rs", include_str!("../../spelling.rs")),
    ];
    const RULES: &str = include_str!("../../../katas/cards/rules.md");
    const PRELUDE: &str = include_str!("../../../katas/cards/prelude.rs.in");
    const STUB: &str = include_str!("../../../katas/cards/stub.rs");
    const SOLUTION: &str = include_str!("../../../katas/cards/solution.rs");

    const LESSONS: &[Lesson] = lessons::LESSONS;
    const TWISTS: &[Twist<Self>] = lessons::TWISTS;
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;

    const PROBE: &str = include_str!("../../../katas/cards/probe.rs");
    const INPUT_COUNT: usize = 20_358_520 + 63_960 * inputs::ORDERS_PER_HAND;
    const COVERAGE: &str = "all 20,358,520 hands sorted by rank,\nand on each of the 63,960 that have a role in 120 of its 720 card orders";

    fn read_input(row: &Row) -> Result<Deal, Error> {
        Deal::read(row)
    }

    fn answer(deal: Deal, order: &RankOrder) -> Role {
        order.judge(deal.hand())
    }

    fn explain(deal: Deal, order: &RankOrder) -> String {
        order.explain(deal.hand())
    }

    fn inputs() -> impl Iterator<Item = Deal> + Send {
        inputs::every_deal()
    }

    fn witnesses() -> Vec<Deal> {
        mistakes::WITNESSES.split_whitespace().flat_map(str::parse).collect()
    }

    /// One byte for each card: its place in a deck sorted by rank and then by suit.
    fn encode_input(deal: Deal) -> u64 {
        deal.0
            .iter()
            .rev()
            .fold(0, |code, card| code << 8 | (4 * (card.rank as u64 - 1) + card.suit as u64))
    }

    fn encode_answer(role: Role) -> u64 {
        role as u64
    }

    fn decode_answer(code: u64) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| role as u64 == code)
    }
}
