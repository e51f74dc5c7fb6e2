#[allow(unused_variables)] // until a row makes you look at the year
pub fn is_leap(year: u32) -> bool {
    todo!()
}
