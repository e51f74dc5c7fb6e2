pub fn checkouts(score: u32) -> usize {
    let last_darts = ring(2);
    let mut count = 0;
    for opening in openings() {
        count += last_darts.iter().filter(|&last| opening + last == score).count();
    }
    count
}

/// The points of each way to start before the last dart. 0 stands for no dart.
fn openings() -> Vec<u32> {
    [vec![0], ring(1), ring(2), vec![1 + 1]].concat()
}

/// The points of the numbers 1 to 20 in a ring: 1 is the single, 2 the double and 3 the treble.
fn ring(factor: u32) -> Vec<u32> {
    (1..=20).map(|number| factor * number).collect()
}
