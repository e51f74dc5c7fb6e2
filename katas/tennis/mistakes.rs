//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

use solution::score;

pub fn leader_first(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        (high @ 0..=3, low) => score(high, low),
        _ => score(player1, player2),
    }
}

pub fn tie_called_twice(player1: u32, player2: u32) -> String {
    match (player1, player2) {
        (1, 1) => "Fifteen-Fifteen".to_string(),
        (2, 2) => "Thirty-Thirty".to_string(),
        _ => score(player1, player2),
    }
}

pub fn deuce_from_thirty(player1: u32, player2: u32) -> String {
    score(player1, player2).replace("Thirty-All", "Deuce")
}

pub fn forty_all(player1: u32, player2: u32) -> String {
    match (player1, player2) {
        (3, 3) => "Forty-All".to_string(),
        _ => score(player1, player2),
    }
}

pub fn one_deuce(player1: u32, player2: u32) -> String {
    if player1 == player2 && player1 > 3 {
        advantage(player1, player2)
    } else {
        score(player1, player2)
    }
}

pub fn advantage_at_forty(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        (3, 2) => advantage(player1, player2),
        _ => score(player1, player2),
    }
}

pub fn advantage_at_forty_for_player1(player1: u32, player2: u32) -> String {
    if player1 > player2 { advantage_at_forty(player1, player2) } else { score(player1, player2) }
}

pub fn win_at_forty(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        (3, 0 | 1) => win(player1, player2),
        _ => score(player1, player2),
    }
}

pub fn win_at_forty_for_player1(player1: u32, player2: u32) -> String {
    if player1 > player2 { win_at_forty(player1, player2) } else { score(player1, player2) }
}

pub fn win_at_forty_for_player2(player1: u32, player2: u32) -> String {
    if player1 < player2 { win_at_forty(player1, player2) } else { score(player1, player2) }
}

pub fn four_points_win(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        (4, 3) => win(player1, player2),
        _ => score(player1, player2),
    }
}

pub fn four_points_win_for_player1(player1: u32, player2: u32) -> String {
    if player1 > player2 { four_points_win(player1, player2) } else { score(player1, player2) }
}

pub fn four_points_win_for_player2(player1: u32, player2: u32) -> String {
    if player1 < player2 { four_points_win(player1, player2) } else { score(player1, player2) }
}

pub fn one_advantage(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        (high, low @ 4..) if high > low => win(player1, player2),
        _ => score(player1, player2),
    }
}

pub fn one_advantage_for_player1(player1: u32, player2: u32) -> String {
    if player1 > player2 { one_advantage(player1, player2) } else { score(player1, player2) }
}

pub fn one_advantage_for_player2(player1: u32, player2: u32) -> String {
    if player1 < player2 { one_advantage(player1, player2) } else { score(player1, player2) }
}

pub fn lead_of_exactly_two(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        (4, 0 | 1) => advantage(player1, player2),
        _ => score(player1, player2),
    }
}

pub fn lead_of_exactly_two_for_player2(player1: u32, player2: u32) -> String {
    if player1 < player2 { lead_of_exactly_two(player1, player2) } else { score(player1, player2) }
}

pub fn lead_of_three(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        (4, 2) => advantage(player1, player2),
        _ => score(player1, player2),
    }
}

pub fn lead_of_three_for_player1(player1: u32, player2: u32) -> String {
    if player1 > player2 { lead_of_three(player1, player2) } else { score(player1, player2) }
}

pub fn lead_of_three_for_player2(player1: u32, player2: u32) -> String {
    if player1 < player2 { lead_of_three(player1, player2) } else { score(player1, player2) }
}

pub fn no_win_before_deuce(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        // Four points have no call, so the board stays as it was before the last point.
        (4, 0..=2) => score(player1.min(3), player2.min(3)),
        _ => score(player1, player2),
    }
}

pub fn no_win_after_deuce(player1: u32, player2: u32) -> String {
    match high_and_low(player1, player2) {
        (high, low @ 3..) if high > low => advantage(player1, player2),
        _ => score(player1, player2),
    }
}

pub fn no_win_after_deuce_for_player1(player1: u32, player2: u32) -> String {
    if player1 > player2 { no_win_after_deuce(player1, player2) } else { score(player1, player2) }
}

pub fn no_win_after_deuce_for_player2(player1: u32, player2: u32) -> String {
    if player1 < player2 { no_win_after_deuce(player1, player2) } else { score(player1, player2) }
}

pub fn advantage_is_player1s(player1: u32, player2: u32) -> String {
    score(player1, player2).replace("Advantage player2", "Advantage player1")
}

pub fn win_is_player1s(player1: u32, player2: u32) -> String {
    score(player1, player2).replace("Win for player2", "Win for player1")
}

fn high_and_low(player1: u32, player2: u32) -> (u32, u32) {
    (player1.max(player2), player1.min(player2))
}

fn advantage(player1: u32, player2: u32) -> String {
    format!("Advantage {}", leader(player1, player2))
}

fn win(player1: u32, player2: u32) -> String {
    format!("Win for {}", leader(player1, player2))
}

fn leader(player1: u32, player2: u32) -> &'static str {
    if player1 > player2 { "player1" } else { "player2" }
}
