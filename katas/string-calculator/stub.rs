#[allow(unused_variables)] // until a row makes you look at the numbers
pub fn add(numbers: &str) -> Result<u32, String> {
    todo!()
}
