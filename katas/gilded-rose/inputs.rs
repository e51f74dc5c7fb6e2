type Item = (&'static str, i32, u32);

const SULFURAS: &str = "Sulfuras, Hand of Ragnaros";

const USUAL_NAMES: &[&str] = &[
    "Bread",
    "Aged Brie",
    "Backstage passes to a TAFKAL80ETC concert",
    "+5 Dexterity Vest",
    "Conjured Mana Cake",
];

/// Code that looks at part of a name, or ignores its case, takes these for other items.
const NEAR_MISSES: &[&str] = &[
    "Aged Gouda",
    "Aged Brie Rind",
    "Fresh Brie",
    "Brie",
    "aged brie",
    "Backstage passes to a puppet show",
    "Sulfuras",
    "Conjured Bread",
    "Conjured",
    "Conjured Aged Brie",
    "Conjured Sulfuras, Hand of Ragnaros",
    "Half Conjured Cake",
    "conjured cake",
];

/// One in the middle, and each from which a day's change can reach a limit.
const FIRST_QUALITIES: &[u32] = &[10, 0, 1, 2, 3, 4, 47, 48, 49, 50];

/// Nothing new happens far from the day of expiry, so a few days stand for all, up to the limits.
const FAR_DAYS: &[i32] = &[50, 100, 365, -100, 1000, -1000];

pub fn inputs() -> Vec<Item> {
    let near_days: Vec<i32> = (0..=30).chain((-20..0).rev()).collect();
    let all_names = [USUAL_NAMES, NEAR_MISSES].concat();
    let other_qualities: Vec<u32> =
        (0..=50).filter(|quality| !FIRST_QUALITIES.contains(quality)).collect();
    let mut items = Vec::new();
    for days in [&near_days, FAR_DAYS] {
        items.extend(every_item(USUAL_NAMES, days, FIRST_QUALITIES));
        items.extend(every_item(&[SULFURAS], days, &[80]));
        items.extend(every_item(NEAR_MISSES, days, FIRST_QUALITIES));
        items.extend(every_item(&all_names, days, &other_qualities));
    }
    items
}

fn every_item(names: &[&'static str], days: &[i32], qualities: &[u32]) -> Vec<Item> {
    let mut items = Vec::new();
    for &quality in qualities {
        for &name in names {
            items.extend(days.iter().map(|&sell_in| (name, sell_in, quality)));
        }
    }
    items
}
