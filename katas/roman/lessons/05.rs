/// What each part of a numeral is worth, from the largest down.
const PARTS: &[(u32, &str)] = &[(10, "X"), (5, "V"), (1, "I")];

pub fn numeral(number: u32) -> String {
    let mut numeral = String::new();
    let mut rest = number;
    for &(value, letters) in PARTS {
        while rest >= value {
            numeral += letters;
            rest -= value;
        }
    }
    numeral
}
