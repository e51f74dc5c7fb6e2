pub fn add(numbers: &str) -> Result<u32, String> {
    if numbers.is_empty() {
        return Ok(0);
    }
    Ok(numbers.parse().expect("the rules allow only numbers"))
}
