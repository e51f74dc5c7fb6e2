//! Counts the roles in a stream of hands.

use std::io::Read;

use rowkata::cards::{Card, Hand, Rank, RankOrder, Role, Suit, Tally};
use rowkata_table::{Column, Error, Need, Options, Reader, Row};

use crate::report::{Findings, Stop};

const CARD_COLUMNS: [&str; 6] = ["card1", "card2", "card3", "card4", "card5", "card6"];

pub fn count(input: impl Read, file: &str, order: &RankOrder) -> Result<Tally, Stop> {
    let scanner = Scanner::new();
    count_with(input, file, order, |bytes, delimiter| scanner.hand(bytes, delimiter))
}

fn count_with(
    input: impl Read,
    file: &str,
    order: &RankOrder,
    scan: impl Fn(&[u8], u8) -> Option<(Hand, &[u8])>,
) -> Result<Tally, Stop> {
    let mut columns = CARD_COLUMNS.map(Column::new).to_vec();
    columns.push(Column { need: Need::Nothing, ..Column::new("role") });
    let stop = |error: Error| Stop::bad(error.in_file(file));
    let mut reader = Reader::new(input, &columns, Options::default()).map_err(stop)?;
    let (mut tally, mut bad_lines) = (Tally::default(), Findings::default());
    while let Some(row) = reader.next() {
        match row.and_then(|row| hand(&row)) {
            Ok(hand) => tally.add(order.judge(hand)),
            Err(error) => bad_lines.add(|| error.in_file(file)),
        }
        reader
            .skim(CARD_COLUMNS.len(), &scan, |hand| tally.add(order.judge(hand)))
            .map_err(stop)?;
    }
    bad_lines.refuse(file).map(|()| tally)
}

fn hand(row: &Row) -> Result<Hand, Error> {
    let cards =
        [row.parse(0)?, row.parse(1)?, row.parse(2)?, row.parse(3)?, row.parse(4)?, row.parse(5)?];
    let hand = Hand::new(cards).map_err(|error| row.refuse(error))?;
    // With no header to name it, a seventh cell that is no role could be a seventh card.
    if row.cells.len() > CARD_COLUMNS.len() {
        row.parse::<Role>(CARD_COLUMNS.len())?;
    }
    Ok(hand)
}

/// The fast path: reads hands written just as cards print, and leaves all else to the reader.
struct Scanner {
    /// Each suit and rank under the first byte of its name.
    suits: [Option<Suit>; 256],
    ranks: [Option<Rank>; 256],
}

impl Scanner {
    fn new() -> Self {
        fn by_first_byte<T: Copy + ToString>(all: &[T]) -> [Option<T>; 256] {
            std::array::from_fn(|byte| {
                all.iter().copied().find(|one| one.to_string().starts_with(byte as u8 as char))
            })
        }
        Self { suits: by_first_byte(&Suit::ALL), ranks: by_first_byte(&Rank::ALL) }
    }

    /// The hand that `bytes` opens with, and the bytes after it.
    fn hand<'a>(&self, bytes: &'a [u8], delimiter: u8) -> Option<(Hand, &'a [u8])> {
        // Six tens and what follows each take 24 bytes.
        let line: &[u8; 24] = bytes.first_chunk()?;
        let mut cards = [Card { rank: Rank::Ace, suit: Suit::Spades }; 6];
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

#[cfg(test)]
mod tests {
    use std::cell::Cell;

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
    fn the_fast_path_gives_the_same_counts_and_errors_as_the_general_one() {
        let (scanner, scanned, order) = (Scanner::new(), Cell::new(0), &RankOrder::STANDARD);
        let files = if cfg!(feature = "slow-tests") { 5000 } else { 30 };
        for seed in 0..files {
            // Some files are long enough for lines to straddle the reader's buffer.
            let lines = if seed % 100 == 99 { 20_000 } else { 10 };
            let file = random_file(&mut fastrand::Rng::with_seed(seed), lines);
            let general = count_with(&file[..], "f", order, |_, _| None);
            let fast = count_with(&file[..], "f", order, |bytes, delimiter| {
                scanner.hand(bytes, delimiter).inspect(|_| scanned.set(scanned.get() + 1))
            });
            assert_eq!(format!("{fast:?}"), format!("{general:?}"), "seed {seed}");
        }
        assert!(scanned.get() > files, "the fast path was hardly taken");
    }
}
