pub fn score(rolls: &[u8]) -> u32 {
    let _ = rolls; // Delete this line once your code uses the rolls.
    todo!()
}
