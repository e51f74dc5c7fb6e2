//! Wrong solutions. Each is right but for one assumption, which kata.toml puts in words.

use solution::update;

const PASSES: &str = "Backstage passes to a TAFKAL80ETC concert";

pub fn expires_early(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Ordinary, 1, _) => (sell_in - 1, quality.saturating_sub(2)),
        _ => update(name, sell_in, quality),
    }
}

pub fn expires_late(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Ordinary, 0, _) => (sell_in - 1, quality.saturating_sub(1)),
        _ => update(name, sell_in, quality),
    }
}

pub fn expires_for_a_day(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Ordinary, ..0, _) => (sell_in - 1, quality.saturating_sub(1)),
        _ => update(name, sell_in, quality),
    }
}

pub fn sell_in_stops(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (_, 0, _) => (0, update(name, sell_in, quality).1),
        _ => update(name, sell_in, quality),
    }
}

pub fn wraps_below_zero(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Ordinary, _, 0) => (sell_in - 1, quality.wrapping_sub(pace(sell_in))),
        _ => update(name, sell_in, quality),
    }
}

pub fn wraps_before_expiry(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Ordinary, 1.., 0) => wraps_below_zero(name, sell_in, quality),
        _ => update(name, sell_in, quality),
    }
}

pub fn wraps_after_expiry(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Ordinary, ..=0, 0) => wraps_below_zero(name, sell_in, quality),
        _ => update(name, sell_in, quality),
    }
}

pub fn last_point_is_kept(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Ordinary, ..=0, 1) => (sell_in - 1, quality),
        _ => update(name, sell_in, quality),
    }
}

pub fn floor_comes_first(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Ordinary, _, 1..) => (sell_in - 1, quality.wrapping_sub(pace(sell_in))),
        _ => update(name, sell_in, quality),
    }
}

pub fn zero_stays_zero(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (_, _, 0) => (sell_in - 1, 0),
        _ => update(name, sell_in, quality),
    }
}

pub fn passes_stay_at_zero(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, _, 0) => (sell_in - 1, 0),
        _ => update(name, sell_in, quality),
    }
}

pub fn brie_gains_one(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Brie, _, _) => (sell_in - 1, raised(quality, 1)),
        _ => update(name, sell_in, quality),
    }
}

pub fn brie_expires_early(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Brie, 1, _) => (sell_in - 1, raised(quality, 2)),
        _ => update(name, sell_in, quality),
    }
}

pub fn brie_expires_late(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Brie, 0, _) => (sell_in - 1, raised(quality, 1)),
        _ => update(name, sell_in, quality),
    }
}

pub fn brie_expires_for_a_day(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Brie, ..0, _) => (sell_in - 1, raised(quality, 1)),
        _ => update(name, sell_in, quality),
    }
}

pub fn brie_gains_like_passes(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Brie, ..=5, _) => (sell_in - 1, raised(quality, 3)),
        (Kind::Brie, 6..=10, _) => (sell_in - 1, raised(quality, 2)),
        _ => update(name, sell_in, quality),
    }
}

pub fn brie_has_no_limit(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Brie, _, _) => (sell_in - 1, quality + pace(sell_in)),
        _ => update(name, sell_in, quality),
    }
}

pub fn fresh_brie_has_no_limit(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Brie, 1.., _) => (sell_in - 1, quality + 1),
        _ => update(name, sell_in, quality),
    }
}

pub fn brie_limit_comes_first(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Brie, _, ..50) => (sell_in - 1, quality + pace(sell_in)),
        _ => update(name, sell_in, quality),
    }
}

pub fn anything_aged(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    update(if name.starts_with("Aged") { "Aged Brie" } else { name }, sell_in, quality)
}

pub fn any_backstage_passes(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    update(if name.starts_with("Backstage passes") { PASSES } else { name }, sell_in, quality)
}

pub fn any_sulfuras(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    if name.starts_with("Sulfuras") { (sell_in, quality) } else { update(name, sell_in, quality) }
}

pub fn sulfuras_ages(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Sulfuras, _, _) => (sell_in.saturating_sub(1), quality),
        _ => update(name, sell_in, quality),
    }
}

pub fn sulfuras_is_limited(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Sulfuras, _, _) => (sell_in, 50),
        _ => update(name, sell_in, quality),
    }
}

