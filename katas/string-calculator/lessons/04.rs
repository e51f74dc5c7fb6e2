pub fn add(numbers: &str) -> Result<u32, String> {
    Ok(split(numbers).into_iter().map(value).sum())
}

fn split(text: &str) -> Vec<&str> {
    if text.is_empty() {
        return Vec::new();
    }
    text.split(',').collect()
}

fn value(number: &str) -> u32 {
    number.parse().expect("the rules allow only numbers")
}
