const LIVE: char = '*';
const DEAD: char = '.';

pub fn next_generation(grid: &str) -> String {
    let cells: Vec<bool> = grid.chars().map(|cell| cell == LIVE).collect();
    let mut next = String::new();
    for (column, &is_alive) in cells.iter().enumerate() {
        let lives_next = is_alive && live_neighbours(&cells, column) == 2;
        next.push(if lives_next { LIVE } else { DEAD });
    }
    next
}

fn live_neighbours(cells: &[bool], column: usize) -> usize {
    [-1, 1].into_iter().filter(|&step| neighbour(cells, column, step) == Some(true)).count()
}

/// The cell that is one step away, or `None` outside the grid.
fn neighbour(cells: &[bool], column: usize, step: isize) -> Option<bool> {
    cells.get(column.checked_add_signed(step)?).copied()
}
