pub fn update(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    let _ = (name, sell_in, quality); // Delete this line once your code uses the item.
    todo!()
}
