//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

pub fn lonely_lives(grid: &str) -> String {
    Assumptions { lives_on_with: &[0, 2, 3], ..RIGHT }.next(grid)
}

pub fn one_is_enough(grid: &str) -> String {
    Assumptions { lives_on_with: &[1, 2, 3], ..RIGHT }.next(grid)
}

pub fn two_are_too_few(grid: &str) -> String {
    Assumptions { lives_on_with: &[3], ..RIGHT }.next(grid)
}

pub fn three_are_too_many(grid: &str) -> String {
    Assumptions { lives_on_with: &[2], ..RIGHT }.next(grid)
}

pub fn four_are_fine(grid: &str) -> String {
    Assumptions { lives_on_with: &[2, 3, 4], ..RIGHT }.next(grid)
}

pub fn only_four_kill(grid: &str) -> String {
    Assumptions { lives_on_with: &[2, 3, 5, 6, 7, 8], ..RIGHT }.next(grid)
}

pub fn no_births(grid: &str) -> String {
    Assumptions { born_with: &[], ..RIGHT }.next(grid)
}

pub fn no_births_in_the_first_line(grid: &str) -> String {
    without_births_in(0, grid)
}

pub fn no_births_in_the_last_line(grid: &str) -> String {
    without_births_in(grid.lines().count() - 1, grid)
}

pub fn born_with_two(grid: &str) -> String {
    Assumptions { born_with: &[2, 3], ..RIGHT }.next(grid)
}

pub fn born_with_more(grid: &str) -> String {
    Assumptions { born_with: &[3, 4, 5, 6, 7, 8], ..RIGHT }.next(grid)
}

pub fn born_with_four(grid: &str) -> String {
    Assumptions { born_with: &[3, 4], ..RIGHT }.next(grid)
}

pub fn born_with_five_or_more(grid: &str) -> String {
    Assumptions { born_with: &[3, 5, 6, 7, 8], ..RIGHT }.next(grid)
}

pub fn counts_itself(grid: &str) -> String {
    Assumptions { skipped_steps: &[], ..RIGHT }.next(grid)
}

pub fn no_corners(grid: &str) -> String {
    Assumptions { skipped_steps: &[(0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)], ..RIGHT }.next(grid)
}

pub fn one_corner_missing(grid: &str) -> String {
    Assumptions { skipped_steps: &[(0, 0), (1, -1)], ..RIGHT }.next(grid)
}

pub fn upper_right_corner_missing(grid: &str) -> String {
    Assumptions { skipped_steps: &[(0, 0), (-1, 1)], ..RIGHT }.next(grid)
}

pub fn first_column_is_outside(grid: &str) -> String {
    Assumptions { column_at: inside_but_first, ..RIGHT }.next(grid)
}

pub fn last_column_is_outside(grid: &str) -> String {
    Assumptions { column_at: inside_but_last, ..RIGHT }.next(grid)
}

pub fn sides_join(grid: &str) -> String {
    Assumptions { column_at: wrapped, ..RIGHT }.next(grid)
}

pub fn top_joins_bottom(grid: &str) -> String {
    Assumptions { line_at: wrapped, ..RIGHT }.next(grid)
}

pub fn minus_one_is_the_last(grid: &str) -> String {
    Assumptions { column_at: wrapped_backwards, ..RIGHT }.next(grid)
}

pub fn in_place(grid: &str) -> String {
    let mut cells = parse(grid);
    for (line, column) in places(&cells) {
        cells[line][column] = RIGHT.next_cell(&cells, line, column);
    }
    render(&cells)
}

pub fn lines_for_columns(grid: &str) -> String {
    let next = parse(&solution::next_generation(grid));
    let mut columns = vec![Vec::new(); next[0].len()];
    for (line, column) in places(&next) {
        columns[column].push(next[line][column]);
    }
    render(&columns)
}

