pub fn add(numbers: &str) -> Result<u32, String> {
    Ok(split(numbers).into_iter().map(value).sum())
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

fn value(number: &str) -> u32 {
    number.parse().expect("the rules allow only numbers")
}
