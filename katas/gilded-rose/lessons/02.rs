pub fn update(_name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    (sell_in - 1, quality - 1)
}
