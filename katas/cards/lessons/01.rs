#[allow(unused_variables)] // until a row makes you look at the cards
pub fn judge(cards: [Card; 6]) -> Role {
    Role::NoRole
}
