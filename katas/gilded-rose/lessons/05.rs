const BRIE: &str = "Aged Brie";

pub fn update(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    let next_quality =
        if name == BRIE { quality + 1 } else { quality.saturating_sub(pace(sell_in)) };
    (sell_in - 1, next_quality)
}

/// How much quality changes in a day.
fn pace(sell_in: i32) -> u32 {
    if has_expired(sell_in) { 2 } else { 1 }
}

fn has_expired(sell_in: i32) -> bool {
    sell_in <= 0
}
