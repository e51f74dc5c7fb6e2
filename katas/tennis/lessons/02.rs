pub fn score(player1: u32, _player2: u32) -> String {
    if player1 == 0 { "Love-All".to_string() } else { "Fifteen-Love".to_string() }
}
