const CALLS: [&str; 4] = ["Love", "Fifteen", "Thirty", "Forty"];
const POINTS_TO_WIN: u32 = 4;

pub fn score(player1: u32, player2: u32) -> String {
    if player1 == player2 {
        tie(player1)
    } else if player1 == POINTS_TO_WIN {
        "Win for player1".to_string()
    } else {
        format!("{}-{}", call(player1), call(player2))
    }
}

fn tie(points: u32) -> String {
    if points == 3 { "Deuce".to_string() } else { format!("{}-All", call(points)) }
}

fn call(points: u32) -> &'static str {
    CALLS[points as usize]
}
