pub fn judge(cards: [Card; 6]) -> Role {
    if cards[0].rank == cards[1].rank { Role::An } else { Role::NoRole }
}
