const BRIE: &str = "Aged Brie";
const PASSES: &str = "Backstage passes to a TAFKAL80ETC concert";
const SULFURAS: &str = "Sulfuras, Hand of Ragnaros";
const BEST_QUALITY: u32 = 50;

pub fn update(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    let next_quality = match name {
        SULFURAS => return (sell_in, quality),
        BRIE => raised(quality, 1),
        PASSES => raised(quality, demand(sell_in)),
        _ => lowered(quality, pace(sell_in)),
    };
    (sell_in - 1, next_quality)
}

/// How much quality changes in a day.
fn pace(sell_in: i32) -> u32 {
    if has_expired(sell_in) { 2 } else { 1 }
}

fn has_expired(sell_in: i32) -> bool {
    sell_in <= 0
}

/// What backstage passes gain in a day, as the concert draws near.
fn demand(sell_in: i32) -> u32 {
    match sell_in {
        ..=5 => 3,
        6..=10 => 2,
        11.. => 1,
    }
}

fn raised(quality: u32, gain: u32) -> u32 {
    (quality + gain).min(BEST_QUALITY)
}

fn lowered(quality: u32, loss: u32) -> u32 {
    quality.saturating_sub(loss)
}
