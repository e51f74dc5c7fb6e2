//! What a first build costs, compared with the last release.

use std::path::Path;
use std::thread;

use crate::measure::{Cost, clone, compare, measure};

const RELEASE: &str = "e317071";

pub fn run() {
    let beside = format!("commit {RELEASE}");
    let test = ["cargo", "test", "--locked"];
    let [ours, release] = side_by_side(&test, &test);
    compare("a cold `cargo test`, CPU time", ours, &beside, release, Some(0.5));
    let [ours, release] = side_by_side(&install_from("coach"), &install_from("."));
    compare("`cargo install`, CPU time", ours, &beside, release, Some(1.3));
}

fn install_from(path: &str) -> [&str; 7] {
    ["cargo", "install", "--locked", "--root", ".", "--path", path]
}

/// A virtual machine's speed drifts from one minute to the next, so both build at the same time.
fn side_by_side(our_command: &[&str], release_command: &[&str]) -> [Cost; 2] {
    let ours = clone("head", "HEAD");
    let release = clone("release", RELEASE);
    thread::scope(|scope| {
        let release = scope.spawn(|| build(&release, release_command));
        [build(&ours, our_command), release.join().unwrap()]
    })
}

fn build(dir: &Path, command: &[&str]) -> Cost {
    let cost = measure(dir, command, "");
    assert!(cost.is_success, "{command:?} failed in {}", dir.display());
    cost.in_cpu_time()
}
