pub fn is_leap(year: u32) -> bool {
    let cycle = if is_century(year) { 400 } else { 4 };
    year.is_multiple_of(cycle)
}

fn is_century(year: u32) -> bool {
    year.is_multiple_of(100)
}
