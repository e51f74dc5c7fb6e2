//! Each kata's inputs really include all that `kata check` claims to have covered. And a table
//! passes `kata grade` only if it has the inputs on which published solutions go wrong.

#[path = "../../katas/bowling/solution.rs"]
mod bowling_solution;
#[path = "../../katas/darts/solution.rs"]
mod darts_solution;

mod bowling {
    use std::collections::HashSet;

    use serde_json::json;
    use test_case::test_case;

    use super::bowling_solution::score;
    use crate::scratch::Scratch;

    include!("../../katas/bowling/inputs.rs");

    #[test]
    fn the_games_include_every_pair_of_adjacent_frames_in_every_position() {
        let games: HashSet<Game> = inputs().collect();
        let frames = frames();
        let tenths = tenths();
        assert_eq!((frames.len(), tenths.len()), (66, 241));
        for frame in &frames {
            for place in 0..8 {
                for next in &frames {
                    let game = [&gutter(place)[..], frame, next, &gutter(8 - place)].concat();
                    assert!(games.contains(&game));
                }
            }
            for tenth in &tenths {
                assert!(games.contains(&[&gutter(8)[..], frame, tenth].concat()));
            }
        }
        assert!(games.contains(&vec![10; 12]) && games.contains(&vec![5; 21]));
    }

    #[test]
    fn the_games_of_one_or_two_filled_frames_come_before_a_game_of_strikes() {
        let is_all_strikes = |game: &Game| game[..9] == [10; 9];
        let earlier: HashSet<Game> = inputs().take_while(|game| !is_all_strikes(game)).collect();
        let frames = frames();
        let tenths = tenths();
        for simple in [
            in_each_place(&[&frames]),
            at_the_end(&[&tenths]),
            in_each_place(&[&frames, &frames]),
            at_the_end(&[&frames, &tenths]),
        ] {
            assert_eq!(simple.iter().find(|&game| !earlier.contains(game)), None);
        }
    }

    /// Published solutions misjudge these games. A table of thousands of other games catches every
    /// mistake but one, so nothing in it can stand in for them.
    #[test_case("late-ten", ends_in_a_late_ten; "0 and then 10 in the tenth frame")]
    #[test_case("two-strikes", has_a_spare_after_two_strikes; "a spare after two strikes")]
    fn no_table_passes_without(folder: &str, is_misjudged: fn(&[u8]) -> bool) {
        let scratch = Scratch::new(&format!("bowling-{folder}"));
        let mut games = games_of_every_kind();
        games.retain(|game| !is_misjudged(game));
        scratch.write("games.csv", table_of(&games));
        scratch
            .kata("grade games.csv --kata bowling --json")
            .exits(1)
            .has(json!({ "wrong_rows": [], "let_through": 1 }));
    }

    /// A sample of the inputs, because all of them would be more rows than a table may have.
    fn games_of_every_kind() -> Vec<Game> {
        let kinds = kinds();
        let mut games = in_each_place(&[&kinds, &kinds, &kinds]);
        games.extend(at_the_end(&[&kinds, &kinds, &tenths()]));
        games.extend(tenths().iter().map(|tenth| repeated(tenth)));
        games
    }

    /// Such as eighteen gutter balls and then `0 10 0`.
    fn ends_in_a_late_ten(game: &[u8]) -> bool {
        matches!(frames_of(game)[9], [0, 10, _])
    }

    /// Such as `10 10 1 9` and then gutter balls.
    fn has_a_spare_after_two_strikes(game: &[u8]) -> bool {
        frames_of(game).windows(3).any(|frames| match frames {
            [[10], [10], [first @ 1..10, second, ..]] => first + second == 10,
            _ => false,
        })
    }

    /// Splits a game into ten frames. The tenth includes its bonus rolls.
    fn frames_of(game: &[u8]) -> Vec<&[u8]> {
        let mut frames = Vec::new();
        let mut rest = game;
        for _ in 0..9 {
            let (frame, later) = rest.split_at(if rest[0] == 10 { 1 } else { 2 });
            frames.push(frame);
            rest = later;
        }
        frames.push(rest);
        frames
    }

    fn table_of(games: &[Game]) -> String {
        let mut table = String::from("rolls,score\n");
        for game in games {
            let rolls: Vec<String> = game.iter().map(u8::to_string).collect();
            table += &format!("{},{}\n", rolls.join(" "), score(game));
        }
        table
    }
}

#[test]
fn the_darts_solution_agrees_with_the_library() {
    for score in 0..=501 {
        assert_eq!(
            darts_solution::checkouts(score),
            rowkata::darts::checkouts(score, rowkata::darts::Out::Double).len()
        );
    }
}

/// These go through millions of hands.
#[cfg(feature = "slow-tests")]
mod slow {
    use std::collections::{HashMap, HashSet};

    use rowkata::cards::{Card, Hand, Rank, Role, Suit, judge};

    mod cards {
        use super::{Card, Rank, Suit};

        include!("../../katas/cards/inputs.rs");
    }

    mod card_solution {
        use super::{Card, Role, Suit};

        include!("../../katas/cards/solution.rs");
    }

    #[test]
    fn every_hand_is_dealt_and_those_of_few_ranks_in_every_order_of_ranks() {
        let mut hands = Vec::new();
        let mut patterns = HashMap::<Hand, HashSet<[Rank; 6]>>::new();
        for cards in cards::inputs() {
            let hand = Hand::new(cards).unwrap();
            let ranks = cards.map(|card| card.rank);
            assert_eq!(card_solution::judge(cards), judge(hand));
            if (0..6).filter(|&at| !ranks[..at].contains(&ranks[at])).count() <= 3 {
                patterns.entry(hand).or_default().insert(ranks);
            } else {
                let bits = cards.map(|card| 1_u64 << (card.rank as u8 * 4 + card.suit as u8));
                hands.push(bits.iter().sum::<u64>());
            }
        }
        hands.sort_unstable();
        hands.dedup();
        assert_eq!((patterns.len(), patterns.len() + hands.len()), (242_424, 20_358_520));
        // Each term is a number of hands times the orders of their ranks. The shapes are four and
        // two, two trios, four and two lone cards, a trio with a pair, and three pairs.
        let all = 936 * 15 + 1248 * 20 + 13_728 * 30 + 164_736 * 60 + 61_776 * 90;
        assert_eq!(patterns.values().map(HashSet::len).sum::<usize>(), all);
    }

    #[test]
    fn each_shape_of_hand_comes_in_all_720_orders() {
        let mut orders = HashMap::<[usize; 6], HashSet<[usize; 6]>>::new();
        for cards in cards::inputs().take(3_000_000) {
            let mut sizes =
                cards.map(|card| cards.iter().filter(|other| other.rank == card.rank).count());
            sizes.sort();
            orders
                .entry(sizes)
                .or_default()
                .insert(cards.map(|card| cards.iter().filter(|&&other| other < card).count()));
        }
        assert_eq!(orders.values().map(HashSet::len).collect::<Vec<_>>(), [720; 9]);
    }
}
