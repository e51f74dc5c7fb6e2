#[allow(unused_variables)] // until a row makes you look at the grid
pub fn next_generation(grid: &str) -> String {
    todo!()
}
