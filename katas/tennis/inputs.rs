const MOST_POINTS: u32 = 20;

/// The shortest games come first.
pub fn inputs() -> Vec<(u32, u32)> {
    let mut scores = Vec::new();
    for player1 in 0..=MOST_POINTS {
        scores.extend((0..=MOST_POINTS).map(|player2| (player1, player2)));
    }
    scores.retain(|&(player1, player2)| can_be_reached(player1, player2));
    scores.sort_by_key(|&(player1, player2)| (player1 + player2, player2));
    scores
}

/// A game goes past four points only while nobody leads by more than two.
fn can_be_reached(player1: u32, player2: u32) -> bool {
    player1.max(player2) <= 4 || player1.abs_diff(player2) <= 2
}
