//! What a first build costs, beside the last release.

use crate::measure::{Cost, clone, compare, measure};

const RELEASE: &str = "d4cade2";

pub fn run() {
    let beside = format!("commit {RELEASE}");
    let [ours, release] = once_each(&["cargo", "test", "--locked"]);
    compare("a cold `cargo test`, CPU time", ours, &beside, release, Some(1.15));
    let [ours, release] =
        once_each(&["cargo", "install", "--locked", "--path", ".", "--root", "."]);
    compare("`cargo install`, CPU time", ours, &beside, release, Some(1.15));
}

/// A build takes a minute, and its CPU time varies little, so one round is enough.
fn once_each(command: &[&str]) -> [Cost; 2] {
    ["HEAD", RELEASE].map(|commit| {
        let cost = measure(&clone("first-build", commit), command, "");
        assert!(cost.is_success, "{command:?} failed at {commit}");
        cost.in_cpu_time()
    })
}
