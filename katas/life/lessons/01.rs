pub fn next_generation(_grid: &str) -> String {
    "..".to_string()
}
