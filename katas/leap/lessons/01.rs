pub fn is_leap(_year: u32) -> bool {
    false
}
