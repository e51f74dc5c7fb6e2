//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

use solution::add;

/// The characters that do not stand for themselves in a regular expression.
const SPECIAL_IN_A_PATTERN: &str = r"$()*+.?[\^|";

pub fn empty_is_an_error(text: &str) -> Result<u32, String> {
    if text.is_empty() { Err(no_number()) } else { add(text) }
}

pub fn digit_by_digit(text: &str) -> Result<u32, String> {
    add(text)?;
    Ok(list(text).chars().filter_map(|digit| digit.to_digit(10)).sum())
}

pub fn two_at_most(text: &str) -> Result<u32, String> {
    add_all(numbers(text).into_iter().take(2))
}

pub fn two_with_own_delimiter(text: &str) -> Result<u32, String> {
    if own_delimiter(text).is_some() { two_at_most(text) } else { add(text) }
}

pub fn two_lines_at_most(text: &str) -> Result<u32, String> {
    let lines: Vec<&str> = list(text).lines().take(2).collect();
    add_all(lines.iter().flat_map(|line| line.split(delimiters(text))))
}

pub fn equal_numbers_once(text: &str) -> Result<u32, String> {
    add(text)?;
    add_all(without_repeats(numbers(text)))
}

pub fn commas_only(text: &str) -> Result<u32, String> {
    let later_lines = list(text).find('\n').map_or("", |start| &list(text)[start..]);
    add(&text[..text.len() - later_lines.len()])
}

pub fn never_mixed(text: &str) -> Result<u32, String> {
    let is_mixed = list(text).contains(',') && list(text).contains('\n');
    if is_mixed { Err(no_number()) } else { add(text) }
}

pub fn replaces_the_comma(text: &str) -> Result<u32, String> {
    match own_delimiter(text) {
        Some(own) if own != ',' && list(text).contains(',') => Err(no_number()),
        _ => add(text),
    }
}

pub fn replaces_the_line_break(text: &str) -> Result<u32, String> {
    match own_delimiter(text) {
        Some(_) if list(text).contains('\n') => Err(no_number()),
        _ => add(text),
    }
}

pub fn second_line_only(text: &str) -> Result<u32, String> {
    if own_delimiter(text).is_some() { commas_only(text) } else { add(text) }
}

pub fn always_a_semicolon(text: &str) -> Result<u32, String> {
    match own_delimiter(text) {
        Some(own) if own != ';' && own != ',' && list(text).contains(own) => Err(no_number()),
        _ => add(text),
    }
}

pub fn slashes_are_trimmed(text: &str) -> Result<u32, String> {
    if list(text).contains('/') { Err(no_number()) } else { add(text) }
}

/// Such a pattern does not compile, or matches where no delimiter is. So one number fails too.
pub fn delimiter_is_a_pattern(text: &str) -> Result<u32, String> {
    match own_delimiter(text) {
        Some(own) if SPECIAL_IN_A_PATTERN.contains(own) => Err(no_number()),
        _ => add(text),
    }
}

pub fn dot_and_bar_are_plain(text: &str) -> Result<u32, String> {
    if list(text).contains(['.', '|']) { Err(no_number()) } else { add(text) }
}

pub fn brackets_make_it_plain(text: &str) -> Result<u32, String> {
    if list(text).contains(['^', '\\']) { Err(no_number()) } else { add(text) }
}

pub fn no_limit(text: &str) -> Result<u32, String> {
    sum_up_to(u32::MAX, text)
}

pub fn no_limit_with_own_delimiter(text: &str) -> Result<u32, String> {
    if own_delimiter(text).is_some() { no_limit(text) } else { add(text) }
}

pub fn no_limit_when_alone(text: &str) -> Result<u32, String> {
    if text.parse::<i32>().is_ok() { no_limit(text) } else { add(text) }
}

pub fn limit_too_low(text: &str) -> Result<u32, String> {
    sum_up_to(999, text)
}

pub fn limit_too_high(text: &str) -> Result<u32, String> {
    sum_up_to(1001, text)
}

