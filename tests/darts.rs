//! The darts kata, in three styles: a table, rstest and test-case.

use rowkata::darts::{Checkout, Dart, HIGHEST_SCORE, Out, Ring, Turn, TurnError, checkouts, turn};
use rowkata_macros::csv_test;
use rstest::rstest;
use test_case::test_case;

#[csv_test("samples/darts.csv")]
fn darts(score: u32, checkouts: usize) {
    let answer = rowkata::darts::checkouts(score, Out::Double).len();
    assert!(answer == checkouts, "the code answers `{answer}`, and the row expects `{checkouts}`");
}

fn written(checkouts: impl IntoIterator<Item = Checkout>) -> Vec<String> {
    checkouts.into_iter().map(|checkout| checkout.to_string()).collect()
}

fn all_checkouts(out: Out) -> impl Iterator<Item = Checkout> {
    (0..=HIGHEST_SCORE).flat_map(move |score| checkouts(score, out))
}

#[test]
fn the_board_has_62_scoring_darts_and_21_doubles() {
    assert_eq!(Dart::scoring().count(), 62);
    assert_eq!(Dart::scoring().filter(|dart| dart.ring() == Ring::Double).count(), 21);
}

#[rstest]
#[case(0, "D3")]
#[case(1, "D1 D2")]
#[case(2, "S2 D2")]
#[case(3, "D2 D1")]
#[case(4, "S4 D1")]
#[case(5, "S1 S1 D2")]
#[case(6, "S1 T1 D1")]
#[case(7, "S1 S3 D1")]
#[case(8, "D1 D1 D1")]
#[case(9, "D1 S2 D1")]
#[case(10, "S2 S2 D1")]
fn the_checkouts_of_6_come_fewest_darts_first(#[case] place: usize, #[case] checkout: &str) {
    assert_eq!(checkouts(6, Out::Double)[place].to_string(), checkout);
}

#[test_case(2 => 1)]
#[test_case(3 => 1)]
#[test_case(4 => 4)]
#[test_case(5 => 5)]
#[test_case(40 => 541)]
#[test_case(50 => 687)]
#[test_case(100 => 281)]
#[test_case(u32::MAX => 0)]
fn a_score_has_this_many_checkouts(score: u32) -> usize {
    checkouts(score, Out::Double).len()
}

#[rstest]
#[case::double(Out::Double, 42_336, 38_182, 11, 170)]
#[case::master(Out::Master, 82_656, 71_120, 16, 180)]
#[case::single(Out::Single, 124_992, 111_988, 39, 180)]
fn each_finishing_rule_has_its_totals(
    #[case] out: Out,
    #[case] all: usize,
    #[case] below_100: usize,
    #[case] of_6: usize,
    #[case] highest: usize,
) {
    let counts: Vec<usize> = (0..200).map(|score| checkouts(score, out).len()).collect();
    assert_eq!(counts.iter().sum::<usize>(), all);
    assert_eq!(counts[..100].iter().sum::<usize>(), below_100);
    assert_eq!(counts[6], of_6);
    assert_eq!(counts.iter().rposition(|&count| count > 0), Some(highest));
}

#[test]
fn most_checkouts_take_three_darts() {
    let mut by_length = [0; 3];
    all_checkouts(Out::Double).for_each(|checkout| by_length[checkout.darts().len() - 1] += 1);
    assert_eq!(by_length, [21, 1_302, 41_013]);
}

#[test]
fn eight_scores_up_to_170_have_no_checkout() {
    let without: Vec<u32> =
        (1..=170).filter(|&score| checkouts(score, Out::Double).is_empty()).collect();
    assert_eq!(without, [1, 159, 162, 163, 165, 166, 168, 169]);
}

#[test_case(170, 3, &["T20 T20 D25"])]
#[test_case(104, 2, &["T18 D25"])]
#[test_case(99, 2, &[])]
#[test_case(50, 1, &["D25"])]
#[test_case(25, 1, &[])]
fn the_darts_left_limit_the_checkouts(score: u32, left: usize, expected: &[&str]) {
    let within =
        checkouts(score, Out::Double).into_iter().filter(|checkout| checkout.darts().len() <= left);
    assert_eq!(written(within), expected);
}

#[test_case(301 => (6, 15_681))]
#[test_case(501 => (9, 3_944))]
fn the_shortest_leg_has_so_many_darts_and_ways(start: usize) -> (u32, u64) {
    // ways[score] counts the sequences of `length` darts that finish `score`.
    let mut ways = vec![0; start + 1];
    for dart in Dart::scoring().filter(|&dart| Out::Double.allows(dart)) {
        ways[dart.points() as usize] += 1;
    }
    let mut length = 1;
    while ways[start] == 0 {
        let after =
            |score: usize, dart: Dart| Some(ways[score.checked_sub(dart.points() as usize)?]);
        ways = (0..=start)
            .map(|score| Dart::scoring().filter_map(|dart| after(score, dart)).sum())
            .collect();
        length += 1;
    }
    (length, ways[start])
}

fn dart(name: &str) -> Dart {
    name.parse().unwrap()
}

#[rstest]
#[case::a_double_wins(40, "S20 D10", Out::Double, Ok(Turn::Won))]
#[case::the_inner_bull_wins(50, "0 D25", Out::Double, Ok(Turn::Won))]
#[case::the_rest_is_left(501, "T20 T20 T20", Out::Double, Ok(Turn::Left(321)))]
#[case::two_may_be_left(6, "S4", Out::Double, Ok(Turn::Left(2)))]
#[case::leaving_one_busts(6, "S5", Out::Double, Ok(Turn::Bust(6)))]
#[case::zero_without_a_double_busts(40, "S20 S20", Out::Double, Ok(Turn::Bust(40)))]
#[case::going_below_zero_busts(40, "S1 D20", Out::Double, Ok(Turn::Bust(40)))]
#[case::a_treble_wins_master_out(6, "T2", Out::Master, Ok(Turn::Won))]
#[case::a_single_busts_master_out(6, "S6", Out::Master, Ok(Turn::Bust(6)))]
#[case::one_may_be_left_under_single_out(6, "S5 S1", Out::Single, Ok(Turn::Won))]
#[case::no_dart_follows_a_win(40, "D20 0", Out::Double, Err(TurnError::AfterWin(Dart::MISS)))]
#[case::no_dart_follows_a_bust(6, "S5 D3", Out::Double, Err(TurnError::AfterBust(dart("D3"))))]
#[case::there_is_no_fourth_dart(99, "1 1 1 1", Out::Double, Err(TurnError::TooMany(4)))]
#[case::no_turn_begins_on_one(1, "S1", Out::Double, Err(TurnError::Unplayable(1)))]
fn in_a_turn(
    #[case] score: u32,
    #[case] darts: &str,
    #[case] out: Out,
    #[case] expected: Result<Turn, TurnError>,
) {
    let darts: Vec<Dart> = darts.split(' ').map(dart).collect();
    assert_eq!(turn(score, &darts, out), expected);
}
