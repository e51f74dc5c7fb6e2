//! Counts the roles in a stream of hands.

use std::io::Read;

use rowkata::cards::{Card, Hand, Rank, RankOrder, Role, Suit, Tally};
use rowkata_table::{BorrowedRow, Column, Error, Need, Options, Reader};

use crate::error;
use crate::text::error::BadLines;

const CARD_COLUMNS: [&str; 6] = ["card1", "card2", "card3", "card4", "card5", "card6"];
/// A placeholder that fills an array until the real cards are read.
const ANY_CARD: Card = Card { rank: Rank::Ace, suit: Suit::Spades };

pub fn count(input: impl Read, file: &str, order: &RankOrder) -> error::Result<Tally> {
    let scanner = &Scanner::new();
    let mut columns = CARD_COLUMNS.map(Column::new).to_vec();
    columns.push(Column { need: Need::Nothing, ..Column::new("role") });
    let in_file = |error: Error| error::Error::input(error.in_file(file));
    let mut reader = Reader::new(input, &columns, Options::default()).map_err(in_file)?;
    let mut tally = Tally::default();
    let mut bad_lines = BadLines::default();
    while let Some(row) = reader.next_row() {
        match row.and_then(|row| hand(&row, scanner)) {
            Ok(hand) => tally.add(order.judge(hand)),
            Err(error) => bad_lines.add(&error, file),
        }
        // The fast path counts the plainly written lines that follow, and stops at any other.
        reader.skim(
            CARD_COLUMNS.len(),
            |bytes, delimiter| scanner.hand(bytes, delimiter),
            |hand| tally.add(order.judge(hand)),
        );
    }
    bad_lines.refuse(file)?;
    Ok(tally)
}

fn hand(row: &BorrowedRow, scanner: &Scanner) -> Result<Hand, Error> {
    let mut cards = [ANY_CARD; 6];
    for (index, card) in cards.iter_mut().enumerate() {
        *card = match scanner.card(row.cell(index)) {
            Some(card) => card,
            None => row.parse(index)?,
        };
    }
    let hand = Hand::new(cards).map_err(|error| row.refuse(error))?;
    // A seventh cell has to be a role. Otherwise, in a file with no header, a hand of seven cards
    // would be counted as its first six.
    if row.width() > CARD_COLUMNS.len() {
        row.parse::<Role>(CARD_COLUMNS.len())?;
    }
    Ok(hand)
}

/// A fast parser for cards that are written as they print, such as `S10` or `ha`, in upper or lower
/// case. It returns `None` for any other spelling, which is left to `FromStr`.
struct Scanner {
    /// Both tables are indexed by the first byte of a name, so `1` stands for the ten.
    suits: [Option<Suit>; 256],
    ranks: [Option<Rank>; 256],
}

impl Scanner {
    fn new() -> Self {
        Self { suits: by_first_byte(&Suit::ALL), ranks: by_first_byte(&Rank::ALL) }
    }

    fn card(&self, cell: &str) -> Option<Card> {
        let (suit, rank) = match *cell.as_bytes() {
            [suit, b'1', b'0'] => (suit, b'1'),
            [suit, rank] if rank != b'1' => (suit, rank),
            _ => return None,
        };
        Some(Card { suit: self.suits[usize::from(suit)]?, rank: self.ranks[usize::from(rank)]? })
    }

    /// Parses a hand at the start of `bytes`, and returns it with the bytes that follow.
    fn hand<'a>(&self, bytes: &'a [u8], delimiter: u8) -> Option<(Hand, &'a [u8])> {
        // The longest hand is six tens, which take 24 bytes with the byte after each.
        let line: &[u8; 24] = bytes.first_chunk()?;
        let mut cards = [ANY_CARD; 6];
        let mut at = 0;
        let mut is_plain = true;
        for (place, card) in cards.iter_mut().enumerate() {
            *card = Card {
                suit: self.suits[usize::from(line[at])]?,
                rank: self.ranks[usize::from(line[at + 1])]?,
            };
            // The processor cannot predict where a ten comes, so `&` and `|` are faster here than
            // `&&` and `||`, which branch.
            let is_ten = line[at + 1] == b'1';
            is_plain &= !is_ten | (line[at + 2] == b'0');
            at += 3 + usize::from(is_ten);
            is_plain &= (place == 5) | (line[at - 1] == delimiter);
        }
        let hand = Hand::new(cards).ok()?;
        is_plain.then_some((hand, &bytes[at - 1..]))
    }
}

fn by_first_byte<T: Copy + ToString>(all: &[T]) -> [Option<T>; 256] {
    let mut table = [None; 256];
    for &one in all {
        let first = one.to_string().as_bytes()[0];
        table[usize::from(first)] = Some(one);
        table[usize::from(first.to_ascii_lowercase())] = Some(one);
    }
    table
}
