//! The ways to finish a score.

use std::cmp::Reverse;
use std::fmt;

use super::{Dart, Ring};

/// The most that three darts score.
pub const HIGHEST_SCORE: u32 = 180;

/// Which darts may come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Out {
    /// A double: the usual rule.
    Double,
    /// A double or a treble.
    Master,
    /// Any dart that scores.
    Single,
}

impl Out {
    /// Whether a leg may end on this dart.
    pub fn allows(self, dart: Dart) -> bool {
        match self {
            Self::Double => dart.ring() == Ring::Double,
            Self::Master => dart.ring() != Ring::Single,
            Self::Single => dart != Dart::MISS,
        }
    }
}

/// One to three darts that finish a score. It prints as `T20 T20 D25`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Checkout(Vec<Dart>);

impl Checkout {
    /// The darts, with the finishing one last.
    pub fn darts(&self) -> &[Dart] {
        &self.0
    }
}

/// Every checkout of a score, fewest darts first.
///
/// Misses do not count, and neither does the order of the darts before the last.
pub fn checkouts(score: u32, out: Out) -> Vec<Checkout> {
    let mut checkouts = Vec::new();
    let board: Vec<Dart> = Dart::scoring().collect();
    for &last in board.iter().filter(|&&dart| out.allows(dart)) {
        let Some(rest) = score.checked_sub(last.points()) else {
            continue;
        };
        if rest == 0 {
            checkouts.push(Checkout(vec![last]));
        }
        for (index, &first) in board.iter().enumerate() {
            match rest.checked_sub(first.points()) {
                Some(0) => checkouts.push(Checkout(vec![first, last])),
                Some(rest @ 1..=60) => {
                    // Starting at `first` takes each pair in one order only.
                    let seconds = board[index..].iter().filter(|second| second.points() == rest);
                    checkouts.extend(seconds.map(|&second| Checkout(vec![first, second, last])));
                }
                _ => {}
            }
        }
    }
    checkouts.sort_by_key(|Checkout(darts)| (darts.len(), Reverse(darts.last().copied())));
    checkouts
}

impl fmt::Display for Checkout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.iter().map(Dart::to_string).collect::<Vec<_>>().join(" "))
    }
}
