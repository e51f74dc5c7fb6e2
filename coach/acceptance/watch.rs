//! `kata watch`. Where the language does not matter, the tests use Python, which needs no build.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::scratch::Scratch;
use crate::support::wait_until;
use crate::watching::{Watching, save};

const TABLE: &str = "samples/leap.csv";

/// A running `kata watch`, and the text that it prints. Dropping it ends the command.
struct Watch {
    child: Child,
    output: Receiver<String>,
}

impl Watch {
    /// Its output comes in pieces that end with `separator`.
    fn start(command: &mut std::process::Command, separator: u8) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, output) = mpsc::channel();
        let mut pieces = stdout.split(separator).map_while(Result::ok);
        thread::spawn(move || {
            pieces.try_for_each(|it| sender.send(String::from_utf8_lossy(&it).into_owned()))
        });
        Self { child, output }
    }

    /// Reads the output until it contains `words`. The timeout is long, because other tests may
    /// hold cargo's lock for minutes.
    #[track_caller]
    fn until(&self, words: &str) -> String {
        let mut text = String::new();
        while !text.contains(words) {
            let piece = self.output.recv_timeout(Duration::from_secs(600));
            text += &piece.unwrap_or_else(|_| panic!("no {words:?} in:\n{text}"));
        }
        text
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn each_save_gets_a_light_and_a_line_of_json() {
    let scratch = Scratch::practice("watch-json", "leap");
    let mut watch = Watching::start(&scratch);
    let stub = scratch.read("src/lib.rs");
    let table = scratch.read(TABLE);
    assert_eq!(*watch.line(), scratch.json("status"));
    let mut light_after = |path: &str, text: &str| {
        save(&scratch, path, text);
        let line = watch.line();
        format!("{} {}", line["light"], line["tests"]).replace('"', "")
    };
    assert_eq!(light_after("src/lib.rs", &stub.replace("todo!()", "(")), "amber red");
    assert_eq!(light_after("src/lib.rs", &stub.replace("todo!()", "false")), "green green");
    assert_eq!(light_after(TABLE, &format!("{table}2024,")), "amber red");
    assert_eq!(light_after(TABLE, &format!("{table}2024,true")), "red red");
    let reads = stub.replace("todo!()", "year.to_string() == include_str!(\"year.txt\")");
    assert_eq!(light_after("src/lib.rs", &reads), "amber red");
    assert_eq!(light_after("src/year.txt", "1"), "red red");
    assert_eq!(light_after("src/year.txt", "2024"), "green green");
    let renamed = scratch.read("Cargo.toml").replace("\"practice\"", "\"mine\"");
    save(&scratch, "Cargo.toml", &renamed);
    assert_eq!(watch.line()["own_tests"], "red", "the rows' test still calls `practice`");
    // When it is idle it holds no lock, and it follows what other commands do.
    let open_lock = || std::fs::File::open(scratch.root.join("target/kata/folder.lock")).unwrap();
    wait_until(|| fs4::FileExt::try_lock(&open_lock()).is_ok());
    scratch.kata("twist revised-julian").exits(0);
    assert_eq!(watch.line()["rules"], "revised-julian");
}

#[test]
fn a_save_ends_an_endless_loop_and_a_burst_ends_on_its_last_save() {
    let scratch = Scratch::python("watch-loop", "leap");
    scratch.write(
        "practice.py",
        "def is_leap(year):\n    open('.looping', 'w')\n    while True: pass",
    );
    let mut watch = Watching::start(&scratch);
    wait_until(|| scratch.root.join(".looping").exists());
    for number in 0..30 {
        scratch.write("practice.py", format!("def is_leap(year):\n    return {number}"));
    }
    scratch.write("practice.py", "def is_leap(year):\n    return False");
    assert_eq!(watch.shows("green")["rows"], 1);
}

#[test]
fn a_pipe_gets_plain_lines() {
    let scratch = Scratch::python("watch-pipe", "leap");
    let watch = Watch::start(scratch.command(&scratch.kata).arg("watch"), b'\n');
    assert!(watch.until("2023,false").starts_with("✗ RED"));
    scratch.write_python("return False");
    assert!(!watch.until("✓ GREEN").contains('\x1B'));
}

/// util-linux's `script` runs the command in a terminal. `stty -g` prints that terminal's settings.
#[cfg(target_os = "linux")]
fn on_a_terminal(scratch: &Scratch) -> Watch {
    let line = concat!(
        r#"echo "was $(stty -g)"; "#,
        r#"sh -c 'echo $$ >.pid; exec "$KATA" watch'; "#,
        r#"echo "exit $? $(stty -g) end""#,
    );
    let mut script = scratch.command("script");
    script
        .args(["-qec", line, "/dev/null"])
        .env("KATA", &scratch.kata)
        .env("SHELL", "sh")
        .env("TERM", "xterm");
    Watch::start(&mut script, b'\x1B')
}

#[cfg(target_os = "linux")]
#[test]
fn the_keys_do_what_the_commands_do() {
    use std::io::Write;

    let scratch = Scratch::python("watch-keys", "leap");
    let watch = on_a_terminal(&scratch);
    let press = |key: &str, words: &str| {
        watch.child.stdin.as_ref().unwrap().write_all(key.as_bytes()).unwrap();
        watch.until(words)
    };
    watch.until("NotImplementedError");
    press("n", "No new row");
    press("h", "Hint 1 of 3");
    save(&scratch, "practice.py", "def is_leap(year):\n    return False");
    watch.until("press n");
    press("g", "9 of 9");
    press("g", "assumes that");
    press("c", "press c again");
    press("n", "expected: `true`");
    save(&scratch, "practice.py", "from calendar import isleap as is_leap");
    save(&scratch, TABLE, &Scratch::with_samples("watch-samples").read(TABLE));
    watch.until("press c");
    press("c", "you are done");
    press("g", "you are done");
    assert!(press("q", " end").contains("exit 0"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_restores_the_terminal() {
    let scratch = Scratch::python("watch-signal", "leap");
    let watch = on_a_terminal(&scratch);
    let settings = watch.until("NotImplementedError").split_whitespace().nth(1).unwrap().to_owned();
    crate::support::run(scratch.command("sh").args(["-c", "kill $(cat .pid)"])).exits(0);
    let ending = watch.until(" end");
    assert!(
        ending.contains("[?1049l") && ending.contains(&format!("exit 0 {settings} end")),
        "{ending}"
    );
}

/// `watch` is in a session of its own, so the end of its terminal sends it no signal.
#[cfg(target_os = "linux")]
#[test]
fn watch_ends_with_its_terminal_though_no_signal_comes() {
    let scratch = Scratch::python("watch-hang-up", "leap");
    let script = "import os, pty, subprocess, sys
terminal, inner = pty.openpty()
watch = subprocess.Popen([sys.argv[1], 'watch'], stdin=inner, stdout=inner, start_new_session=True)
screen = b''
while b'NotImplementedError' not in screen: screen += os.read(terminal, 4096)
os.close(terminal)
try: watch.wait(120)
finally: watch.kill()";
    crate::support::run(scratch.command("python3").args(["-c", script]).arg(&scratch.kata))
        .exits(0);
}

#[cfg(target_os = "linux")]
#[test]
fn quitting_lets_a_build_tidy_up_as_make_does() {
    use std::io::Write;

    let build =
        "trap 'echo deleting >&2; rm .half; exit' TERM; : >.half; while :; do sleep 0.01; done";
    let scratch = crate::leap::run_by("watch-quit", build);
    let watch = on_a_terminal(&scratch);
    wait_until(|| scratch.root.join(".half").exists());
    watch.child.stdin.as_ref().unwrap().write_all(b"q").unwrap();
    watch.until(" end");
    assert!(!scratch.root.join(".half").exists());
}
