pub fn numeral(number: u32) -> String {
    "I".repeat(number as usize)
}
