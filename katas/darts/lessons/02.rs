pub fn checkouts(score: u32) -> usize {
    ring(2).iter().filter(|&&last| last == score).count()
}

/// The points of the numbers 1 to 20 in a ring: 1 is the single, 2 the double and 3 the treble.
fn ring(factor: u32) -> Vec<u32> {
    (1..=20).map(|number| factor * number).collect()
}
