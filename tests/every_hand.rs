//! The judge, on all 20,358,520 hands.

use rowkata::cards::{Card, Hand, Rank, RankOrder, Role, Tally, judge};
use test_case::test_case;

const STANDARD: &str = "A,2,3,4,5,6,7,8,9,10,J,Q,K,A";
const WRAP: &str = "A,2,3,4,5,6,7,8,9,10,J,Q,K,A,2";
const ODD: &str = "3,6,9,Q,2,5,8,J,A,4,7,10,K";

#[test_case(STANDARD, [936, 312, 936, 72, 2520, 1644, 57540, 20294560]; "standard")]
#[test_case(WRAP, [936, 312, 936, 78, 2730, 1638, 57330, 20294560]; "wrap")]
#[test_case(ODD, [936, 312, 936, 66, 2310, 1650, 57750, 20294560]; "odd")]
fn the_totals_are_the_known_ones(order: &str, totals: [u64; 8]) {
    let order: RankOrder = order.parse().unwrap();
    let tally: Tally = Hand::all().map(|hand| order.judge(hand)).collect();
    assert_eq!(Role::ALL.map(|role| tally.count(role)), totals);
}

/// A second judge, which shares no code with the first. It takes cards sorted by rank and suit.
fn plain_judge(cards: &[Card], order: &str) -> Role {
    let same_rank =
        |places: &[usize]| places.iter().all(|&place| cards[place].rank == cards[places[0]].rank);
    let same_suit =
        |places: &[usize]| places.iter().all(|&place| cards[place].suit == cards[places[0]].suit);
    if (same_rank(&[0, 1, 2, 3]) && same_rank(&[4, 5]))
        || (same_rank(&[0, 1]) && same_rank(&[2, 3, 4, 5]))
    {
        Role::An
    } else if same_rank(&[0, 1, 2]) && same_rank(&[3, 4, 5]) {
        if same_suit(&[0, 3]) && same_suit(&[1, 4]) && same_suit(&[2, 5]) {
            Role::SDT
        } else {
            Role::DT
        }
    } else if same_rank(&[0, 1]) && same_rank(&[2, 3]) && same_rank(&[4, 5]) {
        let [a, b, c]: [Rank; 3] = [0, 2, 4].map(|place| cards[place].rank);
        let arrangements = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
        let run = arrangements.iter().any(|[a, b, c]| order.contains(&format!("{a},{b},{c}")));
        match (same_suit(&[0, 2, 4]) && same_suit(&[1, 3, 5]), run) {
            (true, true) => Role::ScTP,
            (false, true) => Role::CTP,
            (true, false) => Role::STP,
            (false, false) => Role::TP,
        }
    } else {
        Role::NoRole
    }
}

#[test]
fn a_plain_judge_agrees_on_every_hand() {
    let orders = [STANDARD, WRAP, ODD].map(|text| (text, text.parse::<RankOrder>().unwrap()));
    for hand in Hand::all() {
        let cards: Vec<Card> = hand.cards().collect();
        for (text, order) in &orders {
            assert_eq!(order.judge(hand), plain_judge(&cards, text), "{hand} under {text}");
        }
    }
}

fn in_every_order(mut cards: [Card; 6], settled: usize, visit: &mut impl FnMut([Card; 6])) {
    if settled == 6 {
        visit(cards);
    }
    for place in settled..6 {
        cards.swap(settled, place);
        in_every_order(cards, settled + 1, visit);
    }
}

#[test]
fn card_order_never_matters() {
    for (index, hand) in Hand::all().enumerate() {
        if judge(hand) != Role::NoRole || index % 1000 == 0 {
            let cards = hand.cards().collect::<Vec<_>>().try_into().unwrap();
            in_every_order(cards, 0, &mut |cards| assert_eq!(Hand::new(cards), Ok(hand)));
        }
    }
}
