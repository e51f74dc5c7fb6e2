const LARGEST: u32 = 1000;

pub fn add(numbers: &str) -> Result<u32, String> {
    let numbers = split(numbers);
    refuse_negatives(&numbers)?;
    Ok(numbers.into_iter().map(value).sum())
}

fn split(text: &str) -> Vec<&str> {
    if text.is_empty() {
        return Vec::new();
    }
    let (delimiters, list) = delimiters_and_list(text);
    list.split(delimiters.as_slice()).collect()
}

/// A first line such as `//;` adds a delimiter, and is no part of the list.
fn delimiters_and_list(text: &str) -> (Vec<char>, &str) {
    let mut delimiters = vec![',', '\n'];
    match text.strip_prefix("//").and_then(|rest| rest.split_once('\n')) {
        Some((own, list)) => {
            delimiters.extend(own.chars());
            (delimiters, list)
        }
        None => (delimiters, text),
    }
}

fn refuse_negatives(numbers: &[&str]) -> Result<(), String> {
    match numbers.iter().find(|number| number.starts_with('-')) {
        Some(negative) => Err(format!("negatives not allowed: {negative}")),
        None => Ok(()),
    }
}

/// A number that is too long to parse is above `LARGEST` too.
fn value(number: &str) -> u32 {
    match number.parse() {
        Ok(value) if value <= LARGEST => value,
        _ => 0,
    }
}
