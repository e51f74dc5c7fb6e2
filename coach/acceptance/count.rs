//! `kata cards count`.

use std::io::{Seek, Write};
use std::process::Command;

use crate::support::{KATA, Run, run};

fn count(bytes: impl AsRef<[u8]>) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes.as_ref()).and_then(|()| file.rewind()).unwrap();
    run(Command::new(KATA).args(["cards", "count"]).stdin(file))
}

#[test]
fn count_ignores_a_named_role_column_but_not_a_seventh_card() {
    count("card1,card2,card3,card4,card5,card6,role\nS4,H4,D4,C4,S9,H9,?").exits(0).says("An:1");
    count("S4,H4,D4,C4,S9,H9,TP").exits(0).says("An:1");
    count("S4,H4,D4,C4,S9,H9,D9").exits(2).says("has `D9`");
}

#[test]
fn count_refuses_a_card_that_is_not_utf8_but_not_a_note() {
    let refusal = count(b"S4,H4,D4,C4,S9,H9\n\x82\x72\x82\x53,H4,D4,C4,S9,H9").exits(2);
    refusal.says("stdin:2: column `card1`").says("save the file as CSV UTF-8");
    let table = b"card1,card2,card3,card4,card5,card6,note\nS4,H4,D4,C4,S9,H9,\x82\xC8";
    count(table).exits(0).says("An:1");
}

#[test]
fn a_flood_of_bad_lines_gives_the_first_few_and_a_count() {
    let run = count("X4,H4,D4,C4,S9,H9\n".repeat(1000)).exits(2);
    assert_eq!(run.says("stdin:20: ").says("has 1000 bad lines").stderr.lines().count(), 21);
}

#[test]
fn control_characters_in_a_cell_are_printed_escaped() {
    count("\x1B[2J\u{9B},H4,D4,C4,S9,H9").exits(2).says(r"\u{1b}[2J\u{9b}").omits("\u{9B}");
}

/// This counts a thousand files.
#[cfg(feature = "slow-tests")]
mod slow {
    use rowkata::cards::{Card, Hand, Rank, Role, Suit, Tally, judge};
    use rowkata_table::{BorrowedRow, Column, Error, Need, Options, Reader};

    use super::*;

    /// What `count` has to print, worked out without its fast path and its lookup table of cards.
    fn plain_count(file: &[u8]) -> Result<Tally, Vec<Error>> {
        let mut columns: Vec<Column> = (1..=6).map(|n| Column::new(format!("card{n}"))).collect();
        columns.push(Column { need: Need::Nothing, ..Column::new("role") });
        let mut reader =
            Reader::new(file, &columns, Options::default()).map_err(|error| vec![error])?;
        let mut tally = Tally::default();
        let mut errors = Vec::new();
        while let Some(row) = reader.next_row() {
            match row.and_then(|row| plain_hand(&row)) {
                Ok(hand) => tally.add(judge(hand)),
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() { Ok(tally) } else { Err(errors) }
    }

    fn plain_hand(row: &BorrowedRow) -> Result<Hand, Error> {
        let cards = (0..6).map(|place| row.parse(place)).collect::<Result<Vec<Card>, Error>>()?;
        let hand = Hand::new(cards.try_into().unwrap()).map_err(|error| row.refuse(error))?;
        if row.width() > 6 {
            row.parse::<Role>(6)?;
        }
        Ok(hand)
    }

    /// Hands of three ranks, so that most have a role, and perhaps a stray byte or two.
    fn random_file(rng: &mut fastrand::Rng, lines: usize) -> Vec<u8> {
        let delimiter = [",", ";", "\t"][rng.usize(..3)];
        let headers = [
            "",
            "card1,card2,card3,card4,card5,card6,note\n",
            "card1,note,card2,card3,card4,card5,card6\n",
        ];
        let mut file = headers[rng.usize(..3)].replace(',', delimiter).into_bytes();
        let ranks = [Rank::ALL[rng.usize(..8)], Rank::Ten, Rank::ALL[rng.usize(10..13)]];
        let ranks = if rng.bool() { ranks } else { [Rank::Nine, Rank::Ten, Rank::Jack] };
        let mut deck: Vec<String> =
            ranks.iter().flat_map(|rank| Suit::ALL.map(|suit| format!("{suit}{rank}"))).collect();
        deck[0].make_ascii_lowercase();
        for _ in 0..lines {
            rng.shuffle(&mut deck);
            file.extend((deck[..6].join(delimiter) + ["\n", "\r\n", "\r"][rng.usize(..3)]).bytes());
        }
        for _ in 0..rng.usize(..3) {
            let at = rng.usize(..file.len());
            let odd = b"SHs10A9T,;\" #\r\n\xFF";
            file.splice(at..at + rng.usize(..2), rng.choice(odd).copied());
        }
        file
    }

    #[test]
    fn the_fast_path_changes_no_count_and_no_error() {
        for seed in 0..1000 {
            // Some files are long enough for lines to straddle the reader's buffer.
            let lines = if seed % 50 == 49 { 20_000 } else { 10 };
            let file = random_file(&mut fastrand::Rng::with_seed(seed), lines);
            let expected = match plain_count(&file) {
                Ok(tally) => vec![tally.to_string()],
                Err(errors) => errors.iter().take(20).map(|error| error.in_file("stdin")).collect(),
            };
            let output = count(&file).output();
            let printed: Vec<&str> =
                output.trim_start_matches("error: ").lines().take(20).collect();
            assert_eq!(printed, expected, "seed {seed}");
        }
    }
}
