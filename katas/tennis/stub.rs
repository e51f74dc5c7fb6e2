#[allow(unused_variables)] // until a row makes you look at the points
pub fn score(player1: u32, player2: u32) -> String {
    todo!()
}
