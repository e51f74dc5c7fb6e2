//! Seeded random tables.

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
use fastrand::Rng;
use rowkata_table::{Options, Table, encoding_named};

use crate::{columns, read, read_with, utf16};

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn random_cell(rng: &mut Rng, foreign: &str) -> String {
    let pieces = ["x", "7", " ", ",", ";", "\t", "\"", "\n", "# ", "=", "{}", foreign];
    (0..rng.usize(1..5)).map(|_| pick(rng, &pieces)).collect()
}

fn written(rng: &mut Rng, cell: &str, delimiter: &str) -> String {
    let must_quote =
        cell.contains(delimiter) || cell.contains(['"', '\n', '#']) || cell != cell.trim();
    let before = pick(rng, &["", " "]);
    let after = pick(rng, &["", "  "]);
    match must_quote || rng.bool() {
        true => format!("{before}\"{}\"{after}", cell.replace('"', "\"\"")),
        false => format!("{before}{cell}{after}"),
    }
}

/// A table's text with `\n` for line ends, and the rows that it holds.
fn random_table(rng: &mut Rng, foreign: &str) -> (String, Vec<String>) {
    let delimiter = pick(rng, &[",", ";", "\t"]);
    let has_header = rng.bool();
    let mut text = String::new();
    let mut rows = Vec::new();
    let mut order = [0, 1, 2];
    if !has_header || rng.bool() {
        text += &format!("sep={delimiter}\n");
    }
    if has_header {
        rng.shuffle(&mut order);
        text += pick(rng, &["", "A title\n", "# by us\n\n"]);
        text += &order
            .map(|index| written(rng, ["One", "t w o", "THREE"][index], delimiter))
            .join(delimiter);
        text += "\n";
    }
    for _ in 0..rng.usize(1..8) {
        text +=
            &pick(rng, &["", "", "\n", "  \n", "# a \"comment\n", "||\n"]).replace('|', delimiter);
        let cells = [(); 3].map(|()| random_cell(rng, foreign));
        rows.push(format!("{}:{}", text.lines().count() + 1, cells.join("|")));
        text += &order.map(|index| written(rng, &cells[index], delimiter)).join(delimiter);
        text += &(delimiter.repeat(rng.usize(..3)) + "\n");
    }
    text.truncate(text.len() - rng.usize(..2));
    (text, rows)
}

#[test]
fn a_table_reads_back_the_same_however_it_is_written_and_takes_a_new_row() {
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let kind = rng.usize(..5);
        let (text, rows) = random_table(rng, ["♠😀", "♠😀", "♠😀", "ソース", "é"][kind]);
        let text = text.replace('\n', pick(rng, &["\n", "\r\n", "\r"]));
        let is_marked = rng.bool();
        let marked = if is_marked { format!("\u{FEFF}{text}") } else { text.clone() };
        let bytes = match kind {
            0 => marked.into_bytes(),
            1 => utf16(&marked, u16::to_le_bytes),
            2 => utf16(&marked, u16::to_be_bytes),
            3 => SHIFT_JIS.encode(&text).0.into(),
            _ => WINDOWS_1252.encode(&text).0.into(),
        };
        let label = ["utf-8", "utf-16le", "utf-16be", "shift_jis", "latin1"][kind];
        let encoding = if is_marked && kind < 3 { None } else { encoding_named(label) };
        let options = Options { encoding, ..Options::default() };
        assert_eq!(read_with("one,two,three", &bytes, options), rows, "seed {seed}: {text:?}");

        let columns = columns("one,two,three");
        let cells = [(); 3].map(|()| random_cell(rng, "y"));
        let longer = Table::from_bytes(bytes, &columns, options).unwrap().with_row(&cells, "");
        let mut longer = read_with("one,two,three", longer, options);
        assert_eq!(
            longer.pop().unwrap().split_once(':').unwrap().1,
            cells.join("|"),
            "seed {seed}"
        );
        assert_eq!(longer, rows, "seed {seed}");
    }
}

#[test]
fn it_reads_what_the_csv_crate_writes() {
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let cells =
            [format!("x{}x", random_cell(rng, "é")), format!("y{}y", random_cell(rng, "é"))];
        let mut writer = csv::Writer::from_writer(b"a,b\n".to_vec());
        writer.write_record(&cells).unwrap();
        assert_eq!(
            read("a,b", writer.into_inner().unwrap()),
            [format!("2:{}", cells.join("|"))],
            "seed {seed}"
        );
    }
}
