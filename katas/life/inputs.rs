// A cell's fate depends on the three by three round it, so the small grids hold every case, at
// each edge and corner too. The larger ones are for code that assumes a size.

const RANDOM_GRIDS: usize = 2000;
const LONGEST_SIDE: usize = 12;

/// Grids that can be worked out by hand come first, as `check` shows the first that goes wrong.
pub fn inputs() -> Vec<String> {
    let small = sizes(4);
    let mut large = sizes(LONGEST_SIDE);
    large.retain(|size| !small.contains(size));

    let mut grids = Vec::new();
    for (lines, columns) in small {
        grids.extend(every_grid(lines, columns));
    }
    for &(lines, columns) in &large {
        grids.push(block_in_the_last_corner(lines, columns));
    }
    grids.extend(random_grids(&large));
    grids
}

/// Each number of lines with each number of columns. Those with the fewest cells come first.
fn sizes(longest_side: usize) -> Vec<(usize, usize)> {
    let mut sizes = Vec::new();
    for lines in 1..=longest_side {
        sizes.extend((1..=longest_side).map(|columns| (lines, columns)));
    }
    sizes.sort_by_key(|(lines, columns)| lines * columns);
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

/// Code that assumes a size loses the last two lines and columns first.
fn block_in_the_last_corner(lines: usize, columns: usize) -> String {
    draw(lines, columns, |place| place / columns + 2 >= lines && place % columns + 2 >= columns)
}

/// Each size takes its turn. The grids with the fewest live cells come first.
fn random_grids(sizes: &[(usize, usize)]) -> Vec<String> {
    let mut dice = Dice(1);
    let mut grids = Vec::new();
    for &(lines, columns) in sizes.iter().cycle().take(RANDOM_GRIDS) {
        grids.push(dice.grid(lines, columns));
    }
    grids.sort_by_cached_key(|grid| grid.matches('*').count());
    grids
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
