pub fn inputs() -> impl Iterator<Item = u32> {
    1..=100
}
