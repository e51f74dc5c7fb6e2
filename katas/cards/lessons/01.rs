pub fn judge(_cards: [Card; 6]) -> Role {
    Role::NoRole
}
