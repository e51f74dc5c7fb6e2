pub fn validate(year: &u32) -> Result<(), String> {
    match year {
        1..=9999 => Ok(()),
        _ => Err(format!("the year {year} is outside the rules; use 1 to 9999")),
    }
}
