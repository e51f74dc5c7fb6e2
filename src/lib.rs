//! The solutions of two katas: the role of six [`cards`], and checkouts in [`darts`].
//!
//! ```
//! use rowkata::cards::{Role, judge};
//! use rowkata::darts::{Out, checkouts};
//!
//! assert_eq!(judge("S9,H9,S10,H10,SJ,HJ".parse()?), Role::ScTP);
//! assert_eq!(checkouts(170, Out::Double)[0].to_string(), "T20 T20 D25");
//! # Ok::<(), rowkata::cards::HandError>(())
//! ```

pub mod cards;
pub mod darts;
mod spelling;
