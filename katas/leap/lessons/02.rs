pub fn is_leap(year: u32) -> bool {
    year.is_multiple_of(4)
}
