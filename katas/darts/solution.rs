/// The rings that the last dart may hit: 1 is a single, 2 a double and 3 a treble.
const LAST_RINGS: &[u32] = &[2];

/// The points of each dart in these rings. The bull has no treble.
fn darts(rings: &[u32]) -> Vec<u32> {
    let in_ring =
        |&ring: &u32| (1..=20).chain((ring < 3).then_some(25)).map(move |number| ring * number);
    rings.iter().flat_map(in_ring).collect()
}

/// The points of each way to open: no dart, one dart, or two in either order.
fn openings() -> Vec<u32> {
    let board = darts(&[1, 2, 3]);
    let mut openings = vec![0];
    for (place, &first) in board.iter().enumerate() {
        openings.push(first);
        openings.extend(board[place..].iter().map(|second| first + second));
    }
    openings
}

pub fn checkouts(score: u32) -> usize {
    let openings = openings();
    let ways_to = |last: u32| openings.iter().filter(|&opening| opening + last == score).count();
    darts(LAST_RINGS).into_iter().map(ways_to).sum()
}
