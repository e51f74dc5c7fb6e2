/// A table may go beyond the limits in rules.md, with a longer number or a delimiter such as `€`.
/// Such a row still has one clear answer, and tables that have one must go on working.
pub fn validate(numbers: &str) -> Result<(), String> {
    if numbers.is_empty() {
        return Ok(());
    }
    let (own, list) = match numbers.strip_prefix("//") {
        Some(rest) => own_delimiter_and_list(rest)?,
        None => (',', numbers),
    };
    list.split([',', '\n', own]).try_for_each(validate_number)
}

/// Reads what follows the `//`.
fn own_delimiter_and_list(text: &str) -> Result<(char, &str), String> {
    let Some((own, list)) = text.split_once('\n').filter(|(_, list)| !list.is_empty()) else {
        return Err(r"no numbers follow the line with `//`; add them, as in `//;\n1;2`".to_string());
    };
    match own.parse::<char>() {
        Ok('0'..='9' | '-') => {
            Err(format!("`{own}` can be part of a number; choose another delimiter, such as `;`"))
        }
        Ok(delimiter) => Ok((delimiter, list)),
        Err(_) => Err(format!(
            r"the first line has {} characters after `//`; give it one, as in `//;\n1;2`",
            own.chars().count()
        )),
    }
}

fn validate_number(number: &str) -> Result<(), String> {
    let digits = number.strip_prefix('-').unwrap_or(number);
    if number.is_empty() {
        Err("a delimiter lacks a number on one side; add the number, or remove the delimiter"
            .to_string())
    } else if digits.is_empty() || !digits.chars().all(|digit| digit.is_ascii_digit()) {
        Err(format!(
            "{number:?} is no whole number; write digits with no spaces, and a delimiter between \
             numbers"
        ))
    } else if number.starts_with("-0") {
        Err(format!("`{number}` opens with `-0`; remove the `-`, or the zeros after it"))
    } else {
        Ok(())
    }
}
