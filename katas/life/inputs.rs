// A cell's fate depends on the three by three round it, so the small grids hold every case, at
// each edge and corner too. The larger ones are for code that assumes a size.

const RANDOM_GRIDS: usize = 2000;

/// More cells than a 128-bit number has bits, and than a byte can count.
const LONG_SIDE: usize = 260;

pub fn inputs() -> Vec<String> {
    let mut small = sizes(4);
    small.sort_by_key(|(lines, columns)| lines * columns);
    let mut large = sizes(12);
    large.retain(|size| !small.contains(size));
    large.extend([(3, LONG_SIDE), (LONG_SIDE, 3)]);

    let mut grids = Vec::new();
    for (lines, columns) in small {
        grids.extend(every_grid(lines, columns));
    }
    let mut dice = Dice(1);
    for &(lines, columns) in large.iter().cycle().take(RANDOM_GRIDS) {
        grids.push(dice.grid(lines, columns));
    }
    grids
}

/// Each number of lines with each number of columns.
fn sizes(longest_side: usize) -> Vec<(usize, usize)> {
    let mut sizes = Vec::new();
    for lines in 1..=longest_side {
        sizes.extend((1..=longest_side).map(|columns| (lines, columns)));
    }
    sizes
}

/// Each bit of a pattern is a cell. Those with the fewest live cells come first.
fn every_grid(lines: usize, columns: usize) -> Vec<String> {
    let mut patterns: Vec<u32> = (0..1 << (lines * columns)).collect();
    patterns.sort_by_key(|pattern| pattern.count_ones());
    patterns
        .iter()
        .map(|pattern| draw(lines, columns, |place| (pattern >> place) & 1 == 1))
        .collect()
}

fn draw(lines: usize, columns: usize, mut is_alive: impl FnMut(usize) -> bool) -> String {
    let mut grid = String::new();
    for place in 0..lines * columns {
        if place > 0 && place.is_multiple_of(columns) {
            grid.push('\n');
        }
        grid.push(if is_alive(place) { '*' } else { '.' });
    }
    grid
}

/// Seeded chance, from a xorshift generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0 % limit
    }

    /// From two to seven cells in ten are alive, so that some grids are sparse and some crowded.
    fn grid(&mut self, lines: usize, columns: usize) -> String {
        let tenths_alive = 2 + self.below(6);
        draw(lines, columns, |_| self.below(10) < tenths_alive)
    }
}
