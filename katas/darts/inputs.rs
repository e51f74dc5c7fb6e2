/// 0 comes last: it is an edge, not a simple score.
pub fn inputs() -> impl Iterator<Item = u32> {
    (1..=501).chain([0])
}
