pub fn next_generation(grid: &str) -> String {
    let _ = grid; // Delete this line once your code uses the grid.
    todo!()
}
