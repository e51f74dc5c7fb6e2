//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

pub fn any_dart_last(score: u32) -> usize {
    Assumptions { last: board(), ..right() }.count(score)
}

pub fn always_three_darts(score: u32) -> usize {
    Assumptions { no_opener: 0, one_opener: 0, ..right() }.count(score)
}

pub fn never_two_darts(score: u32) -> usize {
    Assumptions { one_opener: 0, ..right() }.count(score)
}

pub fn misses_count(score: u32) -> usize {
    Assumptions { no_opener: 3, one_opener: 2, ..right() }.count(score)
}

pub fn no_equal_openers(score: u32) -> usize {
    Assumptions { equal_openers: 0, ..right() }.count(score)
}

pub fn order_counts(score: u32) -> usize {
    Assumptions { different_openers: 2, ..right() }.count(score)
}

pub fn last_has_no_place(score: u32) -> usize {
    // Each set of darts then counts once: with its highest double last.
    let mut count = 0;
    for last in doubles() {
        let board = [
            ring(1),
            vec![25],
            ring(3),
            doubles().into_iter().filter(|&double| double <= last).collect(),
        ]
        .concat();
        count += Assumptions { board, last: vec![last], ..right() }.count(score);
    }
    count
}

pub fn equal_values(score: u32) -> usize {
    let board = (1..=60).filter(|points| board().contains(points)).collect();
    Assumptions { board, ..right() }.count(score)
}

pub fn no_outer_bull(score: u32) -> usize {
    Assumptions { board: without(board(), 25), ..right() }.count(score)
}

pub fn no_inner_bull(score: u32) -> usize {
    Assumptions { board: without(board(), 50), last: ring(2), ..right() }.count(score)
}

pub fn inner_bull_no_double(score: u32) -> usize {
    Assumptions { last: ring(2), ..right() }.count(score)
}

pub fn inner_bull_only_last(score: u32) -> usize {
    Assumptions { board: without(board(), 50), ..right() }.count(score)
}

pub fn outer_bull_last(score: u32) -> usize {
    Assumptions { last: with(doubles(), &[25]), ..right() }.count(score)
}

pub fn treble_bull(score: u32) -> usize {
    Assumptions { board: with(board(), &[75]), ..right() }.count(score)
}

pub fn number_21(score: u32) -> usize {
    Assumptions { board: with(board(), &[21, 42, 63]), last: with(doubles(), &[42]), ..right() }
        .count(score)
}

pub fn no_double_20(score: u32) -> usize {
    Assumptions { last: without(doubles(), 40), ..right() }.count(score)
}

pub fn zero_has_one(score: u32) -> usize {
    if score == 0 { 1 } else { solution::checkouts(score) }
}

pub fn master_to_170(score: u32) -> usize {
    let last = with(doubles(), &ring(3));
    if score > 170 { 0 } else { Assumptions { last, ..right() }.count(score) }
}

pub fn single_to_170(score: u32) -> usize {
    if score > 170 { 0 } else { any_dart_last(score) }
}

/// What a solution believes, with each dart as its points.
struct Assumptions {
    /// The darts that may come before the last.
    board: Vec<u32>,
    last: Vec<u32>,
    /// How often each kind of start is counted.
    no_opener: usize,
    one_opener: usize,
    equal_openers: usize,
    different_openers: usize,
}

fn right() -> Assumptions {
    Assumptions {
        board: board(),
        last: doubles(),
        no_opener: 1,
        one_opener: 1,
        equal_openers: 1,
        different_openers: 1,
    }
}

impl Assumptions {
    fn count(&self, score: u32) -> usize {
        let mut count = self.no_opener * self.finishes(0, score);
        for (place, &first) in self.board.iter().enumerate() {
            count += self.one_opener * self.finishes(first, score);
            count += self.equal_openers * self.finishes(2 * first, score);
            for second in &self.board[..place] {
                count += self.different_openers * self.finishes(first + second, score);
            }
        }
        count
    }

    fn finishes(&self, opening: u32, score: u32) -> usize {
        self.last.iter().filter(|&last| opening + last == score).count()
    }
}

fn board() -> Vec<u32> {
    [ring(1), vec![25], doubles(), ring(3)].concat()
}

fn doubles() -> Vec<u32> {
    with(ring(2), &[50])
}

fn ring(factor: u32) -> Vec<u32> {
    (1..=20).map(|number| factor * number).collect()
}

fn with(darts: Vec<u32>, more: &[u32]) -> Vec<u32> {
    [&darts, more].concat()
}

fn without(darts: Vec<u32>, points: u32) -> Vec<u32> {
    darts.into_iter().filter(|&dart| dart != points).collect()
}