pub fn stops_at_a_large_number(text: &str) -> Result<u32, String> {
    add(text)?;
    add_all(numbers(text).into_iter().take_while(|number| value(number) <= 1000))
}

pub fn limit_on_the_sum(text: &str) -> Result<u32, String> {
    Ok(add(text)?.min(1000))
}

pub fn negatives_are_skipped(text: &str) -> Result<u32, String> {
    add_all(numbers(text).into_iter().filter(|number| value(number) >= 0))
}

pub fn negatives_with_own_delimiter(text: &str) -> Result<u32, String> {
    if own_delimiter(text).is_some() { negatives_are_skipped(text) } else { add(text) }
}

pub fn negative_when_alone(text: &str) -> Result<u32, String> {
    if text.parse::<i32>().is_ok() { negatives_are_skipped(text) } else { add(text) }
}

pub fn zero_is_negative(text: &str) -> Result<u32, String> {
    let refused: Vec<&str> =
        numbers(text).into_iter().filter(|number| value(number) <= 0).collect();
    if refused.is_empty() {
        add(text)
    } else {
        Err(format!("negatives not allowed: {}", refused.join(",")))
    }
}

pub fn first_negative_only(text: &str) -> Result<u32, String> {
    match numbers(text).into_iter().find(|number| value(number) < 0) {
        Some(negative) => add(negative),
        None => add(text),
    }
}

pub fn negatives_are_sorted(text: &str) -> Result<u32, String> {
    let mut numbers = numbers(text);
    numbers.sort_by_key(|number| value(number));
    add_all(numbers)
}

pub fn equal_negatives_once(text: &str) -> Result<u32, String> {
    add_all(without_repeats(numbers(text)))?;
    add(text)
}

pub fn large_negatives_are_skipped(text: &str) -> Result<u32, String> {
    add_all(numbers(text).into_iter().filter(|number| value(number) >= -1000))
}

pub fn negatives_follow_commas(text: &str) -> Result<u32, String> {
    let mut kept = Vec::new();
    for stretch in list(text).split(',') {
        let mut numbers = stretch.split(delimiters(text));
        kept.extend(numbers.next());
        kept.extend(numbers.filter(|number| value(number) >= 0));
    }
    add_all(kept)
}

pub fn negatives_on_the_first_line(text: &str) -> Result<u32, String> {
    let Some((first, later)) = list(text).split_once('\n') else { return add(text) };
    let kept = later.split(delimiters(text)).filter(|number| value(number) >= 0);
    add_all(first.split(delimiters(text)).chain(kept))
}

/// What a solution says when a delimiter that it does not know is left in a number.
fn no_number() -> String {
    "not a number".to_string()
}

fn own_delimiter(text: &str) -> Option<char> {
    text.strip_prefix("//")?.chars().next()
}

fn delimiters(text: &str) -> [char; 3] {
    [',', '\n', own_delimiter(text).unwrap_or(',')]
}

/// The text without a first line such as `//;`.
fn list(text: &str) -> &str {
    match text.split_once('\n') {
        Some((_, list)) if text.starts_with("//") => list,
        _ => text,
    }
}

fn numbers(text: &str) -> Vec<&str> {
    list(text).split_terminator(delimiters(text)).collect()
}

/// A float holds a number of any length, and is exact near the limits of the rules.
fn value(number: &str) -> i64 {
    number.parse::<f64>().expect("validate.rs allows only numbers") as i64
}

fn without_repeats(mut numbers: Vec<&str>) -> Vec<&str> {
    let mut seen = std::collections::HashSet::new();
    numbers.retain(|&number| seen.insert(number));
    numbers
}

/// The right answer for these numbers.
fn add_all<'a>(numbers: impl IntoIterator<Item = &'a str>) -> Result<u32, String> {
    add(&numbers.into_iter().collect::<Vec<_>>().join(","))
}

fn sum_up_to(largest: u32, text: &str) -> Result<u32, String> {
    add(text)?;
    let values = numbers(text).into_iter().filter_map(|number| number.parse().ok());
    Ok(values.filter(|&value| value <= largest).fold(0, u32::saturating_add))
}