pub fn sulfuras_expires(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Sulfuras, ..=0, _) => (sell_in, quality - 1),
        _ => update(name, sell_in, quality),
    }
}

pub fn sulfuras_expires_late(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Sulfuras, ..0, _) => (sell_in, quality - 1),
        _ => update(name, sell_in, quality),
    }
}

pub fn two_at_eleven(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 11, _) => (sell_in - 1, raised(quality, 2)),
        _ => update(name, sell_in, quality),
    }
}

pub fn one_at_ten(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 10, _) => (sell_in - 1, raised(quality, 1)),
        _ => update(name, sell_in, quality),
    }
}

pub fn three_at_six(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 6, _) => (sell_in - 1, raised(quality, 3)),
        _ => update(name, sell_in, quality),
    }
}

pub fn two_at_five(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 5, _) => (sell_in - 1, raised(quality, 2)),
        _ => update(name, sell_in, quality),
    }
}

pub fn passes_expire_early(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 1, _) => (sell_in - 1, 0),
        _ => update(name, sell_in, quality),
    }
}

pub fn passes_expire_late(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 0, _) => (sell_in - 1, raised(quality, 3)),
        _ => update(name, sell_in, quality),
    }
}

pub fn passes_recover(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, ..0, _) => (sell_in - 1, raised(quality, 3)),
        _ => update(name, sell_in, quality),
    }
}

pub fn passes_have_no_limit(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 1.., _) => {
            let (_, gain) = update(name, sell_in, 0);
            (sell_in - 1, quality + gain)
        }
        _ => update(name, sell_in, quality),
    }
}

pub fn gain_of_one_has_no_limit(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 11.., _) => (sell_in - 1, quality + 1),
        _ => update(name, sell_in, quality),
    }
}

pub fn limit_comes_before_two(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 6..=10, ..50) => (sell_in - 1, quality + 2),
        _ => update(name, sell_in, quality),
    }
}

pub fn limit_comes_before_three(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (kind(name), sell_in, quality) {
        (Kind::Passes, 1..=5, ..50) => (sell_in - 1, quality + 3),
        _ => update(name, sell_in, quality),
    }
}

pub fn conjured_loses_two(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    if name.starts_with("Conjured") {
        (sell_in - 1, quality.saturating_sub(2))
    } else {
        update(name, sell_in, quality)
    }
}

pub fn conjured_expires_late(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (name.starts_with("Conjured"), sell_in, quality) {
        (true, 0, _) => (sell_in - 1, quality.saturating_sub(2)),
        (true, _, _) => conjured(sell_in, quality),
        _ => update(name, sell_in, quality),
    }
}

pub fn conjured_falls_below_zero(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (name.starts_with("Conjured"), sell_in, quality) {
        // Only from 3 do the first two leave something, but less than two.
        (true, ..=0, 3) => (sell_in - 1, quality.wrapping_sub(4)),
        (true, _, _) => conjured(sell_in, quality),
        _ => update(name, sell_in, quality),
    }
}

pub fn conjured_floor_comes_first(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    match (name.starts_with("Conjured"), sell_in, quality) {
        (true, 1.., 1) => (sell_in - 1, quality.wrapping_sub(2)),
        (true, _, _) => conjured(sell_in, quality),
        _ => update(name, sell_in, quality),
    }
}

pub fn only_the_cake(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    if name == "Conjured Mana Cake" {
        conjured(sell_in, quality)
    } else {
        update(name, sell_in, quality)
    }
}

pub fn conjured_anywhere(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    if name.contains("Conjured") {
        conjured(sell_in, quality)
    } else {
        update(name, sell_in, quality)
    }
}

enum Kind {
    Ordinary,
    Brie,
    Passes,
    Sulfuras,
}

fn kind(name: &str) -> Kind {
    match name {
        "Aged Brie" => Kind::Brie,
        PASSES => Kind::Passes,
        "Sulfuras, Hand of Ragnaros" => Kind::Sulfuras,
        _ => Kind::Ordinary,
    }
}

fn pace(sell_in: i32) -> u32 {
    if sell_in <= 0 { 2 } else { 1 }
}

fn raised(quality: u32, gain: u32) -> u32 {
    (quality + gain).min(50)
}

fn conjured(sell_in: i32, quality: u32) -> (i32, u32) {
    (sell_in - 1, quality.saturating_sub(2 * pace(sell_in)))
}
