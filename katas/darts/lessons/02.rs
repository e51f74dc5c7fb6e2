pub fn checkouts(score: u32) -> usize {
    (1..=20).filter(|number| 2 * number == score).count()
}
