//! Wrong solutions of the darts kata. Each is right but for one belief.

use rowkata::darts::{Dart, Out};

use super::{Darts, Number};
use crate::coach::kata::Mistake;

/// What a solution believes, with each dart as its points.
struct Beliefs {
    /// The darts that may come before the last, and those that may come last.
    board: Vec<u64>,
    last: Vec<u64>,
    /// In how many ways a checkout may open with no dart, with one given dart, with a dart twice,
    /// and with two different darts.
    ways: [u64; 4],
}

fn count(Number(score): Number, out: Out, err: fn(&mut Beliefs)) -> Number {
    let points = |out: Out| {
        Dart::scoring().filter(|&dart| out.allows(dart)).map(|dart| dart.points().into()).collect()
    };
    let mut beliefs = Beliefs { board: points(Out::Single), last: points(out), ways: [1; 4] };
    err(&mut beliefs);
    let Beliefs { board, last, ways: [none, one, twice, two] } = beliefs;
    let mut openings = vec![(0, none)];
    for (place, &first) in board.iter().enumerate() {
        openings.extend([(first, one), (2 * first, twice)]);
        openings.extend(board[..place].iter().map(|second| (first + second, two)));
    }
    let finishes = |points: u64| last.iter().filter(|&&last| points + last == score).count() as u64;
    Number(openings.into_iter().map(|(points, ways)| ways * finishes(points)).sum())
}

impl Beliefs {
    fn remove(&mut self, points: u64) {
        self.board.retain(|&dart| dart != points);
        self.last.retain(|&dart| dart != points);
    }
}

fn right(score: Number, out: Out) -> Number {
    count(score, out, |_| ())
}

/// Counts each set of darts once, whichever of them is last.
fn count_sets(Number(score): Number, out: Out) -> Number {
    let sorted = |checkout: &rowkata::darts::Checkout| {
        let mut darts = checkout.darts().to_vec();
        darts.sort();
        darts
    };
    let sets: std::collections::HashSet<Vec<Dart>> =
        rowkata::darts::checkouts(score as u32, out).iter().map(sorted).collect();
    Number(sets.len() as u64)
}

const fn thinks(belief: &'static str, answer: fn(Number, &Out) -> Number) -> Mistake<Darts> {
    Mistake { belief, answer }
}

#[rustfmt::skip]
pub const MISTAKES: &[Mistake<Darts>] = &[
    thinks("only a double may still come last",
        |score, _| right(score, Out::Double)),
    thinks("any dart may come last",
        |score, _| right(score, Out::Single)),
    thinks("it always takes three darts",
        |score, &out| count(score, out, |it| it.ways = [0, 0, 1, 1])),
    thinks("misses count",
        |score, &out| count(score, out, |it| it.ways = [3, 2, 1, 1])),
    thinks("two equal darts cannot open a checkout",
        |score, &out| count(score, out, |it| it.ways = [1, 1, 0, 1])),
    thinks("the order of the first two darts counts",
        |score, &out| count(score, out, |it| it.ways = [1, 1, 1, 2])),
    thinks("the last dart's place does not count",
        |score, &out| count_sets(score, out)),
    thinks("darts of equal value, such as S2 and D1, are one dart",
        |score, &out| count(score, out, |it| { it.board.sort(); it.board.dedup() })),
    thinks("there is no outer bull",
        |score, &out| count(score, out, |it| it.remove(25))),
    thinks("there is no inner bull",
        |score, &out| count(score, out, |it| it.remove(50))),
    thinks("the inner bull is no double, and cannot come last",
        |score, &out| count(score, out, |it| it.last.retain(|&dart| dart != 50))),
    thinks("the inner bull can only come last",
        |score, &out| count(score, out, |it| it.board.retain(|&dart| dart != 50))),
    thinks("the outer bull may come last",
        |score, &out| count(score, out, |it| if !it.last.contains(&25) { it.last.push(25) })),
    thinks("there is a T25",
        |score, &out| count(score, out, |it| it.board.push(75))),
    thinks("the board goes up to 21",
        |score, &out| count(score, out, |it| { it.board.extend([21, 42, 63]); it.last.push(42) })),
    thinks("no score above 170 has a checkout",
        |score, &out| if score.0 > 170 { Number(0) } else { right(score, out) }),
    thinks("throwing no dart is a checkout of 0",
        |score, &out| if score.0 == 0 { Number(1) } else { right(score, out) }),
];
