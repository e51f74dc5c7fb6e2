//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

use solution::numeral;

pub fn four_ones(number: u32) -> String {
    numeral(number).replace("IV", "IIII")
}

pub fn nine_as_five_and_four(number: u32) -> String {
    numeral(number).replace("IX", "VIV")
}

pub fn no_fifty(number: u32) -> String {
    numeral(number).replace("XL", "XXXX").replace('L', "XXXXX")
}

pub fn four_tens(number: u32) -> String {
    numeral(number).replace("XL", "XXXX")
}

pub fn seventy_as_seven(number: u32) -> String {
    let has_seventy = number / 10 % 10 == 7;
    let right = numeral(number);
    if has_seventy { right.replace("LXX", "VII") } else { right }
}

pub fn seven_hundred_as_seventy(number: u32) -> String {
    let has_seven_hundred = number / 100 % 10 == 7;
    let right = numeral(number);
    if has_seven_hundred { right.replace("DCC", "LXX") } else { right }
}

pub fn ninety_as_fifty_and_forty(number: u32) -> String {
    numeral(number).replace("XC", "LXL")
}

pub fn no_five_hundred(number: u32) -> String {
    numeral(number).replace("CD", "CCCC").replace('D', "CCCCC")
}

pub fn four_hundreds(number: u32) -> String {
    numeral(number).replace("CD", "CCCC")
}

pub fn nine_hundred_as_sum(number: u32) -> String {
    numeral(number).replace("CM", "DCD")
}

pub fn one_thousand_at_most(number: u32) -> String {
    numeral(number.min(1000 + number % 1000))
}

pub fn two_thousands_at_most(number: u32) -> String {
    numeral(number.min(2000 + number % 1000))
}

pub fn one_before_anything(number: u32) -> String {
    numeral(number).replace("XLIX", "IL").replace("XCIX", "IC")
}

pub fn one_before_a_hundred(number: u32) -> String {
    numeral(number).replace("XCIX", "IC")
}

pub fn ten_before_anything(number: u32) -> String {
    numeral(number).replace("CDXC", "XD").replace("CMXC", "XM")
}

pub fn stops_at_zero(number: u32) -> String {
    match number.to_string().as_bytes() {
        [_, b'0', _, _] => numeral(number / 1000 * 1000),
        [.., b'0', _] => numeral(number / 100 * 100),
        _ => numeral(number),
    }
}

pub fn stops_at_no_tens(number: u32) -> String {
    match number.to_string().as_bytes() {
        [.., b'0', _] => numeral(number / 100 * 100),
        _ => numeral(number),
    }
}

pub fn stops_at_no_hundreds(number: u32) -> String {
    match number.to_string().as_bytes() {
        [_, b'0', _, _] => numeral(number / 1000 * 1000),
        _ => numeral(number),
    }
}
