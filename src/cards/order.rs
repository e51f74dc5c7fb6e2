//! Which ranks make a run.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::Rank;
use crate::spelling::plain;

/// A list of ranks in which any three neighbours are a run, written `A,2,3,…`.
///
/// Every rank is in the list. A rank may come again, as the ace does, but not within one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankOrder(Cow<'static, [Rank]>);

impl RankOrder {
    /// `A,2,3,4,5,6,7,8,9,10,J,Q,K,A`: A,2,3 and Q,K,A are runs, and K,A,2 is not.
    pub const STANDARD: Self = {
        use Rank::*;
        Self(Cow::Borrowed(&[
            Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace,
        ]))
    };

    /// Whether three ranks are, in any order, three neighbours in the list.
    pub fn is_run(&self, ranks: [Rank; 3]) -> bool {
        self.0.windows(3).any(|run| run.iter().all(|rank| ranks.contains(rank)))
    }
}

impl FromStr for RankOrder {
    type Err = ParseOrderError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rank = |name: &str| {
            Rank::named(name.trim()).ok_or_else(|| ParseOrderError::NoRank(name.to_owned()))
        };
        let ranks: Vec<Rank> = plain(text).split(',').map(rank).collect::<Result<_, _>>()?;
        if let Some(rank) = Rank::ALL.into_iter().find(|rank| !ranks.contains(rank)) {
            return Err(ParseOrderError::Missing(rank));
        }
        match ranks.windows(3).find(|run| run[0] == run[1] || run[0] == run[2] || run[1] == run[2])
        {
            Some(run) => {
                Err(ParseOrderError::Repeated(if run[1] == run[2] { run[1] } else { run[0] }))
            }
            None => Ok(Self(ranks.into())),
        }
    }
}

impl fmt::Display for RankOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.iter().map(Rank::to_string).collect::<Vec<_>>().join(","))
    }
}

/// Why a list is no rank order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseOrderError {
    /// This text is no rank.
    NoRank(String),
    /// This rank is not in the list.
    Missing(Rank),
    /// This rank is twice among three neighbours.
    Repeated(Rank),
}

impl fmt::Display for ParseOrderError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoRank(text) => write!(f, "{text:?} is no rank"),
            Self::Missing(rank) => write!(f, "{rank} is missing"),
            Self::Repeated(rank) => write!(f, "{rank} is twice in one run"),
        }?;
        write!(f, "; list all the ranks, as in {}", RankOrder::STANDARD)
    }
}

impl std::error::Error for ParseOrderError {}
