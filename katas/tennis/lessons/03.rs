const CALLS: [&str; 4] = ["Love", "Fifteen", "Thirty", "Forty"];

pub fn score(player1: u32, player2: u32) -> String {
    if player1 == 0 {
        "Love-All".to_string()
    } else {
        format!("{}-{}", call(player1), call(player2))
    }
}

fn call(points: u32) -> &'static str {
    CALLS[points as usize]
}
