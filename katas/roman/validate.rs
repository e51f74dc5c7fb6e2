pub fn validate(number: &u32) -> Result<(), String> {
    match number {
        1..=3999 => Ok(()),
        _ => Err(format!("{number} has no Roman numeral; use 1 to 3999")),
    }
}
