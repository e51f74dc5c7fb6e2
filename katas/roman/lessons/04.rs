pub fn numeral(number: u32) -> String {
    let mut numeral = String::new();
    let mut rest = number;
    if rest >= 5 {
        numeral += "V";
        rest -= 5;
    }
    numeral + &"I".repeat(rest as usize)
}
