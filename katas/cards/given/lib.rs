mod card;
mod role;
mod spelling;

pub use card::{Card, Rank, Suit};
pub use role::Role;
