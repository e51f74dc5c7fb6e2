const SINGLE: u32 = 1;
const DOUBLE: u32 = 2;
const TREBLE: u32 = 3;
const LAST_RINGS: &[u32] = &[DOUBLE];

pub fn checkouts(score: u32) -> usize {
    let last_darts = darts(LAST_RINGS);
    let mut count = 0;
    for opening in openings() {
        count += last_darts.iter().filter(|&last| opening + last == score).count();
    }
    count
}

/// The points of each way to start before the last dart. 0 stands for no dart.
fn openings() -> Vec<u32> {
    let board = darts(&[SINGLE, DOUBLE, TREBLE]);
    let pairs = pairs(&board);
    [vec![0], board, pairs].concat()
}

/// The points of each two darts, in one order only.
fn pairs(darts: &[u32]) -> Vec<u32> {
    let mut pairs = Vec::new();
    for (place, first) in darts.iter().enumerate() {
        pairs.extend(darts[place..].iter().map(|second| first + second));
    }
    pairs
}

/// The points of each dart in these rings. The bull is number 25, and has no treble.
fn darts(rings: &[u32]) -> Vec<u32> {
    let mut darts = Vec::new();
    for &ring in rings {
        darts.extend((1..=20).map(|number| ring * number));
        if ring != TREBLE {
            darts.push(ring * 25);
        }
    }
    darts
}
