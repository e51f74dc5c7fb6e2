/// What each part of a numeral is worth, from the largest down.
const PARTS: &[(u32, &str)] = &[
    (1000, "M"),
    (900, "CM"),
    (500, "D"),
    (400, "CD"),
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
];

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
