//! What a first build costs, beside the last release.

use std::path::Path;
use std::thread;

use crate::measure::{Cost, clone, compare, measure};

const RELEASE: &str = "d4cade2";

pub fn run() {
    let beside = format!("commit {RELEASE}");
    let [ours, release] = side_by_side(&["cargo", "test", "--locked"]);
    compare("a cold `cargo test`, CPU time", ours, &beside, release, Some(1.15));
    let [ours, release] =
        side_by_side(&["cargo", "install", "--locked", "--path", ".", "--root", "."]);
    compare("`cargo install`, CPU time", ours, &beside, release, Some(1.15));
}

/// A virtual machine's speed drifts from one minute to the next, so both build at the same time.
fn side_by_side(command: &[&str]) -> [Cost; 2] {
    let (ours, release) = (clone("head", "HEAD"), clone("release", RELEASE));
    thread::scope(|scope| {
        let release = scope.spawn(|| build(&release, command));
        [build(&ours, command), release.join().unwrap()]
    })
}

fn build(dir: &Path, command: &[&str]) -> Cost {
    let cost = measure(dir, command, "");
    assert!(cost.is_success, "{command:?} failed in {}", dir.display());
    cost.in_cpu_time()
}
