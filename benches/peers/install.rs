//! What `cargo install` costs, beside the release of format 1.

use crate::measure::{Cost, REPOSITORY, compare, measure, race, scratch};

const RELEASE: &str = "1d99323";

pub fn run() {
    let [ours, release] = race(3, |contestant, _| install(["HEAD", RELEASE][contestant]));
    compare("`cargo install`, CPU time", ours, &format!("commit {RELEASE}"), release, Some(1.25));
}

fn install(commit: &str) -> Cost {
    let dir = scratch("install");
    measure(&dir, &["git", "clone", "--quiet", REPOSITORY, "."], "");
    measure(&dir, &["git", "checkout", "--quiet", commit], "");
    measure(&dir, &["cargo", "fetch", "--locked"], "");
    let cost = measure(&dir, &["cargo", "install", "--locked", "--path", ".", "--root", "."], "");
    measure(&dir, &["bin/kata", "--version"], "kata");
    cost.in_cpu_time()
}
