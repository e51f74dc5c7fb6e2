pub fn next_generation(grid: &str) -> String {
    grid.replace('*', ".")
}
