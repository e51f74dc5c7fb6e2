#[allow(unused_variables)] // until a row makes you look at the number
pub fn say(number: u32) -> String {
    todo!()
}
