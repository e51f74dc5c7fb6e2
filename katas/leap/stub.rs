pub fn is_leap(year: u32) -> bool {
    let _ = year; // Delete this line once your code uses the year.
    todo!()
}
