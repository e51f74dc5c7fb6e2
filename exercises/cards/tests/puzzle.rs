//! The puzzle's own question. Ask it once every row passes: `cargo test -- --include-ignored`

use std::io::{Write, stdout};

use practice::{Card, Role, judge};

const ANSWER: &str = "An:669,sDT:338,DT:760,scTP:676,cTP:501,sTP:738,TP:704";

#[test]
#[ignore = "the puzzle's question comes last"]
fn each_role_in_data_txt_is_counted_rightly() {
    let roles: Vec<Role> = include_str!("../data.txt").lines().map(hand).map(judge).collect();
    let counts = counts(&roles);
    // Cargo would hide what `println!` prints in a test that passes.
    writeln!(stdout(), "Your code counts {counts}").unwrap();
    assert!(
        counts == ANSWER,
        "Your code counts {counts}\n\
         The answer is    {ANSWER}\n\
         If every row passes, the rules have a case that no row tests. \
         Find it, and add a row for it."
    );
}

fn hand(line: &str) -> [Card; 6] {
    let cards: Vec<Card> = line.split(',').map(|card| card.parse().unwrap()).collect();
    cards.try_into().expect("each line of data.txt has six cards")
}

/// The puzzle's answer leaves out the hands with no role.
fn counts(roles: &[Role]) -> String {
    let mut counts = Vec::new();
    for role in Role::ALL.into_iter().filter(|&role| role != Role::NoRole) {
        let count = roles.iter().filter(|&&judged| judged == role).count();
        counts.push(format!("{role}:{count}"));
    }
    counts.join(",")
}
