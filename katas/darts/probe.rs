fn answerer() -> impl Fn(u64) -> u64 {
    |score| practice::checkouts(score as u32) as u64
}
