const CALLS: [&str; 4] = ["Love", "Fifteen", "Thirty", "Forty"];
const POINTS_TO_WIN: u32 = 4;

pub fn score(player1: u32, player2: u32) -> String {
    if player1 == player2 {
        tie(player1)
    } else if player1.max(player2) == POINTS_TO_WIN {
        advantage_or_win(player1, player2)
    } else {
        format!("{}-{}", call(player1), call(player2))
    }
}

fn tie(points: u32) -> String {
    if points == 3 { "Deuce".to_string() } else { format!("{}-All", call(points)) }
}

fn advantage_or_win(player1: u32, player2: u32) -> String {
    let leader = if player1 > player2 { "player1" } else { "player2" };
    let lead = player1.abs_diff(player2);
    if lead == 1 { format!("Advantage {leader}") } else { format!("Win for {leader}") }
}

fn call(points: u32) -> &'static str {
    CALLS[points as usize]
}
