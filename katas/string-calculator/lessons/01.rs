pub fn add(_numbers: &str) -> Result<u32, String> {
    Ok(0)
}
