//! Folders of the smallest kata, for tests in which the kata does not matter.

use serde_json::Value;

use crate::scratch::Scratch;
use crate::support::{Run, run};

pub const TABLE: &str = "samples/leap.csv";
/// A table that catches every mistake under the standard rules.
pub const FULL_TABLE: &str = "year,leap\n1,false\n4,true\n2023,false\n2022,false\n2024,true\n\
    2020,true\n1900,false\n2100,false\n1800,false\n2000,true\n1600,true\n9999,false\n";
/// The right rule for the year `y`, as an expression that is valid in awk, C, JavaScript and Rust.
pub const RIGHT: &str = "y % 4 == 0 && (y % 100 != 0 || y % 400 == 0)";

pub fn awk(is_leap: &str) -> String {
    format!("{{ y = $1; print ({is_leap}) ? \"true\" : \"false\" }}\n")
}

/// Runs `kata` with arguments that may have spaces.
pub fn kata(scratch: &Scratch, arguments: &[&str]) -> Run {
    run(scratch.command(&scratch.kata).args(arguments))
}

/// A folder with `FULL_TABLE`, whose code is run by the shell command `line`.
pub fn run_by(name: &str, line: &str) -> Scratch {
    let scratch = Scratch::new(name);
    kata(&scratch, &["new", "leap", ".", "--run", line]).exits(0);
    scratch.write(TABLE, FULL_TABLE);
    scratch
}

/// The overall light and the result of the pair's own tests, as in `red, own green`.
#[track_caller]
pub fn lights(scratch: &Scratch) -> String {
    lights_in(&scratch.kata("status --json").exits(0))
}

pub fn lights_in(status: &Run) -> String {
    let json: Value = serde_json::from_str(&status.stdout).unwrap();
    format!("{}, own {}", json["light"], json["own_tests"]).replace('"', "")
}

/// The journal's entries that are lights, oldest first.
pub fn journaled_lights(scratch: &Scratch) -> Vec<Value> {
    let journal = scratch.read("journal.jsonl");
    let entries =
        journal.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["entry"].take());
    entries.filter(|entry| entry["event"]["light"].is_string()).collect()
}
