//! `kata grade --tests`, beside cargo-mutants in Rust and beside one run of the tests in Python.

use std::fs;
use std::path::Path;

use crate::measure::{KATA, REPOSITORY, compare, measure, race, scratch, write};

const CARD_TESTS: usize = 30;
/// Six tests that together catch every mistake.
const FEW_YEARS: [u32; 6] = [2023, 2022, 2020, 1800, 2000, 1600];
/// No two mistakes give the same answers for all of these, so none can share a run with another.
const MANY_YEARS: [u32; 12] =
    [2023, 2022, 2024, 2020, 1996, 1900, 1800, 1700, 2000, 1600, 2400, 3000];
const LEAP_YEARS: [u32; 6] = [1600, 1996, 2000, 2020, 2024, 2400];

pub fn run() {
    cards_in_rust();
    leap_in_python(&FEW_YEARS);
    leap_in_python(&MANY_YEARS);
}

/// Each round starts from an edit, so both have to build.
fn cards_in_rust() {
    let dir = scratch("named-cards");
    measure(&dir, &[KATA, "new", "cards", ".", "--own-rows"], "Made");
    let solution = [
        include_str!("../../katas/cards/given/lib.rs"),
        include_str!("../../katas/cards/solution.rs"),
        &card_tests(),
    ];
    let mistakes = include_str!("../../katas/cards/mistakes.rs").matches("pub fn").count();
    // cargo-mutants has no flag for a number of mutants, but it can take a share of them.
    write(dir.join("src/lib.rs"), &solution.concat());
    let shard = format!("0/{}", count_mutants(&dir).div_ceil(mistakes));
    let mutants = ["cargo", "mutants", "--shard", &shard, "--sharding", "round-robin"];
    let [ours, theirs] = race(1, |contestant, round| {
        write(dir.join("src/lib.rs"), &format!("{}// {round}\n", solution.concat()));
        match contestant {
            0 => measure(&dir, &[KATA, "grade", "--tests"], "30 right tests"),
            _ => measure(&dir, &mutants, "mutants tested"),
        }
    });
    let tested = fs::read_to_string(dir.join("mutants.out/mutants.json")).unwrap();
    let beside = format!("cargo-mutants, {} mutants", tested.matches("\"genre\"").count());
    compare("`kata grade --tests`, 30 tests of cards", ours, &beside, theirs, Some(0.2));
}

fn count_mutants(dir: &Path) -> usize {
    measure(dir, &["sh", "-c", "cargo mutants --list >.mutants"], "");
    fs::read_to_string(dir.join(".mutants")).unwrap().lines().count()
}

/// Rows from all over the sample table, each as a test.
fn card_tests() -> String {
    let table = fs::read_to_string(format!("{REPOSITORY}/samples/cards.csv")).unwrap();
    let rows = table.lines().skip(1).filter(|line| !line.starts_with('#'));
    let mut tests = String::new();
    for (number, row) in rows.step_by(2).take(CARD_TESTS).enumerate() {
        let cells = Vec::from_iter(row.split(','));
        let hand = format!("{:?}.map(|card| card.parse().unwrap())", &cells[..6]);
        let role = cells[6];
        tests += &format!(
            "#[test] fn hand_{number}() {{ assert_eq!(judge({hand}).to_string(), {role:?}); }}\n"
        );
    }
    tests
}

fn leap_in_python(years: &[u32]) {
    let dir = scratch("named-leap");
    measure(&dir, &[KATA, "new", "leap", ".", "--own-rows", "--language", "python"], "Made");
    measure(&dir, &["python3", "-m", "venv", ".venv"], "");
    measure(&dir, &[".venv/bin/pip", "install", "pytest"], "");
    write(dir.join("practice.py"), "from calendar import isleap as is_leap\n");
    let mut tests = "from practice import is_leap\n".to_owned();
    for year in years {
        let not = if LEAP_YEARS.contains(year) { "" } else { "not " };
        tests += &format!("def test_{year}():\n    assert {not}is_leap({year})\n");
    }
    write(dir.join("test_practice.py"), &tests);
    let count = years.len();
    let [ours, pytest] = race(5, |contestant, _| match contestant {
        0 => measure(&dir, &[KATA, "grade", "--tests"], &format!("{count} right tests")),
        _ => measure(&dir, &[".venv/bin/python", "-m", "pytest"], &format!("{count} passed")),
    });
    let what = format!("`kata grade --tests`, {count} tests of leap");
    compare(&what, ours, "`python -m pytest`", pytest, Some(10.0));
}