pub fn places_as_text(grid: &str) -> String {
    let cells = parse(grid);
    let live_places = live_places_as_text(&cells);
    let mut next = cells.clone();
    for (line, column) in places(&cells) {
        let seems_alive = live_places.contains(&format!("{line},{column}"));
        next[line][column] = match RIGHT.live_neighbours(&cells, line, column) {
            3 => '*',
            2 if seems_alive => '*',
            _ => '.',
        };
    }
    render(&next)
}

pub fn six_keep_alive(grid: &str) -> String {
    Assumptions { lives_on_with: &[2, 3, 6], born_with: &[3, 6], ..RIGHT }.next(grid)
}

/// Which of so many lines or columns lies at a position, if any does.
type Edge = fn(isize, usize) -> Option<usize>;

/// What a solution believes.
struct Assumptions {
    lives_on_with: &'static [usize],
    born_with: &'static [usize],
    /// The steps, down and to the right, within the three by three that lead to no neighbour.
    skipped_steps: &'static [(isize, isize)],
    line_at: Edge,
    column_at: Edge,
}

const RIGHT: Assumptions = Assumptions {
    lives_on_with: &[2, 3],
    born_with: &[3],
    skipped_steps: &[(0, 0)],
    line_at: inside,
    column_at: inside,
};

impl Assumptions {
    fn next(&self, grid: &str) -> String {
        let cells = parse(grid);
        let mut next = cells.clone();
        for (line, column) in places(&cells) {
            next[line][column] = self.next_cell(&cells, line, column);
        }
        render(&next)
    }

    fn next_cell(&self, cells: &[Vec<char>], line: usize, column: usize) -> char {
        let counts = if cells[line][column] == '*' { self.lives_on_with } else { self.born_with };
        if counts.contains(&self.live_neighbours(cells, line, column)) { '*' } else { '.' }
    }

    fn live_neighbours(&self, cells: &[Vec<char>], line: usize, column: usize) -> usize {
        let mut count = 0;
        for down in [-1, 0, 1] {
            let Some(line) = (self.line_at)(line as isize + down, cells.len()) else { continue };
            for right in [-1, 0, 1] {
                let column = (self.column_at)(column as isize + right, cells[line].len());
                let is_alive = column.is_some_and(|column| cells[line][column] == '*');
                if is_alive && !self.skipped_steps.contains(&(down, right)) {
                    count += 1;
                }
            }
        }
        count
    }
}

fn inside(position: isize, length: usize) -> Option<usize> {
    usize::try_from(position).ok().filter(|&position| position < length)
}

fn inside_but_first(position: isize, length: usize) -> Option<usize> {
    inside(position, length).filter(|&position| position > 0)
}

/// A grid's only column counts as its first, and not as its last.
fn inside_but_last(position: isize, length: usize) -> Option<usize> {
    inside(position, if length == 1 { length } else { length - 1 })
}

/// With fewer than three lines or columns, the two edges touch already.
fn wrapped(position: isize, length: usize) -> Option<usize> {
    inside(if length < 3 { position } else { position.rem_euclid(length as isize) }, length)
}

/// As in Python, where -1 is the last of a list, but nothing lies beyond its end.
fn wrapped_backwards(position: isize, length: usize) -> Option<usize> {
    if position < 0 { wrapped(position, length) } else { inside(position, length) }
}

/// The right next generation, but for one line in which no cell comes alive.
fn without_births_in(line: usize, grid: &str) -> String {
    let mut next = parse(&solution::next_generation(grid));
    next[line] = parse(&no_births(grid)).remove(line);
    render(&next)
}

fn places(cells: &[Vec<char>]) -> Vec<(usize, usize)> {
    let columns = cells[0].len();
    (0..cells.len() * columns).map(|place| (place / columns, place % columns)).collect()
}

fn live_places_as_text(cells: &[Vec<char>]) -> String {
    let live = places(cells).into_iter().filter(|&(line, column)| cells[line][column] == '*');
    live.map(|(line, column)| format!("{line},{column}")).collect::<Vec<_>>().join(" ")
}

fn parse(grid: &str) -> Vec<Vec<char>> {
    grid.lines().map(|line| line.chars().collect()).collect()
}

fn render(cells: &[Vec<char>]) -> String {
    cells.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}
