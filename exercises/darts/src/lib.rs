//! Count the checkouts of a score. The rules are in README.md.

pub fn checkouts(score: u32) -> usize {
    let _ = score; // Delete this line once your code uses the score.
    todo!()
}
