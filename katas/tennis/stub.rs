pub fn score(player1: u32, player2: u32) -> String {
    let _ = (player1, player2); // Delete this line once your code uses the points.
    todo!()
}
