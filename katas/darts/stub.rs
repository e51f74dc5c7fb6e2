#[allow(unused_variables)] // until a row makes you look at the score
pub fn checkouts(score: u32) -> usize {
    todo!()
}
