pub fn add(numbers: &str) -> Result<u32, String> {
    let _ = numbers; // Delete this line once your code uses the numbers.
    todo!()
}
