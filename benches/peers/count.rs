//! `kata cards count`.

use std::fs::{self, File};
use std::io::Write;

use rowkata::cards::{Card, Tally, judge};

use crate::baselines::{deck, measure_baseline};
use crate::measure::{KATA, compare, measure, race, scratch};

pub fn run() {
    let (dir, mut deck, mut rng) = (scratch("count"), deck(), fastrand::Rng::with_seed(1));
    let (mut lines, mut tally) = (String::new(), Tally::default());
    for _ in 0..5_000_000 {
        rng.shuffle(&mut deck);
        let hand = deck[..6].iter().map(Card::to_string).collect::<Vec<_>>().join(",");
        tally.add(judge(hand.parse().unwrap()));
        lines += &(hand + "\n");
    }
    let with_roles = lines.replace('\n', ",-\n");
    for (name, lines, copies) in [("5m", &lines, 1), ("50m", &lines, 10), ("roles", &with_roles, 1)]
    {
        let mut file = File::create(dir.join(name)).unwrap();
        (0..copies).for_each(|_| file.write_all(lines.as_bytes()).unwrap());
        file.sync_all().unwrap();
    }
    let [ours, csv, wc, tenfold, general] = race(5, |contestant, _| match contestant {
        0 => measure(&dir, &[KATA, "cards", "count", "5m"], &tally.to_string()),
        1 => measure_baseline(&dir, &["csv", "5m"], &tally.to_string()),
        2 => measure(&dir, &["wc", "-l", "5m"], "5000000"),
        3 => measure(&dir, &[KATA, "cards", "count", "50m"], "An:"),
        _ => measure(&dir, &[KATA, "cards", "count", "roles"], &tally.to_string()),
    });
    compare("`count`, 5 million lines", ours, "`csv` crate and `FromStr`", csv, Some(0.25));
    compare("`count`, 5 million lines", ours, "`wc -l`", wc, None);
    compare("`count`, 50 million lines", tenfold, "ours at 5 million", ours, None);
    compare("`count`, 5 million lines with roles", general, "ours without", ours, None);

    let totals = "An:936,sDT:312,DT:936,scTP:72,cTP:2520,sTP:1644,TP:57540";
    let [ours, hash_map] = race(3, |contestant, _| match contestant {
        0 => measure(&dir, &[KATA, "cards", "count", "--all"], totals),
        _ => measure_baseline(&dir, &["all"], totals),
    });
    compare("`count --all`", ours, "a HashMap judge", hash_map, Some(0.025));
    fs::remove_dir_all(dir).unwrap();
}
