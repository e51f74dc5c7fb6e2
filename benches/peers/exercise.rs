//! From a new row to the verdict of `cargo test`: in the worked example, and in an exercise.

use std::fs;
use std::path::Path;

use crate::measure::{Cost, clone, compare, measure, new_crate, race, write};

const TABLE: &str = "samples/cards.csv";

pub fn run() {
    let dir = clone("exercise", "HEAD");
    worked_example(&dir);
    exercise(&dir);
}

fn worked_example(dir: &Path) {
    let commands = [&["cargo", "test"][..], &["cargo", "test", "--test", "cards"]];
    let [all, cards] =
        race(9, |contestant, _| after_new_row(dir, commands[contestant], "test result: ok"));
    compare("`cargo test` after a new row", all, "`cargo test --test cards`", cards, Some(4.0));
}

/// The other crate has the same code and table, and a test as docs/csv-test.md shows one.
fn exercise(repository: &Path) {
    let exercise = repository.join("exercises/cards");
    let dependency = format!("rowkata-macros.path = '{}/macros'", repository.display());
    let plain = new_crate("plain", &dependency);
    for path in [TABLE, "src/lib.rs", "src/card.rs", "src/role.rs", "src/spelling.rs"] {
        write(plain.join(path), &fs::read_to_string(exercise.join(path)).unwrap());
    }
    let test = "#[rowkata_macros::csv_test(\"samples/cards.csv\")]
        fn rows(cards: [plain::Card; 6], role: plain::Role) {
            assert_eq!(plain::judge(cards), role);
        }";
    write(plain.join("tests/cards.rs"), test);
    let [ours, theirs] = race(15, |contestant, _| {
        let dir = [&exercise, &plain][contestant];
        after_new_row(dir, &["cargo", "test"], "test result: FAILED").in_cpu_time()
    });
    compare("a new row in an exercise, CPU time", ours, "a plain crate", theirs, Some(1.1));
}

fn after_new_row(dir: &Path, command: &[&str], verdict: &str) -> Cost {
    let table = fs::read_to_string(dir.join(TABLE)).unwrap();
    write(dir.join(TABLE), &(table + "S2,H2,D2,C2,S9,H9,An\n"));
    measure(dir, command, verdict)
}
