//! From a save to the light of `kata watch`, beside `cargo test` after the same edit.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::measure::{Cost, KATA, compare, measure, race, scratch, write};

const ROUNDS: usize = 15;
const IDLE_TIME: Duration = Duration::from_secs(30);
const PACKAGE_FILES: usize = 30_000;

/// Makes one edit to a folder of leap. The edit differs in each round.
type Edit = fn(&Path, usize);

pub fn run() {
    saves();
    saves_beside_unit_tests();
    first_green();
    idle();
}

fn saves() {
    let watched = folder("watched");
    let tested = folder("tested");
    let (mut watch, mut runs) = start_watch(&watched);
    await_light(&mut runs, "red");
    let edits: [(&str, Edit, &str, f64); 3] = [
        ("a code edit, green", right_code, "green", 1.3),
        ("a code edit, red", wrong_code, "red", 1.3),
        ("a new red row", new_row, "red", 0.2),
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

/// Most folders have tests of their own. The light is red, so no grading or check follows it.
fn saves_beside_unit_tests() {
    let folders = [folder("watched-with-tests"), folder("tested-with-tests")];
    let (mut watch, mut runs) = start_watch(&folders[0]);
    await_light(&mut runs, "red");
    let [ours, cargo] = race(ROUNDS, |contestant, round| {
        let dir = &folders[contestant];
        let test = "#[test] fn fourth() { assert!(is_leap(8000)); }";
        write(dir.join("src/lib.rs"), &(code(&wrong_body(round)) + test));
        if contestant == 0 {
            await_light(&mut runs, "red")
        } else {
            measure(dir, &["cargo", "test"], "test result: FAILED")
        }
    });
    compare("`kata watch`, a code edit beside unit tests", ours, "`cargo test`", cargo, Some(1.5));
    watch.kill().and_then(|()| watch.wait()).unwrap();
}

/// The first light of a new folder, which builds all that the light needs.
fn first_green() {
    let [ours, cargo] = race(3, |contestant, _| {
        let dir = folder("first-green");
        right_code(&dir, 1);
        measure(&dir, &["cargo", "fetch"], "");
        let (command, result) =
            [([KATA, "status"], "Green."), (["cargo", "test"], "4 passed")][contestant];
        measure(&dir, &command, result).in_cpu_time()
    });
    compare("a new folder's first green, CPU time", ours, "its first `cargo test`", cargo, None);
}

fn idle() {
    let dir = folder("idle");
    for number in 0..PACKAGE_FILES {
        write(dir.join(format!("node_modules/package-{}/{number}.js", number / 100)), "");
    }
    let (mut watch, mut runs) = start_watch(&dir);
    await_light(&mut runs, "red");
    let before = cpu_seconds(&watch);
    sleep(IDLE_TIME);
    let ours = lasting(cpu_seconds(&watch) - before);
    let clock = lasting(IDLE_TIME.as_secs_f64());
    watch.kill().and_then(|()| watch.wait()).unwrap();
    compare(
        "an idle `kata watch` beside `node_modules`, CPU time",
        ours,
        "the clock",
        clock,
        Some(0.01),
    );
}

/// Linux gives each thread's time on a core, in nanoseconds.
fn cpu_seconds(process: &Child) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", process.id())).unwrap();
    let figures = threads.flat_map(|thread| fs::read_to_string(thread?.path().join("schedstat")));
    figures.map(|text| text.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
}

fn start_watch(dir: &Path) -> (Child, Lines<BufReader<ChildStdout>>) {
    let mut command = Command::new(KATA);
    command.args(["watch", "--json"]).current_dir(dir).env_remove("CARGO_TARGET_DIR");
    let mut watch = command.stdout(Stdio::piped()).spawn().unwrap();
    let runs = BufReader::new(watch.stdout.take().unwrap()).lines();
    (watch, runs)
}

fn folder(name: &str) -> PathBuf {
    let dir = scratch(name);
    measure(&dir, &[KATA, "new", "leap", ".", "--at", "4"], "Made");
    dir
}

/// Only the elapsed time is measured, because `kata watch` is still running afterwards.
fn await_light(runs: &mut Lines<BufReader<ChildStdout>>, light: &str) -> Cost {
    let start = Instant::now();
    let run = runs.next().unwrap().unwrap();
    assert!(run.contains(&format!("\"light\":\"{light}\"")), "{run}");
    lasting(start.elapsed().as_secs_f64())
}

fn lasting(seconds: f64) -> Cost {
    Cost { seconds, cpu_seconds: 0.0, megabytes: 0.0, is_success: true }
}

fn right_code(dir: &Path, round: usize) {
    write_code(dir, &format!("year % 4 == 0 && year != 1900 && year != {}", 4 * round));
}

fn wrong_code(dir: &Path, round: usize) {
    write_code(dir, &wrong_body(round));
}

fn wrong_body(round: usize) -> String {
    format!("year % 4 == 0 && year != {}", 4 * round)
}

fn write_code(dir: &Path, body: &str) {
    write(dir.join("src/lib.rs"), &code(body));
}

fn code(body: &str) -> String {
    format!("pub fn is_leap(year: u32) -> bool {{ {body} }}\n")
}

/// A century that 400 does not divide, which `wrong_code` takes for a leap year.
fn new_row(dir: &Path, round: usize) {
    let table = dir.join("samples/leap.csv");
    let rows = fs::read_to_string(&table).unwrap();
    write(table, &format!("{rows}{},false\n", 100 + 400 * round));
}
