//! Right code is not blamed for a lock, a sleep or Ctrl-Z.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::check_run::LEAP;
use crate::scratch::Scratch;
use crate::support::{Run, run};

const PAST_THE_LIMIT: Duration = Duration::from_millis(2500);

/// A right program whose first run waits for the file `go`.
const WAITS: &str = "[ -e pid ] || { echo $$ > pid; until [ -e go ]; do sleep 0.05; done; touch went; }; awk -f leap.awk";

fn start(scratch: &Scratch, arguments: &[&str]) -> Child {
    let mut kata = scratch.command(&scratch.kata);
    kata.args(arguments).env("KATA_TIME_LIMIT", "2");
    kata.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(kata: Child) -> Run {
    kata.wait_with_output().unwrap().into()
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    assert!((0..6000).any(|_| {
        sleep(Duration::from_millis(50));
        is_so()
    }));
}

#[track_caller]
fn wait_to_hear(kata: &mut Child, words: &str) {
    let mut lines = BufReader::new(kata.stderr.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(words)), "it never says {words:?}");
}

/// Waits for the learner's code to note its process id.
fn waiting_code(scratch: &Scratch) -> String {
    wait_until(|| scratch.root.join("pid").metadata().is_ok_and(|file| file.len() > 0));
    scratch.read("pid").trim().to_owned()
}

/// A process that has ended meanwhile needs no signal.
fn signal(scratch: &Scratch, name: &str, processes: &[String]) {
    run(scratch.command("sh").args(["-c", &format!("kill -{name} {}", processes.join(" "))]));
}

fn with_descendants(scratch: &Scratch, process: &str) -> Vec<String> {
    let children = run(scratch.command("pgrep").args(["-P", process])).stdout;
    let descendants = children.lines().flat_map(|child| with_descendants(scratch, child));
    descendants.chain([process.to_owned()]).collect()
}

/// Stops `kata` and all that it has started for longer than the limit, as a closed lid does.
fn sleep_through(scratch: &Scratch, kata: Child) -> Run {
    waiting_code(scratch);
    let everything = with_descendants(scratch, &kata.id().to_string());
    signal(scratch, "STOP", &everything);
    sleep(PAST_THE_LIMIT);
    signal(scratch, "CONT", &everything);
    sleep(Duration::from_millis(100));
    scratch.write("go", "");
    finish(kata)
}

#[test]
fn a_wait_for_cargos_lock_is_told_and_does_not_count() {
    let scratch = Scratch::solved("locked");
    let lock = Path::new(env!("CARGO_TARGET_TMPDIR")).join(scratch.target).join("debug");
    let hold = "import fcntl, os, sys
os.makedirs(sys.argv[1], exist_ok=True)
lock = open(sys.argv[1] + '/.cargo-lock', 'a')
fcntl.flock(lock, fcntl.LOCK_EX)
open('held', 'w')
sys.stdin.read()";
    let mut editor = scratch.command("python3");
    let mut editor = editor.args(["-c", hold]).arg(lock).stdin(Stdio::piped()).spawn().unwrap();
    wait_until(|| scratch.root.join("held").exists());
    let mut kata = start(&scratch, &["status"]);
    wait_to_hear(&mut kata, "Waiting for another cargo");
    sleep(PAST_THE_LIMIT);
    editor.wait().unwrap();
    finish(kata).says("Tests:  green");
}

#[test]
fn a_sleep_does_not_count_against_the_tests() {
    let scratch = Scratch::solved("sleeping-tests");
    let waits = r#"#[test] fn waits() {
        std::fs::write("pid", std::process::id().to_string()).unwrap();
        while !std::path::Path::new("go").exists() { std::thread::yield_now() }
    }"#;
    scratch.append("src/lib.rs", waits);
    sleep_through(&scratch, start(&scratch, &["status"])).says("Tests:  green");
}

#[test]
fn a_sleep_does_not_count_against_a_command() {
    let scratch = Scratch::new("sleeping-command");
    scratch.write("leap.awk", LEAP);
    sleep_through(&scratch, start(&scratch, &["check", "--kata", "leap", "--run", WAITS])).exits(0);
    assert!(scratch.root.join("went").exists(), "the first run was ended");
}

#[test]
fn the_code_stops_with_kata_and_a_second_command_mentions_fg() {
    let scratch = Scratch::practice("stopped", "leap");
    scratch.write("leap.awk", LEAP);
    let first = start(&scratch, &["check", "--run", WAITS]);
    let (code, kata) = (waiting_code(&scratch), [first.id().to_string()]);
    signal(&scratch, "STOP", &kata);
    let state = || run(scratch.command("ps").args(["-o", "stat=", "-p", &code])).stdout;
    wait_until(|| state().trim().starts_with('T'));
    let mut second = start(&scratch, &["check", "--run", WAITS]);
    wait_to_hear(&mut second, "`fg`");
    scratch.write("go", "");
    signal(&scratch, "CONT", &kata);
    finish(first).exits(0);
    finish(second).exits(0);
    assert!(scratch.root.join("went").exists(), "the code did not go on");
}
