//! The role of six cards, a puzzle by Takenori Nabetani.
//!
//! ```
//! use rowkata::cards::{Hand, RankOrder, Role, Tally, judge};
//!
//! let hand: Hand = "SK,HK,SA,HA,S2,H2".parse()?;
//! assert_eq!(judge(hand), Role::STP);
//!
//! // A change of rule is a change of data: with 2 appended, K,A,2 is a run.
//! let order: RankOrder = "A,2,3,4,5,6,7,8,9,10,J,Q,K,A,2".parse()?;
//! assert_eq!(order.judge(hand), Role::ScTP);
//!
//! let tally: Tally = [hand, hand].into_iter().map(judge).collect();
//! assert_eq!(tally.to_string(), "An:0,sDT:0,DT:0,scTP:0,cTP:0,sTP:2,TP:0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod explain;
mod hand;
mod judge;
mod order;
mod role;
mod tally;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use hand::{Hand, HandError};
pub use judge::judge;
pub use order::{ParseOrderError, RankOrder};
pub use role::{ParseRoleError, Role};
pub use tally::Tally;
