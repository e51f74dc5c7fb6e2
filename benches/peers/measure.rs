//! Times commands with GNU time, and prints the comparisons.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// The release binary, which `build_kata` builds.
pub const KATA: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/../release/kata");
pub const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    /// The peak memory of the largest process.
    pub megabytes: f64,
    pub is_success: bool,
}

impl Cost {
    pub fn in_cpu_time(self) -> Self {
        Self { seconds: self.cpu_seconds, ..self }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2} s", self.seconds)?;
        if self.megabytes > 0.0 { write!(f, ", {:.0} MB", self.megabytes) } else { Ok(()) }
    }
}

/// Times a command. Its stdout must contain `expected`, which shows that it really did the job.
pub fn measure(dir: &Path, command: &[&str], expected: &str) -> Cost {
    let mut time = Command::new("time");
    time.args(["-f", "\n%U %S %M"])
        .args(command)
        .current_dir(dir)
        .env_remove("CARGO_TARGET_DIR")
        .env("RUST_BACKTRACE", "0");
    let start = Instant::now();
    let output = time.output().expect("the benchmark needs GNU time");
    let seconds = start.elapsed().as_secs_f64();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stdout.contains(expected), "{command:?} did not print {expected:?}:\n{stdout}{stderr}");
    let figures: Vec<f64> =
        stderr.lines().last().unwrap_or_default().split(' ').flat_map(str::parse).collect();
    Cost {
        seconds,
        cpu_seconds: figures[0] + figures[1],
        megabytes: figures[2] * 1024.0 / 1e6,
        is_success: output.status.success(),
    }
}

/// The median cost of each contestant. They take turns, after an uncounted warm-up, round 0.
pub fn race<const N: usize>(rounds: usize, mut run: impl FnMut(usize, usize) -> Cost) -> [Cost; N] {
    let results: Vec<[Cost; N]> = (0..=rounds)
        .map(|round| std::array::from_fn(|contestant| run(contestant, round)))
        .collect();
    std::array::from_fn(|contestant| {
        let mut costs: Vec<Cost> = results[1..].iter().map(|round| round[contestant]).collect();
        costs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        costs[rounds / 2]
    })
}

pub fn compare(what: &str, ours: Cost, beside: &str, theirs: Cost, at_most: Option<f64>) {
    let ratio = ours.seconds / theirs.seconds;
    let verdict =
        |limit: f64| format!("≤ {limit}: {}", if ratio <= limit { "met" } else { "missed" });
    let digits = if ratio < 0.1 { 3 } else { 2 };
    println!(
        "| {what} | {ours} | {beside} | {theirs} | {ratio:.digits$} | {} |",
        at_most.map(verdict).unwrap_or_default()
    );
}

/// Builds the command as `cargo install` does.
pub fn build_kata() {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--release", "--locked", "--package", "rowkata-coach"]);
    assert!(cargo.status().unwrap().success());
}

/// An empty folder under `target/`.
pub fn scratch(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers").join(name);
    if dir.exists() {
        fs::remove_dir_all(&dir).unwrap();
    }
    fs::create_dir_all(&dir).unwrap();
    dir
}

/// A fresh clone of this repository at a commit, with its crates downloaded.
pub fn clone(name: &str, commit: &str) -> PathBuf {
    let dir = scratch(name);
    measure(&dir, &["git", "clone", "--quiet", REPOSITORY, "."], "");
    measure(&dir, &["git", "checkout", "--quiet", commit], "");
    measure(&dir, &["cargo", "fetch", "--locked"], "");
    dir
}

pub fn write(path: PathBuf, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
}

/// A crate with these development dependencies, at the versions that we lock.
pub fn new_crate(name: &str, dependencies: &str) -> PathBuf {
    new_crate_with_profile(name, dependencies, "[profile.dev]\ndebug = 'line-tables-only'")
}

/// Like `new_crate`, with `profile` in place of a practice folder's.
pub fn new_crate_with_profile(name: &str, dependencies: &str, profile: &str) -> PathBuf {
    let dir = scratch(name);
    let package = format!("[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n{profile}");
    write(dir.join("Cargo.toml"), &format!("{package}\n[dev-dependencies]\n{dependencies}\n"));
    write(dir.join("Cargo.lock"), include_str!("../../Cargo.lock"));
    dir
}
