//! The programs that `kata` is compared with. Each runs as a process of its own, as `kata` does.

use std::env;
use std::path::Path;

use rowkata::cards::{self, Card, Hand, Rank, Role, Suit, Tally};

use crate::measure::{Cost, measure};

include!("beginner.rs");

/// The inputs of `kata check`, from the kata's own folder.
mod inputs {
    use super::{Card, Rank, Suit};

    include!("../../katas/cards/inputs.rs");
}

pub fn measure_baseline(dir: &Path, arguments: &[&str], expected: &str) -> Cost {
    measure(
        dir,
        &[&[env::current_exe().unwrap().to_str().unwrap(), "baseline"], arguments].concat(),
        expected,
    )
}

pub fn run(arguments: &[String]) {
    let tally: Tally = match arguments[0].as_str() {
        "csv" => with_csv(&arguments[1], false),
        "csv-with-header" => with_csv(&arguments[1], true),
        "check" => inputs::inputs().map(judge).collect(),
        _ => with_nested_loops(),
    };
    println!("{tally}");
}

fn with_csv(file: &str, has_header: bool) -> Tally {
    let mut reader = csv::ReaderBuilder::new().has_headers(has_header).from_path(file).unwrap();
    let mut record = csv::StringRecord::new();
    let mut tally = Tally::default();
    while reader.read_record(&mut record).unwrap() {
        tally.add(cards::judge(
            Hand::new(std::array::from_fn(|place| record[place].parse().unwrap())).unwrap(),
        ));
    }
    tally
}

fn with_nested_loops() -> Tally {
    fn deal(deck: &[Card], cards: &mut [Card; 6], dealt: usize, tally: &mut Tally) {
        if dealt == 6 {
            return tally.add(judge(*cards));
        }
        for (place, &card) in deck.iter().enumerate() {
            cards[dealt] = card;
            deal(&deck[place + 1..], cards, dealt + 1, tally);
        }
    }
    let deck = deck();
    let mut tally = Tally::default();
    deal(&deck, &mut [deck[0]; 6], 0, &mut tally);
    tally
}

pub fn deck() -> Vec<Card> {
    Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Card { rank, suit })).collect()
}
