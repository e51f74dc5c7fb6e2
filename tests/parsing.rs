//! Cards, roles, hands, rank orders and darts, as people write them.

use rowkata::cards::{Card, Hand, Rank, RankOrder, Role, Suit};
use rowkata::darts::Dart;
use test_case::test_case;

#[test]
fn every_card_role_and_dart_parses_from_its_print() {
    for card in Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Card { rank, suit })) {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    for role in Role::ALL {
        assert_eq!(role.to_string().parse(), Ok(role));
    }
    for dart in Dart::scoring().chain([Dart::MISS]) {
        assert_eq!(dart.to_string().parse(), Ok(dart));
    }
}

#[test]
fn a_card_may_be_in_any_case_width_or_order_and_have_a_symbol() {
    for text in ["h10", " H10 ", "10h", "♥10", "10♡", "♥\u{FE0F}10", "Ｈ１０", "１０ｈ"]
    {
        assert_eq!(text.parse::<Card>().unwrap().to_string(), "H10");
    }
}

#[test]
fn near_misses_are_no_cards() {
    for text in ["", "S", "10", "S1", "S11", "S01", "X4", "SS4", "S4S", "SH", "ſ4"] {
        let error = text.parse::<Card>().unwrap_err().to_string();
        assert!(error.ends_with("a rank (A 2 3 4 5 6 7 8 9 10 J Q K)"), "{error}");
    }
}

#[test]
fn a_role_may_be_in_any_case_or_width_and_any_dash_is_no_role() {
    assert_eq!("ＳＣtp".parse(), Ok(Role::ScTP));
    for dash in ["-", "－", "–", "—", "−", "ー"] {
        assert_eq!(dash.parse(), Ok(Role::NoRole));
    }
}

#[test_case("S4,S4,D4,C4,S9,H9" => "S4 is there twice; a hand is six different cards")]
#[test_case("S4 H4" => "a hand has six cards, not 2; write one as S2,H2,D2,C2,SA,HA")]
#[test_case("ST,HT" => "\"ST\" is no card; write S10")]
fn a_bad_hand_is_told_why(text: &str) -> String {
    text.parse::<Hand>().unwrap_err().to_string()
}

#[test_case("A,2,3,4,5,6,7,8,9,T,J,Q,K", "\"T\" is no rank")]
#[test_case("A,2,3,4,5,6,7,8,9,J,Q,K", "10 is missing")]
#[test_case("A,2,2,3,4,5,6,7,8,9,10,J,Q,K", "2 is twice in one run")]
fn a_bad_rank_order_is_told_why(text: &str, why: &str) {
    let error = text.parse::<RankOrder>().unwrap_err().to_string();
    assert_eq!(error, format!("{why}; list all the ranks, as in A,2,3,4,5,6,7,8,9,10,J,Q,K,A"));
}

#[test_case("t20" => "T20")]
#[test_case("Bull" => "D25")]
#[test_case("DB" => "D25")]
#[test_case("sb" => "S25")]
#[test_case("50" => "D25")]
#[test_case("25" => "S25")]
#[test_case("７" => "S7"; "full width")]
#[test_case("miss" => "0")]
fn a_dart_may_be_written(text: &str) -> String {
    text.parse::<Dart>().unwrap().to_string()
}

#[test]
fn near_misses_are_no_darts() {
    for text in ["T25", "S21", "D0", "S50", "21", "60", "", "D", "S+1", "-1"] {
        assert!(text.parse::<Dart>().is_err(), "{text}");
    }
}
