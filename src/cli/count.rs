//! Counts the roles in a stream of hands.

use std::io::Read;

use rowkata::cards::{Card, Hand, Rank, RankOrder, Role, Suit, Tally};
use rowkata_table::{BorrowedRow, Column, Error, Need, Options, Reader};

use crate::report::{Findings, Stop};

const CARD_COLUMNS: [&str; 6] = ["card1", "card2", "card3", "card4", "card5", "card6"];
/// What an array of cards holds until they are read.
const ANY_CARD: Card = Card { rank: Rank::Ace, suit: Suit::Spades };

pub fn count(input: impl Read, file: &str, order: &RankOrder) -> Result<Tally, Stop> {
    count_with(input, file, order, &Scanner::new())
}

fn count_with(
    input: impl Read,
    file: &str,
    order: &RankOrder,
    scanner: &Scanner,
) -> Result<Tally, Stop> {
    let mut columns = CARD_COLUMNS.map(Column::new).to_vec();
    columns.push(Column { need: Need::Nothing, ..Column::new("role") });
    let stop = |error: Error| Stop::bad(error.in_file(file));
    let mut reader = Reader::new(input, &columns, Options::default()).map_err(stop)?;
    let (mut tally, mut bad_lines) = (Tally::default(), Findings::default());
    while let Some(row) = reader.next_row() {
        match row.and_then(|row| hand(&row, scanner)) {
            Ok(hand) => tally.add(order.judge(hand)),
            Err(error) => bad_lines.add(|| error.in_file(file)),
        }
        reader
            .skim(
                CARD_COLUMNS.len(),
                |bytes, delimiter| scanner.hand(bytes, delimiter),
                |hand| tally.add(order.judge(hand)),
            )
            .map_err(stop)?;
    }
    bad_lines.refuse(file).map(|()| tally)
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
    // With no header to name it, a seventh cell that is no role could be a seventh card.
    if row.width() > CARD_COLUMNS.len() {
        row.parse::<Role>(CARD_COLUMNS.len())?;
    }
    Ok(hand)
}

/// Looks up cards written as they print, in either case, and leaves other spellings to `FromStr`.
struct Scanner {
    /// Each suit and rank under the first byte of its name.
    suits: [Option<Suit>; 256],
    ranks: [Option<Rank>; 256],
}

impl Scanner {
    fn new() -> Self {
        Self { suits: by_first_byte(&Suit::ALL), ranks: by_first_byte(&Rank::ALL) }
    }

    /// The card in a cell.
    fn card(&self, cell: &str) -> Option<Card> {
        let (suit, rank) = match *cell.as_bytes() {
            [suit, b'1', b'0'] => (suit, b'1'),
            [suit, rank] if rank != b'1' => (suit, rank),
            _ => return None,
        };
        Some(Card { suit: self.suits[usize::from(suit)]?, rank: self.ranks[usize::from(rank)]? })
    }

    /// The hand that `bytes` opens with, and the bytes after it.
    fn hand<'a>(&self, bytes: &'a [u8], delimiter: u8) -> Option<(Hand, &'a [u8])> {
        // Six tens and what follows each take 24 bytes.
        let line: &[u8; 24] = bytes.first_chunk()?;
        let mut cards = [ANY_CARD; 6];
        let (mut at, mut is_plain) = (0, true);
        for (place, card) in cards.iter_mut().enumerate() {
            *card = Card {
                suit: self.suits[usize::from(line[at])]?,
                rank: self.ranks[usize::from(line[at + 1])]?,
            };
            // Tens come at random, so `&` and `|` beat the branches of `&&` and `||`.
            let is_ten = line[at + 1] == b'1';
            is_plain &= !is_ten | (line[at + 2] == b'0');
            at += 3 + usize::from(is_ten);
            is_plain &= (place == 5) | (line[at - 1] == delimiter);
        }
        Some((Hand::new(cards).ok().filter(|_| is_plain)?, &bytes[at - 1..]))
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

#[cfg(test)]
mod tests {
    use super::*;

    fn random_file(rng: &mut fastrand::Rng, lines: usize) -> Vec<u8> {
        let delimiter = [",", ";", "\t"][rng.usize(..3)];
        let headers = [
            "",
            "card1,card2,card3,card4,card5,card6,note\n",
            "card1,note,card2,card3,card4,card5,card6\n",
        ];
        let mut file = headers[rng.usize(..3)].replace(',', delimiter).into_bytes();
        let ranks = [Rank::Ace, Rank::Nine, Rank::Ten];
        let mut deck: Vec<String> =
            ranks.iter().flat_map(|rank| Suit::ALL.map(|suit| format!("{suit}{rank}"))).collect();
        for _ in 0..lines {
            rng.shuffle(&mut deck);
            file.extend((deck[..6].join(delimiter) + ["\n", "\r\n", "\r"][rng.usize(..3)]).bytes());
        }
        for _ in 0..rng.usize(..3) {
            let (at, odd) = (rng.usize(..file.len()), b"SHs10A9T,;\" #\r\n\xFF");
            file.splice(at..at + rng.usize(..2), rng.choice(odd).copied());
        }
        file
    }

    #[test]
    fn the_scanner_reads_every_card_in_either_case() {
        let scanner = Scanner::new();
        for card in Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Card { rank, suit }))
        {
            assert_eq!(scanner.card(&card.to_string()), Some(card));
            assert_eq!(scanner.card(&card.to_string().to_lowercase()), Some(card));
        }
    }

    #[test]
    fn the_scanner_reads_a_plain_line_up_to_its_end() {
        let scanned = Scanner::new().hand(b"S10;h10;D10;C10;SA;H2\nS3;", b';');
        assert_eq!(scanned, Some(("S10 H10 D10 C10 SA H2".parse().unwrap(), &b"\nS3;"[..])));
    }

    #[test]
    fn the_scanner_changes_no_count_and_no_error() {
        let (scanner, order) = (Scanner::new(), &RankOrder::STANDARD);
        let blind = Scanner { suits: [None; 256], ranks: [None; 256] };
        let files = if cfg!(feature = "slow-tests") { 5000 } else { 30 };
        for seed in 0..files {
            // Some files are long enough for lines to straddle the reader's buffer.
            let lines = if seed % 100 == 99 { 20_000 } else { 10 };
            let file = random_file(&mut fastrand::Rng::with_seed(seed), lines);
            let general = count_with(&file[..], "f", order, &blind);
            let fast = count_with(&file[..], "f", order, &scanner);
            assert_eq!(format!("{fast:?}"), format!("{general:?}"), "seed {seed}");
        }
    }
}
