//! Time spent waiting for a lock, or with the machine suspended, does not count against the time
//! limit. Ctrl-Z ends the learner's code.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::check_run::LEAP;
use crate::scratch::Scratch;
use crate::support::{Run, run, wait_until};

const PAST_THE_LIMIT: Duration = Duration::from_millis(2500);

/// A right program whose first run waits for the file `.go`. Its files are hidden, because any
/// other file would count as a save. That would start a second run, and hide the first's result.
const WAITS: &str = "[ -e .pid ] || { echo $$ > .pid; until [ -e .go ]; do sleep 0.05; done; \
                     touch .went; }; awk -f leap.awk";

fn start(scratch: &Scratch, arguments: &[&str]) -> Child {
    let mut kata = scratch.command(&scratch.kata);
    kata.args(arguments).env("KATA_TIME_LIMIT", "2");
    kata.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(kata: Child) -> Run {
    kata.wait_with_output().unwrap().into()
}

#[track_caller]
fn wait_to_hear(kata: &mut Child, words: &str) {
    let mut lines = BufReader::new(kata.stderr.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(words)), "it never says {words:?}");
}

/// Waits for the learner's code to note its process id.
fn wait_for_pid(scratch: &Scratch) -> String {
    wait_until(|| scratch.root.join(".pid").metadata().is_ok_and(|file| file.len() > 0));
    scratch.read(".pid").trim().to_owned()
}

/// The exit status of `kill` is ignored, as a process may have ended in the meantime.
fn signal(scratch: &Scratch, name: &str, processes: &[String]) {
    run(scratch.command("sh").args(["-c", &format!("kill -{name} {}", processes.join(" "))]));
}

fn has_ended(scratch: &Scratch, process: &str) -> bool {
    let state = run(scratch.command("ps").args(["-o", "stat=", "-p", process])).stdout;
    state.trim().chars().next().is_none_or(|letter| letter == 'Z')
}

fn with_descendants(scratch: &Scratch, process: &str) -> Vec<String> {
    let children = run(scratch.command("pgrep").args(["-P", process])).stdout;
    let descendants = children.lines().flat_map(|child| with_descendants(scratch, child));
    descendants.chain([process.to_owned()]).collect()
}

/// Stops `kata` and all that it has started for longer than the time limit, as closing a laptop
/// does.
fn suspend_and_resume(scratch: &Scratch, kata: Child) -> Run {
    wait_for_pid(scratch);
    let everything = with_descendants(scratch, &kata.id().to_string());
    signal(scratch, "STOP", &everything);
    sleep(PAST_THE_LIMIT);
    signal(scratch, "CONT", &everything);
    sleep(Duration::from_millis(100));
    scratch.write(".go", "");
    finish(kata)
}

/// A right folder with one test of its own, and nothing else for cargo to build or run.
fn with_own_test(name: &str, body: &str) -> Scratch {
    let scratch = Scratch { target: "target-of-waits", ..Scratch::solved(name) };
    scratch.edit("Cargo.toml", "rowkata-macros =", "# rowkata-macros =");
    std::fs::remove_dir_all(scratch.root.join("tests")).unwrap();
    scratch.append("Cargo.toml", "[lib]\ndoctest = false\n");
    scratch.append("src/lib.rs", &format!("#[test] fn mine() {{ {body} }}"));
    scratch
}

/// Rust that notes its process id, and waits for the file `.go`.
const WAITS_IN_RUST: &str = r#"std::fs::write(".pid", std::process::id().to_string()).unwrap();
    for _ in (0..12_000).take_while(|_| !std::path::Path::new(".go").exists()) {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }"#;

#[test]
fn waiting_for_another_cargo_does_not_count_against_the_time_limit() {
    let scratch = with_own_test("locked", "");
    let other = Scratch { target: scratch.target, ..Scratch::new("locking") };
    other.write("Cargo.toml", "[package]\nname = 'other'\nedition = '2024'\n[workspace]");
    other.write("src/lib.rs", "");
    other.write("build.rs", format!("fn main() {{ {WAITS_IN_RUST} }}"));
    let mut other_cargo = other.command("cargo").args(["build", "--quiet"]).spawn().unwrap();
    wait_for_pid(&other);

    let mut kata = start(&scratch, &["status", "--json"]);
    let cargo_test = ["-P", &kata.id().to_string(), "-f", "cargo test"];
    wait_until(|| run(scratch.command("pgrep").args(cargo_test)).code == Some(0));
    sleep(PAST_THE_LIMIT);
    let has_waited = kata.try_wait().unwrap().is_none();
    other.write(".go", "");
    other_cargo.wait().unwrap();
    finish(kata).has(json!({ "own_tests": "green" }));
    assert!(has_waited);
}

#[test]
fn a_suspend_does_not_count_against_the_time_limit_of_the_tests() {
    let scratch = with_own_test("sleeping-tests", WAITS_IN_RUST);
    let status = suspend_and_resume(&scratch, start(&scratch, &["status", "--json"]));
    status.has(json!({ "own_tests": "green" }));
}

#[test]
fn a_suspend_does_not_count_against_the_time_limit_of_a_command() {
    let scratch = Scratch::new("sleeping-command");
    scratch.write("leap.awk", LEAP);
    suspend_and_resume(&scratch, start(&scratch, &["check", "--kata", "leap", "--run", WAITS]))
        .exits(0);
    assert!(scratch.root.join(".went").exists(), "the first run was ended");
}

#[test]
fn a_second_command_waits_until_ctrl_z_has_ended_the_first_and_its_code() {
    let scratch = Scratch::practice("stopped", "leap");
    scratch.write("leap.awk", LEAP);
    let first = start(&scratch, &["check", "--run", WAITS]);
    let code = wait_for_pid(&scratch);
    let mut second = start(&scratch, &["check", "--run", WAITS]);
    wait_to_hear(&mut second, "Waiting");
    signal(&scratch, "TSTP", &[first.id().to_string()]);
    finish(first).exits(130);
    wait_until(|| has_ended(&scratch, &code));
    finish(second).exits(0);
}

#[test]
fn a_program_that_makes_a_process_group_as_timeout_does_is_ended_with_its_children() {
    let scratch = Scratch::new("own-group");
    let code = "import os, subprocess\nos.setpgid(0, 0)\nsubprocess.run(['sh', '-c', 'echo $$ \
                >.pid; exec sleep 900'])";
    scratch.write("timeout.py", code);
    let mut kata =
        start(&scratch, &["check", "--kata", "leap", "--run", "exec python3 timeout.py"]);
    let code = wait_for_pid(&scratch);
    kata.kill().and_then(|()| kata.wait()).unwrap();
    wait_until(|| has_ended(&scratch, &code));
}
