//! Checkouts in darts, after Project Euler problem 109.
//!
//! ```
//! use rowkata::darts::{Out, Turn, checkouts, turn};
//!
//! assert_eq!(checkouts(6, Out::Double).len(), 11);
//!
//! // With two darts left, 104 can be finished in one way.
//! let mut ways = checkouts(104, Out::Double);
//! ways.retain(|checkout| checkout.darts().len() <= 2);
//! assert_eq!(ways[0].to_string(), "T18 D25");
//!
//! assert_eq!(turn(40, &["S20".parse()?, "D10".parse()?], Out::Double)?, Turn::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checkout;
mod dart;
mod turn;

pub use checkout::{Checkout, HIGHEST_SCORE, Out, checkouts};
pub use dart::{Dart, ParseDartError, Ring};
pub use turn::{Turn, TurnError, turn};
