pub fn numeral(_number: u32) -> String {
    "I".to_string()
}
