//! Judge the role of six cards. The rules are in README.md.

mod card;
mod role;
mod spelling;

pub use card::{Card, Rank, Suit};
pub use role::Role;

pub fn judge(cards: [Card; 6]) -> Role {
    let _ = cards; // Delete this line once your code uses the cards.
    todo!()
}
