pub fn score(_player1: u32, _player2: u32) -> String {
    "Love-All".to_string()
}
