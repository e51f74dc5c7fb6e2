pub fn checkouts(_score: u32) -> usize {
    0
}
