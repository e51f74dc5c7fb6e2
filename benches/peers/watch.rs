//! From a save to the light of `kata watch`, beside `cargo test` after the same edit.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use std::time::Instant;

use crate::measure::{Cost, KATA, compare, measure, race, scratch, write};

const ROUNDS: usize = 15;

/// Makes one edit to a folder of leap. Each round's is another.
type Edit = fn(&Path, usize);

pub fn run() {
    let (watched, tested) = (folder("watched"), folder("tested"));
    let mut command = Command::new(KATA);
    command.args(["watch", "--json"]).current_dir(&watched).env_remove("CARGO_TARGET_DIR");
    let mut watch = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut runs = BufReader::new(watch.stdout.take().unwrap()).lines();
    await_light(&mut runs, "red");
    let edits: [(&str, Edit, &str, f64); 3] = [
        ("a code edit, green", right_code, "green", 2.6),
        ("a code edit, red", wrong_code, "red", 1.4),
        ("a new red row", new_row, "red", 0.5),
    ];
    for (name, edit, light, limit) in edits {
        let [ours, cargo] = race(ROUNDS, |contestant, round| {
            edit([&watched, &tested][contestant], round);
            let result = if light == "red" { "test result: FAILED" } else { "4 passed" };
            if contestant == 0 {
                await_light(&mut runs, light)
            } else {
                measure(&tested, &["cargo", "test"], result)
            }
        });
        compare(&format!("`kata watch`, {name}"), ours, "`cargo test`", cargo, Some(limit));
    }
    watch.kill().and_then(|()| watch.wait()).unwrap();
}

fn folder(name: &str) -> PathBuf {
    let dir = scratch(name);
    measure(&dir, &[KATA, "new", "leap", ".", "--at", "4"], "Made");
    dir
}

/// Only the time is known, as the command runs on.
fn await_light(runs: &mut Lines<BufReader<ChildStdout>>, light: &str) -> Cost {
    let (start, run) = (Instant::now(), runs.next().unwrap().unwrap());
    assert!(run.contains(&format!("\"light\":\"{light}\"")), "{run}");
    Cost {
        seconds: start.elapsed().as_secs_f64(),
        cpu_seconds: 0.0,
        megabytes: 0.0,
        is_success: true,
    }
}

fn right_code(dir: &Path, round: usize) {
    write_code(dir, &format!("year % 4 == 0 && year != 1900 && year != {}", 4 * round));
}

fn wrong_code(dir: &Path, round: usize) {
    write_code(dir, &format!("year % 4 == 0 && year != {}", 4 * round));
}

fn write_code(dir: &Path, body: &str) {
    write(dir.join("src/lib.rs"), &format!("pub fn is_leap(year: u32) -> bool {{ {body} }}"));
}

/// A century that 400 does not divide, which `wrong_code` takes for a leap year.
fn new_row(dir: &Path, round: usize) {
    let table = dir.join("samples/leap.csv");
    let rows = fs::read_to_string(&table).unwrap();
    write(table, &format!("{rows}{},false\n", 100 + 400 * round));
}
