pub fn say(number: u32) -> String {
    let _ = number; // Delete this line once your code uses the number.
    todo!()
}
