//! One turn, with the bust rule.

use std::fmt;

use super::{Dart, Out};

/// How a turn ended. It prints as `won`, `bust` or the score left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The leg is won.
    Won,
    /// The score goes back to this, where the turn began.
    Bust(u32),
    /// This score is left.
    Left(u32),
}

/// Plays up to three darts from a score.
///
/// A dart busts if it does not win and leaves less than can be finished: 1 or less, except that
/// under single out `S1` finishes 1.
pub fn turn(score: u32, darts: &[Dart], out: Out) -> Result<Turn, TurnError> {
    let lowest = if out == Out::Single { 1 } else { 2 };
    if score < lowest {
        return Err(TurnError::Unplayable(score));
    }
    if darts.len() > 3 {
        return Err(TurnError::TooMany(darts.len()));
    }
    darts.iter().try_fold(Turn::Left(score), |turn, &dart| match turn {
        Turn::Won => Err(TurnError::AfterWin(dart)),
        Turn::Bust(_) => Err(TurnError::AfterBust(dart)),
        Turn::Left(left) if left == dart.points() && out.allows(dart) => Ok(Turn::Won),
        Turn::Left(left) if left < dart.points() + lowest => Ok(Turn::Bust(score)),
        Turn::Left(left) => Ok(Turn::Left(left - dart.points())),
    })
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Won => f.pad("won"),
            Self::Bust(_) => f.pad("bust"),
            Self::Left(score) => score.fmt(f),
        }
    }
}

/// Why a turn cannot have happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TurnError {
    /// No turn begins on this score.
    Unplayable(u32),
    /// There are this many darts.
    TooMany(usize),
    /// This dart follows the winning one.
    AfterWin(Dart),
    /// This dart follows a bust.
    AfterBust(Dart),
}

impl fmt::Display for TurnError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unplayable(score) => write!(f, "no turn begins on {score}; give a higher score"),
            Self::TooMany(count) => {
                write!(f, "a turn has three darts at most, not {count}; give one turn at a time")
            }
            Self::AfterWin(dart) => {
                write!(f, "{dart} follows a win, which ends the turn; leave it out")
            }
            Self::AfterBust(dart) => {
                write!(f, "{dart} follows a bust, which ends the turn; leave it out")
            }
        }
    }
}

impl std::error::Error for TurnError {}
