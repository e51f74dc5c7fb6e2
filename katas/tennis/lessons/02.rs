#[allow(unused_variables)] // until a row makes you look at the points of player2
pub fn score(player1: u32, player2: u32) -> String {
    if player1 == 0 { "Love-All".to_string() } else { "Fifteen-Love".to_string() }
}
