//! `kata cards count`.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use rowkata::cards::{Card, Hand, Role, Tally, judge};

use crate::baselines::{deck, measure_baseline};
use crate::measure::{Cost, KATA, compare, measure, race, scratch};

const LINES: usize = 5_000_000;
const HEADER: &str = "card1,card2,card3,card4,card5,card6,role,note\n";
const NOTES: [&str; 4] = ["dealt at random", "from the second round", "ask the coach", "new"];

/// Writes a line from a hand's six cards, its role and a note.
type Spelling = fn(&[String]) -> String;

pub fn run() {
    let dir = scratch("count");
    plain_lines(&dir);
    table(&dir, "with a role and a note", as_they_print);
    table(&dir, "with a role and a note, in lower case", in_lower_case);
    table(&dir, "with a role and a note, every cell quoted", quoted);
    every_hand(&dir);
    fs::remove_dir_all(dir).unwrap();
}

fn cards_alone(cells: &[String]) -> String {
    cells[..6].join(",")
}

fn as_they_print(cells: &[String]) -> String {
    cells.join(",")
}

fn in_lower_case(cells: &[String]) -> String {
    cells.join(",").to_lowercase()
}

fn quoted(cells: &[String]) -> String {
    format!("\"{}\"", cells.join("\",\""))
}

/// Writes a file of random hands, and returns what counting them must print.
fn write_hands(path: &Path, header: &str, spelling: Spelling) -> String {
    let mut deck = deck();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut tally = Tally::default();
    let mut file = BufWriter::new(File::create(path).unwrap());
    write!(file, "{header}").unwrap();
    for _ in 0..LINES {
        rng.shuffle(&mut deck);
        let role: Role = judge(Hand::new(*deck.first_chunk().unwrap()).unwrap());
        tally.add(role);
        let mut cells: Vec<String> = deck[..6].iter().map(Card::to_string).collect();
        cells.extend([role.to_string(), rng.choice(NOTES).unwrap().to_owned()]);
        writeln!(file, "{}", spelling(&cells)).unwrap();
    }
    file.into_inner().unwrap().sync_all().unwrap();
    tally.to_string()
}

fn count(dir: &Path, argument: &str, expected: &str) -> Cost {
    measure(dir, &[KATA, "cards", "count", argument], expected).in_cpu_time()
}

fn plain_lines(dir: &Path) {
    let tally = write_hands(&dir.join("5m"), "", cards_alone);
    fs::write(dir.join("50m"), fs::read(dir.join("5m")).unwrap().repeat(10)).unwrap();
    let [ours, csv, tenfold] = race(5, |contestant, _| match contestant {
        0 => count(dir, "5m", &tally),
        1 => measure_baseline(dir, &["csv", "5m"], &tally).in_cpu_time(),
        _ => count(dir, "50m", "An:"),
    });
    compare("`count`, 5 million plain lines", ours, "`csv` crate and `FromStr`", csv, Some(0.25));
    compare("`count`, 50 million plain lines", tenfold, "ours at 5 million", ours, None);
}

fn table(dir: &Path, kind: &str, spelling: Spelling) {
    let tally = write_hands(&dir.join("table"), HEADER, spelling);
    let [ours, csv] = race(5, |contestant, _| match contestant {
        0 => count(dir, "table", &tally),
        _ => measure_baseline(dir, &["csv-with-header", "table"], &tally).in_cpu_time(),
    });
    let what = format!("`count`, 5 million lines {kind}");
    compare(&what, ours, "`csv` crate and `FromStr`", csv, Some(1.0));
}

fn every_hand(dir: &Path) {
    let totals = "An:936,sDT:312,DT:936,scTP:72,cTP:2520,sTP:1644,TP:57540";
    let [ours, hash_map] = race(3, |contestant, _| match contestant {
        0 => count(dir, "--all", totals),
        _ => measure_baseline(dir, &["all"], totals).in_cpu_time(),
    });
    compare("`count --all`", ours, "a HashMap judge", hash_map, Some(0.025));
}
