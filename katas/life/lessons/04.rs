const LIVE: char = '*';
const DEAD: char = '.';

/// The steps from a cell to each of its neighbours, in lines down and columns to the right.
const STEPS: &[(isize, isize)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];

pub fn next_generation(grid: &str) -> String {
    let cells = parse(grid);
    let mut next = cells.clone();
    for line in 0..cells.len() {
        for column in 0..cells[line].len() {
            let neighbours = live_neighbours(&cells, line, column);
            next[line][column] = cells[line][column] && neighbours == 2;
        }
    }
    render(&next)
}

fn live_neighbours(cells: &[Vec<bool>], line: usize, column: usize) -> usize {
    STEPS.iter().filter(|&&step| neighbour(cells, line, column, step) == Some(true)).count()
}

/// The cell that is one step away, or `None` outside the grid.
fn neighbour(
    cells: &[Vec<bool>],
    line: usize,
    column: usize,
    step: (isize, isize),
) -> Option<bool> {
    let (down, right) = step;
    let line = line.checked_add_signed(down)?;
    let column = column.checked_add_signed(right)?;
    cells.get(line)?.get(column).copied()
}

fn parse(grid: &str) -> Vec<Vec<bool>> {
    grid.lines().map(|line| line.chars().map(|cell| cell == LIVE).collect()).collect()
}

fn render(cells: &[Vec<bool>]) -> String {
    let lines: Vec<String> = cells.iter().map(|line| render_line(line)).collect();
    lines.join("\n")
}

fn render_line(cells: &[bool]) -> String {
    cells.iter().map(|&is_alive| if is_alive { LIVE } else { DEAD }).collect()
}
