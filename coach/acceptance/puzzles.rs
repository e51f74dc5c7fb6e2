//! The card kata and the darts kata each end with the puzzle that they come from.

use expect_test::expect_file;
use fastrand::Rng;
use rowkata::cards::{Card, Hand, Rank, Role, Suit, Tally, judge};

use crate::scratch::Scratch;

const DATA: &str = include_str!("../../katas/cards/puzzle/data.txt");

/// Hardly any random hand has a role. So most hands are dealt from only a few ranks, and half
/// the time those ranks are consecutive.
fn deal(random: &mut Rng) -> Vec<Card> {
    let mut ranks = Rank::ALL;
    if random.bool() {
        random.shuffle(&mut ranks);
    } else {
        ranks.rotate_left(random.usize(..Rank::ALL.len()));
    }
    let mut suits = Suit::ALL;
    random.shuffle(&mut suits);
    let decks = [(2, 4), (3, 2), (3, 3), (3, 4), (3, 4), (4, 4), (13, 4)];
    let (rank_count, suit_count) = random.choice(decks).unwrap();
    let mut deck = Vec::new();
    for &rank in &ranks[..rank_count] {
        deck.extend(suits[..suit_count].iter().map(|&suit| Card { rank, suit }));
    }
    random.shuffle(&mut deck);
    deck.truncate(6);
    deck
}

fn role_of(line: &str) -> Role {
    judge(line.parse::<Hand>().unwrap())
}

/// `UPDATE_EXPECT=1` writes the file again.
#[test]
fn the_data_is_10000_seeded_hands() {
    let mut random = Rng::with_seed(109);
    let mut data = String::new();
    for _ in 0..10_000 {
        data += &Vec::from_iter(deal(&mut random).iter().map(Card::to_string)).join(",");
        data += "\n";
    }
    expect_file!["../../katas/cards/puzzle/data.txt"].assert_eq(&data);
}

#[test]
fn the_data_has_every_role_and_the_test_has_their_counts() {
    let tally: Tally = DATA.lines().map(role_of).collect();
    assert!(Role::ALL.iter().all(|&role| tally.count(role) > 0), "{tally}");
    let test = include_str!("../../katas/cards/puzzle/test.rs");
    assert!(test.contains(&format!("\"{tally}\"")), "{tally}");
}

#[test]
fn every_wrong_solution_misjudges_some_hand_of_the_data() {
    let scratch = Scratch::new("puzzle-data");
    let rows = DATA.lines().map(|line| format!("{line},{}\n", role_of(line)));
    scratch.write("hands.csv", String::from_iter(rows));
    scratch.kata("grade hands.csv --kata cards").exits(0);
}

#[test]
fn a_new_folder_states_the_question_and_a_right_check_says_how_to_answer_it() {
    let scratch = Scratch::practice("puzzle-darts", "darts");
    assert!(scratch.read("README.md").contains("below 100?"));
    scratch.kata("check").exits(1).omits("below 100");
    scratch.solve();
    let command = "test --test puzzle -- --ignored";
    scratch.kata("check").exits(0).says("below 100?").says(command);
    scratch.cargo(command).exits(0).says("counts 38182");

    std::fs::remove_file(scratch.root.join("tests/puzzle.rs")).unwrap();
    scratch.kata("check").exits(0).says("kata darts count --below 100").omits(command);
    scratch.kata("twist master-out").exits(0);
    scratch.solve();
    scratch.kata("check").exits(0).omits("below 100");
}

#[test]
fn another_language_gets_the_data_and_a_pairs_own_data_is_kept() {
    let scratch = Scratch::python("puzzle-python", "cards");
    assert!(scratch.read("data.txt") == DATA);
    assert!(scratch.read("README.md").contains("kata cards count data.txt"));

    let scratch = Scratch::new("puzzle-own-data");
    scratch.write("data.txt", "mine");
    scratch.kata("new cards . --run ./judge").exits(0);
    assert_eq!(scratch.read("data.txt"), "mine");
}
