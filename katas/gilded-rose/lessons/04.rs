pub fn update(_name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    (sell_in - 1, quality.saturating_sub(pace(sell_in)))
}

/// How much quality changes in a day.
fn pace(sell_in: i32) -> u32 {
    if has_expired(sell_in) { 2 } else { 1 }
}

fn has_expired(sell_in: i32) -> bool {
    sell_in <= 0
}
