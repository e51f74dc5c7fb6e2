pub fn validate(player1: &u32, player2: &u32) -> Result<(), String> {
    let leader = *player1.max(player2);
    let other = *player1.min(player2);
    let winning_points = other.saturating_add(2).max(4);
    if leader > winning_points {
        return Err(format!(
            "no game reaches {player1} to {player2}, as it is won at {winning_points} to {other}; \
             give the leader at most {winning_points} points"
        ));
    }
    Ok(())
}
