//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

pub fn julian(year: u32) -> bool {
    year.is_multiple_of(4)
}

pub fn no_century(year: u32) -> bool {
    year.is_multiple_of(4) && !year.is_multiple_of(100)
}

pub fn even_years(year: u32) -> bool {
    if year.is_multiple_of(100) { solution::is_leap(year) } else { year.is_multiple_of(2) }
}

pub fn every_eighth(year: u32) -> bool {
    solution::is_leap(year) && year.is_multiple_of(8)
}

pub fn millennia(year: u32) -> bool {
    year.is_multiple_of(if year.is_multiple_of(100) { 1000 } else { 4 })
}

pub fn every_other_century(year: u32) -> bool {
    solution::is_leap(year) || year.is_multiple_of(200)
}

pub fn decades(year: u32) -> bool {
    year.is_multiple_of(if year.is_multiple_of(10) { 400 } else { 4 })
}

pub fn only_1900(year: u32) -> bool {
    year.is_multiple_of(4) && year != 1900
}

pub fn only_2000(year: u32) -> bool {
    no_century(year) || year == 2000
}
