pub fn is_leap(year: u32) -> bool {
    year.is_multiple_of(4) && !is_century(year)
}

fn is_century(year: u32) -> bool {
    year.is_multiple_of(100)
}
