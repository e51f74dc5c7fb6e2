//! Drives `kata watch --json`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::scratch::Scratch;
use crate::support::wait_until;

/// Only a test that fails waits this long.
const TIMEOUT: Duration = Duration::from_secs(120);

/// A running `kata watch --json`. Dropping it ends the command.
pub struct Watching {
    child: Child,
    lines: Receiver<String>,
    last: Value,
}

impl Watching {
    pub fn start(scratch: &Scratch) -> Self {
        let mut command = scratch.command(&scratch.kata);
        command.args(["watch", "--json"]).env("KATA_TIME_LIMIT", "3600");
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines, last: Value::Null }
    }

    /// The next line that has not been looked at.
    #[track_caller]
    pub fn line(&mut self) -> &Value {
        let Ok(line) = self.lines.recv_timeout(TIMEOUT) else {
            panic!("`watch` rests on {}", self.last)
        };
        self.last = serde_json::from_str(&line).unwrap();
        &self.last
    }

    /// Waits until the latest line is as wanted, which it may be already.
    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> &Value {
        if let Some(line) = self.lines.try_iter().last() {
            self.last = serde_json::from_str(&line).unwrap();
        }
        while !is_wanted(&self.last) {
            self.line();
        }
        &self.last
    }

    #[track_caller]
    pub fn shows(&mut self, light: &str) -> &Value {
        self.until(|line| line["light"] == light)
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Saves a file atomically, by renaming another file over it, as some editors do.
pub fn save(scratch: &Scratch, path: &str, text: &str) {
    scratch.write(".saving", text);
    fs::rename(scratch.root.join(".saving"), scratch.root.join(path)).unwrap();
}

#[track_caller]
pub fn wait_for_file(scratch: &Scratch, path: &str) {
    wait_until(|| scratch.root.join(path).exists());
}
