pub fn add(numbers: &str) -> Result<u32, String> {
    if numbers.is_empty() {
        return Ok(0);
    }
    match numbers.split_once(',') {
        Some((first, second)) => Ok(value(first) + value(second)),
        None => Ok(value(numbers)),
    }
}

fn value(number: &str) -> u32 {
    number.parse().expect("the rules allow only numbers")
}
