pub fn checkouts(score: u32) -> usize {
    let board: Vec<u32> = (1..=20).flat_map(|n| [n, 2 * n, 3 * n]).collect();
    let mut openings = vec![0];
    for &first in &board {
        openings.push(first);
        openings.extend(board.iter().map(|second| first + second));
    }
    let doubles = (1..=20).map(|n| 2 * n).chain([50]);
    let ways_to = |last: u32| openings.iter().filter(|&opening| opening + last == score).count();
    doubles.map(ways_to).sum()
}
