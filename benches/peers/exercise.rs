//! From a new row in this repository's own table to the verdict of `cargo test`.

use std::fs;

use crate::measure::{clone, compare, measure, race, write};

pub fn run() {
    let dir = clone("exercise", "HEAD");
    let table = dir.join("samples/cards.csv");
    let [all, cards] = race(9, |contestant, _| {
        write(table.clone(), &(fs::read_to_string(&table).unwrap() + "S2,H2,D2,C2,S9,H9,An\n"));
        let command = [&["cargo", "test"][..], &["cargo", "test", "--test", "cards"]][contestant];
        measure(&dir, command, "test result: ok")
    });
    compare("`cargo test` after a new row", all, "`cargo test --test cards`", cards, Some(4.0));
}
