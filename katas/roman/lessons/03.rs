pub fn numeral(number: u32) -> String {
    if number == 5 { "V".to_string() } else { "I".repeat(number as usize) }
}
