pub fn score(_rolls: &[u8]) -> u32 {
    0
}
