#[allow(unused_variables)] // until a row makes you look at the number
pub fn numeral(number: u32) -> String {
    "I".to_string()
}
