#[allow(unused_variables)] // until a row makes you look at the rolls
pub fn score(rolls: &[u8]) -> u32 {
    todo!()
}
