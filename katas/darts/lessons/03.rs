pub fn checkouts(score: u32) -> usize {
    // 0 stands for no dart.
    let openings: Vec<u32> = (0..=20).collect();
    let doubles = (1..=20).map(|n| 2 * n);
    let ways_to = |last: u32| openings.iter().filter(|&opening| opening + last == score).count();
    doubles.map(ways_to).sum()
}
